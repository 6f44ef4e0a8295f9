// Passes on the slots of the agents that are wanted, for transform feedback to list.
#ifdef VERTEX
layout(location = 0) in uint listed_slot;
// A model or -1 for any, the least size, the size past the largest, and whether slots are listed.
uniform ivec4 wanted;
flat out int candidate;

void main() {
    int slot = wanted.w != 0 ? int(listed_slot) : gl_VertexID;
    agent a = read_agent(slot);
    int size = int(size_step(a));
    bool fits = wanted.x < 0 || wanted.x == int(kinds[a.kind].model);
    fits = fits && size >= wanted.y && size < wanted.z;
    candidate = fits && is_wanted(a, float(size)) ? slot : -1;
}
#else
layout(points) in;
layout(points, max_vertices = 1) out;
flat in int candidate[];
flat out int kept;

void main() {
    if (candidate[0] < 0) return;
    kept = candidate[0];
    EmitVertex();
}
#endif

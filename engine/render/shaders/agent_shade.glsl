// An agent's blot, drawn as a point.
#ifdef VERTEX
bool has_mesh(agent a) {
#if LISTS_POINTS
    return listed_slot >> 31 != 0u;
#else
    float size = size_step(a);
    return size >= float(finer_from) && is_wanted(a, size);
#endif
}

void main() {
    agent a = read_agent(SLOT);
    gl_Position = NOWHERE;
    vec2 at;
    sprite shape;
    if (!find_blot(a, has_mesh(a), at, shape, ink)) return;
    put_sprite(shape);
    gl_Position = vec4(on_shade_map(at), 0.0, 1.0);
}
#else
out vec4 pixel;

void main() {
    pixel = ink * ease(1.0, 0.2, out_on_sprite());
}
#endif

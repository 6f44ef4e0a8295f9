// Both ends of a counting sort. It runs once to count, and again, when plan.glsl has turned the
// counts into places in the lists, to put each slot in its place.
uniform uint agent_count;
uniform bool placing;

// Neighbouring slots are of much the same size, so a group touches few of the global tallies.
shared uint group_tallies[CASTER_TALLY + 1];

void sort_slot(uint slot) {
    for (uint i = gl_LocalInvocationIndex; i <= uint(CASTER_TALLY); i += gl_WorkGroupSize.x)
        group_tallies[i] = 0u;
    barrier();

    ivec2 tally = ivec2(-1); // by its form, and as a caster
    uvec2 rank = uvec2(0u), entry = uvec2(slot);
    if (slot < agent_count) {
        agent a = read_agent(int(slot));
        int size = int(size_step(a));
        if (is_wanted(a, float(size))) tally.x = int(kinds[a.kind].model) * SIZES + size;
        if (may_shade(a)) tally.y = CASTER_TALLY;
        if (tally.x >= 0 && size >= meshes_from) entry.y |= 1u << 31;
    }
    for (int i = 0; i < 2; i++)
        if (tally[i] >= 0) rank[i] = atomicAdd(group_tallies[tally[i]], 1u);
    barrier();
    for (int i = 0; i < 2; i++)
        if (tally[i] >= 0 && rank[i] == 0u)
            group_tallies[tally[i]] = atomicAdd(tallies[tally[i]], group_tallies[tally[i]]);
    barrier();
    for (int i = 0; i < 2; i++)
        if (tally[i] >= 0 && placing) chosen[group_tallies[tally[i]] + rank[i]] = entry[i];
    barrier();
}

void main() {
    for (uint first = gl_WorkGroupID.x * gl_WorkGroupSize.x; first < agent_count; first += THREADS)
        sort_slot(first + gl_LocalInvocationIndex);
}

// Lists the particles that will be drawn, since a GPU runs compute shaders much faster than it
// takes in points. Each work-group lists one block of slots for one draw, and always in the same
// order, so that blending does not shimmer.
const uint LANES = 256u, TURNS = 32u, BLOCK = LANES * TURNS;
layout(local_size_x = 256) in;

struct draw {
    uint count, instances, first_index, first_vertex, first_instance;
};

layout(std430, binding = 0) buffer draw_storage { draw draws[]; };
layout(std430, binding = 1) writeonly buffer index_storage { uint indices[]; };
uniform uint slots, first_block;
uniform bool as_mist; // whose order does not matter, so they are all instances of the first draw
shared uint counts[LANES];

void main() {
    uint lane = gl_LocalInvocationID.x, start = gl_WorkGroupID.x * BLOCK + lane, kept = 0u;
    for (uint turn = 0u; turn < TURNS && start + turn * LANES < slots; turn++)
        kept |= uint(weight_of(particle_in(start + turn * LANES)) > 0.0) << turn;
    counts[lane] = uint(bitCount(kept));
    memoryBarrierShared();
    barrier();

    uint block = first_block + gl_WorkGroupID.x, listed = 0u;
    if (as_mist) block = first_block;
    else for (uint earlier = 0u; earlier < lane; earlier++) listed += counts[earlier];
    if (as_mist && kept != 0u) listed = atomicAdd(draws[block].instances, counts[lane]);
    for (; kept != 0u; kept &= kept - 1u)
        indices[block * BLOCK + listed++] = start + uint(findLSB(kept)) * LANES;
    if (lane == LANES - 1u && !as_mist) draws[block] = draw(listed, 1u, block * BLOCK, 0u, 0u);
}

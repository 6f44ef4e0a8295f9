// Lists the particles that will be drawn, since a GPU runs compute shaders much faster than it
// takes in points. Each work-group lists one block of slots for one draw, and always in the same
// order, so that blending does not shimmer.
const uint LANES = 256u, TURNS = 32u, BLOCK = LANES * TURNS;
layout(local_size_x = 256) in;

struct draw {
    uint count, instances, first_index, first_vertex, first_instance;
};

layout(std430, binding = 0) writeonly buffer draw_storage { draw draws[]; };
layout(std430, binding = 1) writeonly buffer index_storage { uint indices[]; };
layout(std430, binding = 2) readonly buffer pool_storage { uint words[]; };
uniform uint first_slot, slots, first_block;
shared uint counts[LANES];

uint short_at(uint slot, uint byte) {
    return words[(slot * STRIDE + byte) / 4u] >> byte % 4u * 8u & 0xffffu;
}

ivec3 vector_at(uint slot, uint byte) {
    uint word = (slot * STRIDE + byte) / 4u;
    return ivec3(words[word], words[word + 1u], words[word + 2u]);
}

bool is_drawn(uint slot) {
    return weight_of(see_particle(vector_at(slot, POSITION_AT), short_at(slot, AGE_AT),
                                  short_at(slot, LIFE_AT), vector_at(slot, VELOCITY_AT),
                                  short_at(slot, SEED_AT), short_at(slot, STATE_AT))) > 0.0;
}

void main() {
    uint lane = gl_LocalInvocationID.x, start = gl_WorkGroupID.x * BLOCK + lane, kept = 0u;
    for (uint turn = 0u; turn < TURNS && start + turn * LANES < slots; turn++)
        kept |= uint(is_drawn(first_slot + start + turn * LANES)) << turn;
    counts[lane] = uint(bitCount(kept));
    memoryBarrierShared();
    barrier();

    uint block = first_block + gl_WorkGroupID.x, listed = 0u;
    for (uint earlier = 0u; earlier < lane; earlier++) listed += counts[earlier];
    for (; kept != 0u; kept &= kept - 1u)
        indices[block * BLOCK + listed++] = start + uint(findLSB(kept)) * LANES;
    if (lane == LANES - 1u) draws[block] = draw(listed, 1u, block * BLOCK, 0u, 0u);
}

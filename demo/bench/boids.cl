// Untuned boids on a uniform grid: count, scan, scatter, steer.
// State and neighbour sums are integers, so the order in which atomics fill a cell cannot
// change the result. Floats are temporaries, and use only correctly rounded operations.
#pragma OPENCL FP_CONTRACT OFF

#define RANGE_BITS 12
#define RANGE (1 << RANGE_BITS) // interaction radius and cell side, in position units
#define NEAR (RANGE / 5)
#define GROUP 256

typedef struct {
    int4 position; // w: id
    int4 velocity; // w: neighbours seen
} Agent;

// The built-in rsqrt may differ by 2 ulp between devices; this one cannot.
static float portable_rsqrt(float x) {
    float y = as_float(0x5f375a86 - (as_int(x) >> 1)), half_x = 0.5f * x;
    y = y * (1.5f - half_x * y * y);
    return y * (1.5f - half_x * y * y);
}

static uint hash(uint x) {
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}

static uint3 hash3(uint x) {
    return (uint3)(hash(x), hash(x + 1), hash(x + 2));
}

static int cell_of(int4 p, int side) {
    return ((p.z >> RANGE_BITS) * side + (p.y >> RANGE_BITS)) * side + (p.x >> RANGE_BITS);
}

// Exclusive prefix sum over the work-group.
static uint group_scan(uint value, local uint *sums, uint *total) {
    uint lane = get_local_id(0);
    sums[lane] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint step = 1; step < GROUP; step *= 2) {
        uint before = lane >= step ? sums[lane - step] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        sums[lane] += before;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    uint prefix = sums[lane] - value;
    *total = sums[GROUP - 1];
    barrier(CLK_LOCAL_MEM_FENCE);
    return prefix;
}

// Every kernel takes the same arguments, which keeps the host program short.
#define ARGS                                                                                       \
    global Agent *restrict agents, global uint *restrict counts, global uint *restrict starts,     \
        global uint *restrict block_sums, global uint *restrict ranks,                             \
        global int4 *restrict positions, global short4 *restrict velocities, uint n, int side

kernel void spawn(ARGS) {
    uint i = get_global_id(0);
    if (i >= n) return;
    agents[i].position = (int4)(convert_int3(hash3(i * 6) % (uint3)(side * RANGE)), i);
    agents[i].velocity = (int4)(convert_int3(hash3(i * 6 + 3) % (uint3)(8192)) - 4096, 0);
}

kernel void count(ARGS) {
    uint i = get_global_id(0);
    if (i < n) ranks[i] = atomic_inc(counts + cell_of(agents[i].position, side));
}

kernel void sum_blocks(ARGS) {
    local uint sums[GROUP];
    uint4 c = ((global uint4 *)counts)[get_global_id(0)];
    uint total;
    group_scan(c.x + c.y + c.z + c.w, sums, &total);
    if (get_local_id(0) == 0) block_sums[get_group_id(0)] = total;
}

kernel void scan(ARGS) {
    local uint sums[GROUP];
    uint i = get_global_id(0), share = 0, base, total;
    for (uint block = get_local_id(0); block < get_group_id(0); block += GROUP)
        share += block_sums[block];
    group_scan(share, sums, &base);
    uint4 c = ((global uint4 *)counts)[i];
    ((global uint4 *)counts)[i] = 0;
    uint first = base + group_scan(c.x + c.y + c.z + c.w, sums, &total);
    ((global uint4 *)starts)[i] = first + (uint4)(0, c.x, c.x + c.y, c.x + c.y + c.z);
}

kernel void scatter(ARGS) {
    uint i = get_global_id(0);
    if (i >= n) return;
    Agent agent = agents[i];
    uint sorted = starts[cell_of(agent.position, side)] + ranks[i];
    positions[sorted] = agent.position;
    velocities[sorted] = convert_short4(agent.velocity);
}

kernel void steer(ARGS) {
    uint i = get_global_id(0);
    if (i >= n) return;
    int4 self = positions[i];
    int3 own = convert_int3(velocities[i].xyz);
    int3 cell = self.xyz >> RANGE_BITS;
    int3 low = max(cell - 1, (int3)(0)), high = min(cell + 1, (int3)(side - 1));

    // The loop meets the agent itself; these start values cancel that.
    int seen = -1;
    int3 centre = 0, heading = -own, push = 0;
    for (int z = low.z; z <= high.z; z++)
        for (int y = low.y; y <= high.y; y++) {
            uint row = (z * side + y) * side, end = starts[row + high.x + 1];
            for (uint j = starts[row + low.x]; j < end; j++) {
                int3 d = positions[j].xyz - self.xyz;
                int d2 = d.x * d.x + d.y * d.y + d.z * d.z;
                if (d2 >= RANGE * RANGE) continue;
                seen++;
                centre += d;
                heading += convert_int3(velocities[j].xyz);
                if (d2 < NEAR * NEAR) {
                    float f = (float)(d2 + 1), w = 1.0f - f * portable_rsqrt(f) * (5.0f / RANGE);
                    push -= convert_int3(convert_float3(d) * (w * w * 0.4f));
                }
            }
        }

    float3 v = convert_float3(own);
    if (seen) {
        float share = portable_rsqrt((float)seen);
        share *= share;
        v += 0.15f * (convert_float3(push) + convert_float3(centre) * (share * 0.0022f) +
                      convert_float3(heading) * (share * 0.015f) - v);
    }
    float speed2 = v.x * v.x + v.y * v.y + v.z * v.z + 1.0f;
    if (speed2 > 8192.0f * 8192.0f)
        v *= 8192.0f * portable_rsqrt(speed2);
    else if (speed2 < 4096.0f * 4096.0f)
        v *= 4096.0f * portable_rsqrt(speed2);

    int3 velocity = convert_int3(v), wanted = self.xyz + velocity / 80;
    int3 kept = clamp(wanted, (int3)(0), (int3)(side * RANGE - 1));
    Agent next = {(int4)(kept, self.w), (int4)(select(velocity, -velocity, kept != wanted), seen)};
    agents[self.w] = next;
}

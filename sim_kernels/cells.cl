// The cells of neighbour grids, and what is kept of the agents that bin.cl sorts into them.

INLINE int3 to_sense_units(global const tg_grid *grid, int3 position) {
    return as_int3(mul_hi(as_uint3(position), (uint3)(grid->scale)));
}

INLINE uint row_base(global const tg_grid *grid, int y, int z) {
    return (uint)y * grid->row_stride + (uint)z * grid->layer_stride;
}

INLINE int binned_height(global const tg_grid *grid, int y) {
    return HAS_WALKERS ? y & grid->height_mask : y;
}

INLINE uint cell_at(global const tg_grid *grid, int3 sensed) {
    uint bits = grid->cell_bits, column = sensed.x >> (bits - TG_COLUMN_BITS);
    uint row = row_base(grid, binned_height(grid, sensed.y) >> bits, sensed.z >> bits);
    return grid->first_cell + ((row + column) & grid->wrap);
}

INLINE global const tg_grid *grid_of(const World *w, const tg_vertex *body) {
    return w->rules->grids + (MANY_SPECIES ? species_of(w, body)->grid : 0);
}

INLINE uint blur_shift(global const tg_grid *grid) {
    return max(grid->cell_bits, (uint)TG_BLUR_BITS) - TG_BLUR_BITS;
}

enum { BLUR_GUARD = 1 << 8 }; // stops a borrow from x when a blur without it is subtracted

// A rough position, with a byte for each axis that wraps round every few cells.
INLINE uint blur_of(global const tg_grid *grid, int3 sensed) {
    uint3 bytes = as_uint3(sensed) >> blur_shift(grid) & 0xff;
    return bytes.x | BLUR_GUARD | bytes.y << 16 | bytes.z << 24;
}

// Crowded cells are so long that no two of them share any of these words.
INLINE global uint *sample_of_cell(const World *w, uint cell_start) {
    return w->samples + cell_start / (TG_CROWDED_CELL / TG_SAMPLE_SIZE);
}

INLINE global uint *count_at(const World *w, global const tg_grid *grid, const tg_vertex *body) {
    return w->cell_counts + cell_at(grid, to_sense_units(grid, INT3(body->position)));
}

INLINE uint take_rank(const World *w, global const tg_grid *grid, const tg_vertex *body) {
    return atomic_inc(count_at(w, grid, body));
}

// Where only flocks move, each agent is counted for the next tick as it lands. This tick's ranks
// are still in use then, so the sort takes the new ones itself, by counting back down to zero.
#define COUNTS_AHEAD (!HAS_WALKERS && !HAS_BEHAVIOUR)

INLINE void count_agent(const World *w, uint slot, const tg_vertex *body) {
    if (body->state == TG_STATE_GONE) return;
    uint rank = take_rank(w, grid_of(w, body), body);
    if (!COUNTS_AHEAD) w->ranks[slot] = rank;
}

// Each agent draws a seat in its cell's sample and a lot, and the least lot keeps the seat.
INLINE void contend_for_sample(const World *w, uint cell_start, uint ticket, uint id) {
    uint lot = random_bits(w, id, w->tick, FOR_SAMPLE), expected = TG_NONE;
    global uint *seat = sample_of_cell(w, cell_start) + lot % TG_SAMPLE_SIZE;
    for (;;) {
        uint holder = atomic_cmpxchg(seat, expected, ticket);
        if (holder == expected) return;
        uint slot = HAS_BEHAVIOUR ? holder % w->rules->capacity : holder;
        if (random_bits(w, w->vertices[slot].id, w->tick, FOR_SAMPLE) < lot) return;
        expected = holder;
    }
}

// Keeps the top 8 of each part's 10 bits. Flipping a sign bit adds 128.
INLINE uint look_of(const tg_vertex *body) {
    uint heading = body->heading;
    uint bytes = (heading >> 2 & 0xff) | (heading >> 4 & 0xff00) | (heading >> 6 & 0xff0000);
    return (bytes ^ 0x808080) | (uint)(TG_LOOK + body->species) << 24;
}

// In a walker's look, the byte for height holds its gait and its speed instead, and the lowest
// bits of the other two its wariness.
enum { GAIT_MOVES, GAIT_STANDS, GAIT_RESTS, GAIT_CLIMBS, GAIT_BITS = 2, LOOK_SPRINT = 63 };

INLINE uint walker_look(const World *w, const tg_vertex *body, tg_mind mind, tg_walker walker) {
    // A state of its own says nothing of whether it walks.
    bool stands = behaves(species_of(w, body)) && !mind.goal
                      ? body->clip == TG_CLIP_IDLE
                      : body->state == TG_STATE_CRUISE || body->state == TG_STATE_WAIT;
    uint gait = stands ? GAIT_STANDS : GAIT_MOVES;
    if (walker.flags & RESTS) gait = GAIT_RESTS;
    if (walker.flags & TG_LEG_BITS) gait = GAIT_CLIMBS;
    float speed = length3(FLOAT3(mind.velocity)) * ((float)LOOK_SPRINT / TG_SPRINT_VELOCITY);
    uint motion = min(round1(speed), (int)LOOK_SPRINT) << GAIT_BITS | gait;
    uint wariness = walker.link;
    return (look_of(body) & 0xfffe00fe) | motion << 8 | (wariness & 1) | (wariness & 2) << 15;
}

INLINE uint sorted_count(const World *w) {
    return w->cell_starts[w->rules->cell_count];
}

// Flocking agents are sorted before walkers.
INLINE uint first_sorted_walker(const World *w) {
    return w->cell_starts[w->rules->first_walker_cell];
}

INLINE tg_vertex load_sorted_body(const World *w, uint sorted) {
    uint2 pose = ((global const uint2 *)w->sorted_poses)[sorted];
    uint4 place = ((global const uint4 *)w->sorted_places)[sorted];
    return unpack_body(place, (uint4)(0, pose.x, 0, pose.y));
}

// A counting sort of the living agents by cell, into scratch buffers. Atomics leave each cell's
// agents in any order, so whatever reads a cell must be blind to that order.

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

// Crowded cells are so long that no two of them share any of these words.
INLINE global uint *sample_of_cell(const World *w, uint cell_start) {
    return w->samples + cell_start / (TG_CROWDED_CELL / TG_SAMPLE_SIZE);
}

INLINE uint lookout_count(const World *w, const tg_vertex *body) {
    return HAS_BEHAVIOUR ? species_of(w, body)->lookout_count : 0;
}

// An agent's rank in its own grid is at its slot, and those in its lookouts follow all of these.
INLINE uint ticket_for_lookout(const World *w, uint slot, uint lookout) {
    return (lookout + 1) * w->rules->capacity + slot;
}

INLINE uint take_rank(const World *w, global const tg_grid *grid, const tg_vertex *body) {
    return atomic_inc(w->cell_counts + cell_at(grid, to_sense_units(grid, INT3(body->position))));
}

kernel void count_cells(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = get_global_id(0);
    if (slot >= report->slots) return;
    tg_vertex body = load_body(w, slot);
    if (body.state == TG_STATE_GONE) return;
    ranks[slot] = take_rank(w, grid_of(w, &body), &body);
    for (uint i = 0; i < lookout_count(w, &body); i++)
        ranks[ticket_for_lookout(w, slot, i)] =
            take_rank(w, rules->lookouts + species_of(w, &body)->first_lookout + i, &body);
}

enum { QUADS_PER_LANE = TG_CELLS_PER_LANE / 4 };

INLINE uint sum_own_cells(global const uint *cell_counts) {
    global const uint4 *quads =
        (global const uint4 *)cell_counts + get_global_id(0) * QUADS_PER_LANE;
    uint4 sum = 0;
    for (int i = 0; i < QUADS_PER_LANE; i++) sum += quads[i];
    return sum.x + sum.y + sum.z + sum.w;
}

kernel void sum_blocks(WORLD_PARAMETERS) {
    local uint sums[SCAN_WORDS];
    uint own = sum_own_cells(cell_counts), earlier = sum_earlier_lanes(own, sums);
    if (get_local_id(0) == GROUP_SIZE - 1) block_sums[get_group_id(0)] = earlier + own;
}

INLINE void clear_sample_if_crowded(const World *w, uint start, uint count) {
    if (count <= TG_CROWDED_CELL) return;
    for (int i = 0; i < TG_SAMPLE_SIZE; i++) sample_of_cell(w, start)[i] = TG_NONE;
}

// Turns the counts into starts, and zeroes them for the next tick.
kernel void find_starts(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint sums[SCAN_WORDS], block_start;
    uint lane = get_local_id(0), share = 0;
    if (lane == 0) block_start = 0;
    for (uint block = lane; block < get_group_id(0); block += GROUP_SIZE)
        share += block_sums[block];
    uint start = sum_earlier_lanes(sum_own_cells(cell_counts), sums);
    if (share) atomic_add(&block_start, share);
    barrier(CLK_LOCAL_MEM_FENCE);
    start += block_start;

    for (int i = 0; i < QUADS_PER_LANE; i++) {
        uint quad = get_global_id(0) * QUADS_PER_LANE + i;
        uint4 count = ((global uint4 *)cell_counts)[quad];
        uint4 starts = start + (uint4)(0, count.x, count.x + count.y, count.x + count.y + count.z);
        ((global uint4 *)cell_starts)[quad] = starts;
        ((global uint4 *)cell_counts)[quad] = 0;
        clear_sample_if_crowded(w, starts.x, count.x);
        clear_sample_if_crowded(w, starts.y, count.y);
        clear_sample_if_crowded(w, starts.z, count.z);
        clear_sample_if_crowded(w, starts.w, count.w);
        start = starts.w + count.w;
    }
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

INLINE uint walker_look(const tg_vertex *body, tg_mind mind, tg_walker walker) {
    uint gait =
        body->state == TG_STATE_CRUISE || body->state == TG_STATE_WAIT ? GAIT_STANDS : GAIT_MOVES;
    if (walker.flags & RESTS) gait = GAIT_RESTS;
    if (walker.flags & TG_LEG_BITS) gait = GAIT_CLIMBS;
    float speed = length3(FLOAT3(mind.velocity)) * ((float)LOOK_SPRINT / TG_SPRINT_VELOCITY);
    uint motion = min(round1(speed), (int)LOOK_SPRINT) << GAIT_BITS | gait;
    uint wariness = walker.link;
    return (look_of(body) & 0xfffe00fe) | motion << 8 | (wariness & 1) | (wariness & 2) << 15;
}

// A lookout is for one species, so there a look has the agent's own state in place of that.
INLINE void enter_lookouts(const World *w, uint slot, uint sorted, const tg_vertex *body) {
    w->origins[sorted] = slot;
    w->attackers[sorted] = 0;
    for (uint i = 0; i < lookout_count(w, body); i++) {
        global const tg_grid *grid = w->rules->lookouts + species_of(w, body)->first_lookout + i;
        int3 sensed = to_sense_units(grid, INT3(body->position));
        uint cell = cell_at(grid, sensed), start = w->cell_starts[cell];
        uint ticket = ticket_for_lookout(w, slot, i), entry = start + w->ranks[ticket];
        uint look = (look_of(body) & 0xffffff) | (uint)(TG_LOOK + w->lives[slot].state) << 24;
        ((global uint4 *)w->sightings)[entry] = (uint4)(as_uint3(convert_float3(sensed)), look);
        w->sighted[entry] = sorted;
        if (w->cell_starts[cell + 1] - start > TG_CROWDED_CELL)
            contend_for_sample(w, start, ticket, body->id);
    }
}

// Copies all but the step and heading, which the tick is about to replace.
kernel void sort_agents(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = get_global_id(0);
    if (slot >= report->slots) return;
    uint4 place = load_place(w, slot), pose = load_pose(w, slot), mind = load_quad(minds + slot);
    tg_vertex body = unpack_body(place, pose);
    if (body.state == TG_STATE_GONE) return;
    global const tg_grid *grid = grid_of(w, &body);
    int3 sensed = to_sense_units(grid, INT3(body.position));
    uint cell = cell_at(grid, sensed), start = cell_starts[cell], sorted = start + ranks[slot];
    uint look = look_of(&body);
    if (walks(species_of(w, &body))) {
        uint4 walker = load_quad(walkers + slot);
        ((global uint4 *)sorted_walkers)[sorted] = walker;
        look = walker_look(&body, unpack_mind(mind), unpack_walker(walker));
    }
    // One who is up a tree is put out of everybody's way.
    if (HAS_TREES && body.heading & TG_CLINGS) sensed.x = -(1 << 30);
    ((global uint4 *)sightings)[sorted] = (uint4)(as_uint3(convert_float3(sensed)), look);
    ((global uint4 *)sorted_places)[sorted] = place;
    ((global uint2 *)sorted_poses)[sorted] = pose.yw;
    ((global uint4 *)sorted_minds)[sorted] = mind;
    if (cell_starts[cell + 1] - start > TG_CROWDED_CELL)
        contend_for_sample(w, start, slot, body.id);
    if (HAS_BEHAVIOUR) enter_lookouts(w, slot, sorted, &body);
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

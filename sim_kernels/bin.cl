// A counting sort of the living agents by cell, into scratch buffers. Atomics leave each cell's
// agents in any order, so whatever reads a cell must be blind to that order.

kernel void count_cells(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = get_global_id(0);
    if (slot >= report->slots) return;
    tg_vertex body = load_body(w, slot);
    if (body.state == TG_STATE_GONE) return;
    count_agent(w, slot, &body);
    if (HAS_BEHAVIOUR) count_in_lookouts(w, slot, &body);
}

INLINE uint sum_own_cells(global const uint *cell_counts, uint quad_count) {
    global const uint4 *quads = (global const uint4 *)cell_counts + get_global_id(0) * quad_count;
    uint4 sum = 0;
    for (uint i = 0; i < quad_count; i++) sum += quads[i];
    return sum.x + sum.y + sum.z + sum.w;
}

// Here and in find_starts, each lane takes `extra` quads of cells.
kernel void sum_blocks(WORLD_PARAMETERS) {
    local uint sums[SCAN_WORDS];
    uint own = sum_own_cells(cell_counts, extra), earlier = sum_earlier_lanes(own, sums);
    if (get_local_id(0) == GROUP_SIZE - 1) block_sums[get_group_id(0)] = earlier + own;
}

INLINE void clear_sample_if_crowded(const World *w, uint start, uint count) {
    if (count <= TG_CROWDED_CELL) return;
    for (int i = 0; i < TG_SAMPLE_SIZE; i++) sample_of_cell(w, start)[i] = TG_NONE;
}

// Turns the counts into starts, and zeroes them unless the sort will.
kernel void find_starts(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint sums[SCAN_WORDS], block_start;
    uint lane = get_local_id(0), share = 0;
    if (lane == 0) block_start = 0;
    for (uint block = lane; block < get_group_id(0); block += GROUP_SIZE)
        share += block_sums[block];
    uint start = sum_earlier_lanes(sum_own_cells(cell_counts, extra), sums);
    if (share) atomic_add(&block_start, share);
    barrier(CLK_LOCAL_MEM_FENCE);
    start += block_start;

    for (uint i = 0; i < extra; i++) {
        uint quad = get_global_id(0) * extra + i;
        uint4 count = ((global uint4 *)cell_counts)[quad];
        uint4 starts = start + (uint4)(0, count.x, count.x + count.y, count.x + count.y + count.z);
        ((global uint4 *)cell_starts)[quad] = starts;
        if (!COUNTS_AHEAD) ((global uint4 *)cell_counts)[quad] = 0;
        clear_sample_if_crowded(w, starts.x, count.x);
        clear_sample_if_crowded(w, starts.y, count.y);
        clear_sample_if_crowded(w, starts.z, count.z);
        clear_sample_if_crowded(w, starts.w, count.w);
        start = starts.w + count.w;
    }
}

// Copies all but the step and heading, which the tick is about to replace.
kernel void sort_agents(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    // Last first: the tick before left the last slots in the cache, and this leaves the first.
    uint slot = (get_num_groups(0) - 1 - get_group_id(0)) * GROUP_SIZE + get_local_id(0);
    if (slot >= report->slots) return;
    uint4 place = load_place(w, slot), pose = load_pose(w, slot), mind = load_quad(minds + slot);
    tg_vertex body = unpack_body(place, pose);
    if (body.state == TG_STATE_GONE) return;
    global const tg_grid *grid = grid_of(w, &body);
    int3 sensed = to_sense_units(grid, INT3(body.position));
    uint cell = cell_at(grid, sensed), start = cell_starts[cell];
    uint rank = COUNTS_AHEAD ? atomic_dec(cell_counts + cell) - 1 : ranks[slot];
    uint sorted = start + rank;
    uint look = look_of(&body);
    if (walks(species_of(w, &body))) {
        uint4 walker = load_quad(walkers + slot);
        ((global uint4 *)sorted_walkers)[sorted] = walker;
        look = walker_look(w, &body, unpack_mind(mind), unpack_walker(walker));
    }
    // One who is up a tree is put out of everybody's way.
    if (HAS_TREES && body.heading & TG_CLINGS) sensed.x = -(1 << 30);
    ((global uint4 *)sightings)[sorted] = (uint4)(as_uint3(convert_float3(sensed)), look);
    if (HAS_FLOCKS) blurs[sorted] = blur_of(grid, sensed);
    ((global uint4 *)sorted_places)[sorted] = place;
    ((global uint2 *)sorted_poses)[sorted] = pose.yw;
    ((global uint4 *)sorted_minds)[sorted] = mind;
    if (cell_starts[cell + 1] - start > TG_CROWDED_CELL) {
        if (COUNTS_AHEAD) ranks[slot] = rank;
        contend_for_sample(w, start, slot, body.id);
    }
    if (HAS_BEHAVIOUR) enter_lookouts(w, slot, sorted, &body);
}

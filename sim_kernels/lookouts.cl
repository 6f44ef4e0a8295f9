// The more cells that an agent is entered in for the sake of behaviours: one of each lookout that
// covers its state, and one that settles its turn to think. All follow the cells of the bodies.

// An agent's rank in its own grid is at its slot, and each of its other ranks a capacity later.
INLINE uint next_ticket(const World *w, uint ticket) {
    return ticket + w->rules->capacity;
}

// Agents think by species, then state, then square of the ground plan. Neighbouring lanes so take
// the same branches and read the same cells, which bodies' small and wrapping cells do not give.
// The demoted share two rows of squares: one for those who coast, and one for those who steer.
INLINE uint turn_of(const World *w, uint slot, const tg_vertex *body, uint state) {
    global const tg_turns *turns = &w->rules->turns;
    global const tg_species *species = species_of(w, body);
    uint kind = species->first_turn + popcount(species->states & ((1u << state) - 1));
    int2 square = INT3(body->position).xz >> turns->square_bits;
    uint threat = w->minds[slot].threat;
    if (threat == TG_DEMOTED) square.y = (square.y & ~1) | !steering_ticks(w, body, threat);
    return turns->first_cell + (kind * turns->rows + square.y) * turns->columns + square.x;
}

INLINE void count_in_lookouts(const World *w, uint slot, const tg_vertex *body) {
    if (!w->rules->turns.columns) return;
    uint state = w->lives[slot].state, ticket = next_ticket(w, slot);
    w->ranks[ticket] = atomic_inc(w->cell_counts + turn_of(w, slot, body, state));
    global const tg_grid *grid = w->rules->lookouts + species_of(w, body)->first_lookout;
    for (uint left = species_of(w, body)->lookout_count; left; left--, grid++) {
        if (!(grid->states >> state & 1)) continue;
        ticket = next_ticket(w, ticket);
        w->ranks[ticket] = take_rank(w, grid, body);
    }
}

// A lookout is for one species, so there a look has the agent's own state in place of that.
INLINE void enter_lookouts(const World *w, uint slot, uint sorted, const tg_vertex *body) {
    w->origins[sorted] = slot;
    w->attackers[sorted] = 0;
    if (!w->rules->turns.columns) return;
    uint state = w->lives[slot].state, ticket = next_ticket(w, slot);
    w->sighted[w->cell_starts[turn_of(w, slot, body, state)] + w->ranks[ticket]] = sorted;
    uint look = (look_of(body) & 0xffffff) | (TG_LOOK + state) << 24;
    global const tg_grid *grid = w->rules->lookouts + species_of(w, body)->first_lookout;
    for (uint left = species_of(w, body)->lookout_count; left; left--, grid++) {
        if (!(grid->states >> state & 1)) continue;
        ticket = next_ticket(w, ticket);
        int3 sensed = to_sense_units(grid, INT3(body->position));
        uint cell = cell_at(grid, sensed), start = w->cell_starts[cell];
        uint entry = start + w->ranks[ticket];
        ((global uint4 *)w->sightings)[entry] = (uint4)(as_uint3(convert_float3(sensed)), look);
        w->sighted[entry] = sorted;
        if (w->cell_starts[cell + 1] - start > TG_CROWDED_CELL)
            contend_for_sample(w, start, ticket, body->id);
    }
}

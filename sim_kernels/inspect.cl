// Sums over all agents. None of them changes the state or depends on its order.

// What an order says matters, and which slot holds it does not.
INLINE ulong absorb_order(const World *w, ulong hash, uint slot) {
    if (!slot) return absorb_pair(hash, (uint2)(0));
    global const tg_order *order = w->orders + slot;
    hash = absorb(hash, (uint4)(as_uint3(INT3(order->point)), as_uint(order->within)));
    return absorb(hash, (uint4)(order->flags + 1, order->until + order->footprint, order->leader,
                                order->mover));
}

// Maps are too large to hash in every tick, so this covers which routes there are and how far each
// has come.
INLINE ulong absorb_route(const World *w, global const tg_route *route) {
    uint pending = 0;
    for (uint i = 0; route->is_building && i < w->rules->ground.builders; i++)
        if (w->routes + w->planner->builders[i].route == route + 1)
            pending = w->planner->builders[i].pending;
    return absorb(absorb(0, (uint4)(route->key, route->serial, route->version, route->goal)),
                  (uint4)(route->order_serial, route->last_used, route->is_building, pending));
}

// `extra` is set if this ends a tick.
kernel void hash_state(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint totals[2 * TG_HASH_PARTS];
    uint sums[2 * TG_HASH_PARTS] = {0};
    for (uint slot = get_global_id(0); slot < report->slots; slot += get_global_size(0)) {
        Agent agent = load_agent(w, slot);
        if (agent.body.state == TG_STATE_GONE) continue;
        add_hash(sums, TG_HASH_BODIES, absorb(absorb(0, load_place(w, slot)), load_pose(w, slot)));

        ulong hash = absorb_pair(0, (uint2)(agent.body.id));
        hash = absorb_order(w, hash, agent.mind.goal & ~TG_ARRIVED);
        hash = absorb_order(w, hash, flight_of(&agent.mind));
        agent.mind.goal &= TG_ARRIVED;
        set_flight(&agent.mind, 0);
        hash = absorb(hash, pack_walker(&agent.walker));
        for (uint i = 0; HAS_BEHAVIOUR && i < sizeof(tg_life) / sizeof(uint4); i++)
            hash = absorb(hash, ((global const uint4 *)(w->lives + slot))[i]);
        for (uint i = 0; has_residents(w) && i < sizeof(tg_resident) / sizeof(uint4); i++)
            hash = absorb(hash, ((global const uint4 *)(w->residents + slot))[i]);
        add_hash(sums, TG_HASH_MINDS, absorb(hash, pack_mind(&agent.mind)));
    }
    for (uint i = get_global_id(0); HAS_WALKERS && i < rules->ground.goals; i += get_global_size(0))
        if (routes[i].key) add_hash(sums, TG_HASH_ROUTES, absorb_route(w, routes + i));
    for (uint i = get_global_id(0); has_residents(w) && i < w->atlas->building_count;
         i += get_global_size(0))
        if (w->alarms[i]) add_hash(sums, TG_HASH_ROUTES, absorb_pair(0, (uint2)(i, w->alarms[i])));
    for (uint i = get_global_id(0); HAS_TREES && i < w->wood->foliage_words;
         i += get_global_size(0)) {
        uint taken = ((global const uint *)w->foliage)[i];
        if (taken) add_hash(sums, TG_HASH_FOLIAGE, absorb_pair(0, (uint2)(i, taken)));
    }
    hand_in_hashes(w, extra, sums, totals);
}

// Gives TG_MAX_STATES counts for each species.
kernel void count_states(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = get_global_id(0);
    if (holds_agent(w, slot))
        atomic_inc(tallies + vertices[slot].species * TG_MAX_STATES + vertices[slot].state);
}

// Sums over all agents. None of them changes the state or depends on its order.

// Adds each lane's counts to the sums. `totals` is the work-group's scratch.
INLINE void add_up(global uint *sums, const uint *own, uint count, local uint *totals) {
    uint lane = get_local_id(0);
    for (uint i = lane; i < count; i += GROUP_SIZE) totals[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = 0; i < count; i++)
        if (own[i]) atomic_add(totals + i, own[i]);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = lane; i < count; i += GROUP_SIZE) atomic_add(sums + i, totals[i]);
}

INLINE ulong absorb_pair(ulong hash, uint2 words) {
    hash = (hash ^ upsample(words.y, words.x)) * 0x9e3779b97f4a7c15ul;
    return hash ^ hash >> 29;
}

INLINE ulong absorb(ulong hash, uint4 words) {
    return absorb_pair(absorb_pair(hash, words.xy), words.zw);
}

// What an order says matters, and which slot holds it does not.
INLINE ulong absorb_order(const World *w, ulong hash, uint slot) {
    if (!slot) return absorb_pair(hash, (uint2)(0));
    global const tg_order *order = w->orders + slot;
    hash = absorb(hash, (uint4)(as_uint3(INT3(order->point)), as_uint(order->within)));
    return absorb(hash, (uint4)(order->flags + 1, order->until + order->footprint, order->leader,
                                order->mover));
}

INLINE void add_hash(uint *sums, uint part, ulong hash) {
    hash = absorb_pair(hash, (uint2)(part));
    sums[2 * part] += (uint)hash;
    sums[2 * part + 1] += (uint)(hash >> 32);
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

// Gives two words for each part of the state: in the report if `extra` is set, and otherwise in the
// tallies.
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
        hash = absorb_order(w, hash, agent.mind.threat);
        agent.mind.goal &= TG_ARRIVED;
        agent.mind.threat = 0;
        hash = absorb(hash, pack_walker(&agent.walker));
        add_hash(sums, TG_HASH_MINDS, absorb(hash, pack_mind(&agent.mind)));
    }
    for (uint i = get_global_id(0); HAS_WALKERS && i < rules->ground.goals; i += get_global_size(0))
        if (routes[i].key) add_hash(sums, TG_HASH_ROUTES, absorb_route(w, routes + i));
    add_up(extra ? report->hashes[tick % TG_STEP_TICKS] : tallies, sums, 2 * TG_HASH_PARTS, totals);
}

// Gives TG_MAX_STATES counts for each species.
kernel void count_states(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = get_global_id(0);
    if (holds_agent(w, slot))
        atomic_inc(tallies + vertices[slot].species * TG_MAX_STATES + vertices[slot].state);
}

// The table of goals and flights that agents obey, and the leaders that some of them follow.

kernel void mark_orders(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = get_global_id(0);
    if (!holds_agent(w, slot)) return;
    tg_mind mind = unpack_mind(load_quad(minds + slot));
    if (mind.goal) orders_in_use[mind.goal & ~TG_ARRIVED] = true;
    if (flight_of(&mind)) orders_in_use[flight_of(&mind)] = true;
}

// The buffer holds the first order of each chain, and then the order after each order.
INLINE global uint *chain_of_leader(const World *w, uint id) {
    return w->leader_chains + id % TG_LEADER_CHAINS;
}

// One work-group gives the batch's orders the first free slots. If those run out, it is the last
// orders that go without.
kernel void place_orders(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint sums[SCAN_WORDS];
    uint lane = get_local_id(0), free_slots = 0;
    for (uint chain = lane; chain < TG_LEADER_CHAINS; chain += GROUP_SIZE) leader_chains[chain] = 0;
    uint share = TG_ORDER_SLOTS / GROUP_SIZE, first = max(lane * share, 1u),
         end = min((lane + 1) * share, slot_of_place(rules->place_count));
    for (uint slot = first; slot < end; slot++) free_slots += !orders_in_use[slot];
    uint rank = sum_earlier_lanes(free_slots, sums);
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (lane == GROUP_SIZE - 1) {
        counts->free_orders = rank + free_slots;
        report->tracks_leaders = true;
        if (HAS_WALKERS) planner->is_awake = true;
    }

    for (uint slot = first; slot < end; slot++) {
        if (orders_in_use[slot]) {
            orders_in_use[slot] = false;
        } else if (rank < batch->order_count) {
            global tg_command *command = batch_commands(w) + command_of_key(batch_keys(w)[rank++]);
            command->order_slot = slot;
            orders[slot] = command->order;
        } else {
            continue;
        }
        if (orders[slot].leader)
            leader_chains[TG_LEADER_CHAINS + slot] =
                atomic_xchg(chain_of_leader(w, orders[slot].leader), slot);
    }
}

// Each leader writes its position into the orders to follow it.
kernel void track_leaders(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = get_global_id(0);
    if (!report->tracks_leaders || !holds_agent(w, slot)) return;
    uint id = vertices[slot].id;
    for (uint order = *chain_of_leader(w, id); order;
         order = leader_chains[TG_LEADER_CHAINS + order]) {
        if (orders[order].leader != id) continue;
        orders[order].point = vertices[slot].position;
        orders[order].until = tick + 1;
    }
}

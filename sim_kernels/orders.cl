// The table of goals and flights that agents obey, and the leaders that some of them follow.

kernel void mark_orders(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = get_global_id(0);
    if (slot >= report->slots) return;
    tg_mind mind = unpack_mind(load_quad(minds + slot));
    uint goal = mind.goal & ~TG_ARRIVED, flight = flight_of(&mind);
    if (!(goal || flight) || !holds_agent(w, slot)) return;
    // Many threads that write to one place are slower than many that read it.
    if (goal && !orders_in_use[goal]) orders_in_use[goal] = true;
    if (flight && !orders_in_use[flight]) orders_in_use[flight] = true;
}

// The buffer holds the first order of each chain, and then the order after each order.
INLINE global uint *chain_of_leader(const World *w, uint id) {
    return w->leader_chains + id % TG_LEADER_CHAINS;
}

INLINE uint count_marks(global const uchar *marks, uint count) {
    uint4 sums = 0;
#pragma unroll 8
    for (uint i = 0; i < count / sizeof(uint4); i++)
        sums += popcount(((global const uint4 *)marks)[i]);
    return sums.x + sums.y + sums.z + sums.w;
}

// Clears the marks of four orders, and chains those that follow a leader.
INLINE void chain_marked_orders(const World *w, uint first, uint marks) {
    ((global uint *)w->orders_in_use)[first / 4] = 0;
    for (uint slot = first; marks; slot++, marks >>= 8)
        if (marks & 1 && w->orders[slot].leader)
            w->leader_chains[TG_LEADER_CHAINS + slot] =
                atomic_xchg(chain_of_leader(w, w->orders[slot].leader), slot);
}

// One work-group gives the batch's orders the first free slots. If those run out, it is the last
// orders that go without.
kernel void place_orders(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint sums[SCAN_WORDS];
    uint lane = get_local_id(0), wanted = batch->order_count;
    for (uint chain = lane; chain < TG_LEADER_CHAINS; chain += GROUP_SIZE) leader_chains[chain] = 0;
    uint share = TG_ORDER_SLOTS / GROUP_SIZE, first = max(lane * share, 1u),
         end = min((lane + 1) * share, slot_of_place(rules->place_count));
    uint free_slots = sub_sat(end, first + count_marks(orders_in_use + lane * share, share));
    uint rank = sum_earlier_lanes(free_slots, sums);
    if (lane == GROUP_SIZE - 1) {
        counts->free_orders = rank + free_slots;
        report->tracks_leaders = true;
        if (HAS_WALKERS) planner->is_awake = true;
    }
    for (uint slot = first; slot < end && rank < wanted; slot++) {
        if (orders_in_use[slot]) continue;
        global tg_command *command = batch_commands(w) + command_of_key(batch_keys(w)[rank++]);
        command->order_slot = slot;
        orders[slot] = command->order;
        orders_in_use[slot] = true;
    }
    barrier(CLK_GLOBAL_MEM_FENCE);
    for (uint quad = lane; quad < TG_ORDER_SLOTS / sizeof(uint4); quad += GROUP_SIZE) {
        uint4 marks = ((global const uint4 *)orders_in_use)[quad];
        for (uint slot = quad * sizeof marks; any(marks != (uint4)(0)); slot += 4) {
            chain_marked_orders(w, slot, marks.x);
            marks = (uint4)(marks.yzw, 0);
        }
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

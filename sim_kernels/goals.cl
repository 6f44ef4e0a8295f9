// What an agent makes of the orders that it obeys.

INLINE int3 point_of(const World *w, global const tg_order *order) {
    return order->mover ? INT3(w->fixtures->movers[order->mover - 1].shape.anchor)
                        : INT3(order->point);
}

// Whether it has a goal. One whose leader is gone gives the goal up here.
INLINE bool keeps_goal(const World *w, Agent *agent) {
    if (!agent->mind.goal) return false;
    global const tg_order *goal = goal_of(w, &agent->mind);
    if (!(goal->flags & TG_ORDER_FOLLOWS)) return true;
    if (goal->mover ? is_placed(w->fixtures->movers + goal->mover - 1)
                    : goal->until == w->tick + 1) {
        w->counts->follows = true;
        return true;
    }
    raise_about(w, agent, TG_EVENT_LEADER_LOST);
    set_goal(agent, 0);
    return false;
}

// For an agent in flight, which ends here if this is its last tick.
INLINE float3 way_from_threat(const World *w, Agent *agent) {
    global const tg_order *threat = w->orders + flight_of(&agent->mind);
    if (w->tick + 1 == threat->until) set_flight(&agent->mind, 0);
    return metres_between(w, INT3(threat->point), INT3(agent->body.position));
}

// What one that coasts must still do. Acting has shown its own state, which an order or a fright
// may go on hiding.
INLINE void mind_coasting(const World *w, uint sorted, Agent *agent) {
    uint shown = HAS_BEHAVIOUR ? w->intents[sorted].notes >> TG_SHOWN_SHIFT : 0;
    if (shown) agent->body.state = (uchar)(shown - 1);
    keeps_goal(w, agent);
}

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
    global const tg_order *threat = w->orders + agent->mind.threat;
    if (w->tick + 1 == threat->until) agent->mind.threat = 0;
    return metres_between(w, INT3(threat->point), INT3(agent->body.position));
}

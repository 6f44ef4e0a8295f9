// Events, and the end of a tick.
//
// What an overflow drops must not depend on which thread came first. So a hash sorts events into
// levels, each holding about half as many as the one below, and only whole levels are kept.

SELDOM void raise_event(const World *w, tg_event event, uint salt) {
    uint lot =
        random_bits(w, event.agent, w->tick, FOR_EVENT + event.kind + salt * TG_AGENT_EVENTS);
    uint level = min(clz(lot), w->rules->event_levels - 1), room = w->rules->events_per_tick;
    uint place = atomic_inc(w->counts->events + level);
    if (place < room) w->raised_events[level * room + place] = event;
    atomic_inc(w->report->event_totals + event.kind);
}

INLINE void raise_with(const World *w, const Agent *agent, uchar kind, uint fixture) {
    tg_event event = {agent->body.id,
                      agent->mind.tag,
                      fixture,
                      agent->mind.group,
                      (uchar)(agent->body.species + 1),
                      kind};
    raise_event(w, event, fixture);
}

INLINE void raise_about(const World *w, const Agent *agent, uchar kind) {
    raise_with(w, agent, kind, 0);
}

INLINE void remove_agent(const World *w, Agent *agent) {
    agent->body.state = TG_STATE_GONE;
    raise_about(w, agent, TG_EVENT_REMOVED);
}

// Does what the goal says on arrival, the first time only.
INLINE void arrive(const World *w, Agent *agent) {
    if (agent->mind.goal & TG_ARRIVED) return;
    agent->mind.goal |= TG_ARRIVED;
    raise_about(w, agent, TG_EVENT_ARRIVED);
    if (!(goal_of(w, &agent->mind)->flags & TG_ORDER_REMOVES)) return;
    remove_agent(w, agent);
    atomic_inc(&w->counts->died);
}

// Who has claimed each stretch of each link. One tick writes a copy, and the next reads it.
INLINE global uint *claims_of_tick(const World *w, uint tick) {
    return w->claims + tick % 2 * w->rules->ground.stretch_count;
}

INLINE global tg_tick_report *tick_report(const World *w) {
    return w->report->ticks + w->tick % TG_STEP_TICKS;
}

// The host skips the planner while it sleeps, and learns of a need only between steps. So a command
// wakes it at once and a need keeps it awake, but a need wakes it only a whole step later.
INLINE void rouse_planner(const World *w) {
    global tg_planner *planner = w->planner;
    bool needed = planner->busy || w->counts->asks_for_route || w->counts->trails_by_route;
    planner->has_requests |= w->counts->asks_for_route;
    planner->recent_needs = (planner->recent_needs << 1 | needed) & ((1 << TG_STEP_TICKS) - 1);
    planner->is_awake =
        (planner->is_awake && needed) || planner->recent_needs >> (TG_STEP_TICKS - 1);
    w->report->plans_routes = planner->recent_needs;
}

// One work-group runs this.
kernel void end_tick(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint lane = get_local_id(0), room = rules->events_per_tick, kept = 0, dropped = 0;
    global tg_event *outbox = kept_events + tick % TG_STEP_TICKS * room;
    for (uint level = rules->event_levels; level-- > 0;) {
        uint count = counts->events[level];
        if (count > room - kept) {
            dropped += count;
            continue;
        }
        for (uint i = lane; i < count; i += GROUP_SIZE)
            outbox[kept + i] = raised_events[level * room + i];
        kept += count;
    }
    for (uint i = lane; HAS_WALKERS && i < rules->ground.stretch_count; i += GROUP_SIZE)
        claims_of_tick(w, tick + 1)[i] = 0;
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (lane != 0) return;
    tick_report(w)->events_kept = kept;
    tick_report(w)->events_dropped = dropped;
    for (uint i = 0; i < 2 * TG_HASH_PARTS; i++) report->hashes[tick % TG_STEP_TICKS][i] = 0;
    report->slots = cell_starts[rules->cell_count] + counts->born;
    report->born += counts->born;
    report->alive = report->slots - counts->died;
    report->crowded = counts->crowded;
    if (HAS_WALKERS) rouse_planner(w);
    report->tracks_leaders = counts->follows;
    *counts = (tg_counts){0};
}

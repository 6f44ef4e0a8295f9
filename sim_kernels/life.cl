// What both the core and behaviours know of an agent's life.

INLINE bool behaves(global const tg_species *species) {
    return HAS_BEHAVIOUR && species->behaves;
}

INLINE global const tg_term *term_at(const World *w, uint index) {
    // Counted in bytes, or Oclgrind takes it for an index past the script's own arrays.
    return (global const tg_term *)((global const char *)w->script + sizeof(tg_script)) + index;
}

// Places keep the last slots of the orders, so that walkers can have routes to them.
INLINE uint slot_of_place(uint place) {
    return TG_ORDER_SLOTS - place;
}

INLINE int clamp_variable(const World *w, uint species, uint variable, int value) {
    global const tg_variable *def = w->script->natures[species].variables + variable;
    return min(max(value, def->least), def->most);
}

// In parts in 2^32 of a day.
INLINE uint time_of_day(const World *w) {
    return (uint)((w->script->day_at_start + w->script->day_a_tick * w->tick) >> 32);
}

// Leaves it in the sorted pose, for the kernels that move the agent.
INLINE void show_state(const World *w, uint sorted, uint state) {
    global uint *bytes = w->sorted_poses + 2 * sorted + 1;
    *bytes = (*bytes & ~0xff00u) | state << 8;
}

// In metres a tick.
INLINE float speed_of_intent(global const tg_species *species, const tg_intent *intent) {
    return (float)intent->speed * (species->sprint * (1.0f / TG_SPRINT_VELOCITY));
}

INLINE void count_if_crowded(const World *w, uint slot, bool is_crowded) {
    if (is_crowded || (HAS_BEHAVIOUR && w->intents[slot].notes & TG_SAW_SAMPLE))
        atomic_inc(&w->counts->crowded);
}

// One with states or urges of its own goes back to them when it has done as it was told.
INLINE void drop_reached_goal(const World *w, uint slot, Agent *agent) {
    if (!HAS_BEHAVIOUR || !(agent->mind.goal & TG_ARRIVED)) return;
    tg_intent intent = w->intents[slot];
    if (behaves(species_of(w, &agent->body)) || intent.place ||
        any(FLOAT3(intent.urge) != (float3)(0.0f)))
        set_goal(agent, 0);
}

// For one that has just died by its behaviour.
INLINE bool lay_to_rest(const World *w, uint slot, const tg_vertex *body) {
    if (!HAS_BEHAVIOUR || body->state != TG_STATE_GONE) return false;
    Agent agent = {*body};
    store_agent(w, slot, &agent);
    return true;
}

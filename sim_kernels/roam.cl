// Where a walker goes when its behaviour, and no order, says so.

#define FEELER_RADII 2.0f
#define FEELER_SECONDS 0.5f
enum { VEERS = 9 }; // straight on, then an eighth of a turn more to each side in turn

// With no route to mind walls for it, it takes the least turn that clears them. It tries first the
// side that it already faces, and so keeps along a wall instead of dithering.
INLINE float2 veer(const World *w, const Agent *agent, float2 way, float speed) {
    global const tg_species *species = species_of(w, &agent->body);
    int3 position = INT3(agent->body.position);
    float reach =
        FEELER_RADII * species->radius + FEELER_SECONDS * w->rules->ticks_per_second * speed;
    float side = cross2(way, course_of(&agent->walker)) < 0.0f ? -1.0f : 1.0f;
    float2 turn = (float2)(1.0f, 0.0f), tried = way;
    bool is_clear = false;
    for (int i = 0; i < VEERS && !is_clear; i++) {
        if (i & 1) turn = unit2(turn + right_of(turn));
        tried = way * turn.x + right_of(way) * (i & 1 ? turn.y * side : -turn.y * side);
        int3 end = moved_by(w, position, level3(tried * reach));
        is_clear = all(end.xz == inside_bounds(w, end, 0).xz) &&
                   way_is_clear(w, species->size, position, end, CELL_BLOCKED);
    }
    return is_clear ? tried : way;
}

// `routed` is its errand to a place, or else one of standing.
INLINE Errand roam(const World *w, const Agent *agent, const tg_intent *intent, Errand routed) {
    global const tg_species *species = species_of(w, &agent->body);
    float2 urge = FLOAT3(intent->urge).xz;
    if (intent->place)
        urge += routed.way * term_at(w, w->script->places[intent->place - 1])->weight;
    bool goes = intent->speed && dot2(urge, urge) > 0.0f;
    routed.state = behaves(species) ? agent->body.state : goes ? TG_STATE_GO : TG_STATE_CRUISE;
    routed.is_own = true;
    routed.layer = species->size;
    routed.speed =
        min(speed_of_intent(species, intent) * own_pace(w, &agent->body), species->sprint);
    // Its course counts as an urge of 1, so that a weak one turns it slowly.
    float2 course = course_of(&agent->walker);
    routed.way = unit2(intent->place ? urge : urge + course + right_of(course) * 1e-3f);
    if (goes && !intent->place) routed.way = veer(w, agent, routed.way, routed.speed);
    if (!goes) routed.way = (float2)(0.0f);
    return routed;
}

INLINE Errand choose_errand(const World *w, uint slot, Agent *agent, const Fright *fright,
                            uint ticks) {
    drop_reached_goal(w, slot, agent);
    bool has_goal = keeps_goal(w, agent);
    if (flight_of(&agent->mind)) return run_from(w, agent, way_from_threat(w, agent).xz, 1.0f);
    if (fright->alarm)
        return run_from(w, agent, convert_float2(fright->escape.xz), alarm_of(fright));
    if (!HAS_BEHAVIOUR) return has_goal ? pursue_goal(w, agent, ticks) : standing(TG_STATE_CRUISE);

    tg_intent intent = w->intents[slot];
    if (!has_goal && intent.place) agent->mind.goal = slot_of_place(intent.place);
    Errand errand = agent->mind.goal ? pursue_goal(w, agent, ticks) : standing(TG_STATE_CRUISE);
    if (has_goal) return errand;
    agent->mind.goal = 0;
    return roam(w, agent, &intent, errand);
}

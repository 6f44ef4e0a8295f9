// A behaviour's tick. Thinking only reads the world and lays claims, and acting only settles claims
// and writes, so no agent can see what another did in the same tick.

// The world's own source, which follows this file, defines these from its rules.
INLINE void judge_rules(Self *me);
INLINE void carry_out_rules(Self *me);

INLINE Self recall(const World *w, uint sorted, global const tg_life *life) {
    tg_vertex body = load_sorted_body(w, sorted);
    return (Self){.w = w,
                  .sorted = sorted,
                  .id = body.id,
                  .kind = body.species,
                  .position = INT3(body.position),
                  .life = *life};
}

INLINE float3 facing(const World *w, uint sorted, global const tg_species *species) {
    if (species->walks) {
        tg_walker walker = unpack_walker(load_quad(w->sorted_walkers + sorted));
        return level3(course_of(&walker));
    }
    return unit3(FLOAT3(w->sorted_minds[sorted].velocity) + (float3)(0.01f, 0.0f, 0.0f));
}

kernel void think(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint sorted = get_global_id(0);
    if (sorted >= sorted_count(w)) return;
    if (rules->turns.columns) sorted = sighted[cell_starts[rules->turns.first_cell] + sorted];
    Self me = recall(w, sorted, lives + origins[sorted]);
    global const tg_species *species = own_species(&me);
    me.forward = facing(w, sorted, species);
    me.speed = species->cruise;
    tg_vertex body = load_sorted_body(w, sorted);
    me.steers = steering_ticks(w, &body, sorted_minds[sorted].threat);
    uint shown = body.state == me.life.state ? 0 : body.state + 1;
    if (!(me.life.young & TG_DYING)) judge_rules(&me);

    me.life.signals = 0;
    sorted_lives[sorted] = me.life;
    plans[sorted] = me.plan;
    float speed = between(me.speed, 0.0f, species->sprint) * species->velocity_per_metre;
    intents[sorted] = (tg_intent){{me.urge.x, me.urge.y, me.urge.z},
                                  (ushort)round1(speed),
                                  (uchar)me.place,
                                  (uchar)(shown << TG_SHOWN_SHIFT | me.crowded)};
}

INLINE void grow_older(Self *me) {
    global const tg_variable *defs = me->w->script->natures[me->kind].variables;
#pragma unroll
    for (uint i = 0; i < TG_MAX_VARIABLES; i++)
        me->life.variables[i] = clamp_variable(
            me->w, me->kind, i, add_sat(me->life.variables[i], trickle(me, defs[i].rate)));
}

// A zone may have moved, and a save keeps only the orders that agents hold.
INLINE void post_place(const World *w, uint place) {
    global const tg_term *term = term_at(w, w->script->places[place - 1]);
    w->orders[slot_of_place(place)] = (tg_order){.point = to_stored(point_of_place(w, term))};
}

kernel void act(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint sorted = get_global_id(0);
    for (uint i = sorted; i < rules->place_count; i += get_global_size(0)) post_place(w, i + 1);
    if (sorted >= sorted_count(w)) return;
    Self me = recall(w, sorted, sorted_lives + sorted);
    me.plan = plans[sorted];
    global const tg_term *attack = suffer_attack(&me);
    carry_out_rules(&me);
    bool has_entered = me.life.entered == tick + 1; // by a rule, which overrides the game's code
    if (me.plan.entering && !has_entered) enter_state(&me, me.plan.entering - 1u);
    if (attack && attack->state) enter_state(&me, attack->state - 1);
    grow_older(&me);

    bool is_gone = (attack && attack->kills) || (me.life.young & TG_DYING && !me.life.owed);
    if (is_gone) atomic_inc(&counts->died);
    if (!is_gone && me.life.owed) contend(w, sorted, nursery + lot_of(w, me.id) % TG_NURSERY_SEATS);
    lives[sorted] = me.life;
    show_state(w, sorted, is_gone ? TG_STATE_GONE : me.life.state);
}

// Leaves the claims on fields as they are between ticks.
kernel void end_acts(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint sorted = get_global_id(0);
    if (sorted >= sorted_count(w)) return;
    tg_plan plan = plans[sorted];
    if (plan.taking && term_at(w, plan.taking - 1)->target == TG_AT_FIELD)
        clear_claims_on_cell(w, plan.thing);
}

// One tick in the life of an agent that swims or flies. It reads the sorted copy and writes the
// vertex buffer, which so ends each tick in cell order.

INLINE Motion motion_of(global const tg_species *species, const tg_mind *mind) {
    float3 velocity = FLOAT3(mind->velocity);
    velocity.x += 0.01f; // one at rest still faces somewhere
    float squared = dot3(velocity, velocity), per_length = inverse_root(squared);
    return (Motion){velocity * per_length,
                    squared * per_length * species->sprint * (1.0f / TG_SPRINT_VELOCITY)};
}

INLINE void follow_intent(const World *w, uint slot, const tg_vertex *body, Wish *wish) {
    global const tg_species *species = species_of(w, body);
    tg_intent intent = w->intents[slot];
    wish->urge += FLOAT3(intent.urge);
    wish->speed *= speed_of_intent(species, &intent) * reciprocal(species->cruise);
    if (behaves(species)) wish->state = body->state;
}

// One that roosts minds nobody, so a packed cave costs little.
INLINE bool is_at_rest(const World *w, uint slot, const tg_vertex *body) {
    if (!behaves(species_of(w, body)) || species_of(w, body)->fears || w->intents[slot].speed)
        return false;
    tg_mind mind = unpack_mind(load_quad(w->sorted_minds + slot));
    return !(mind.velocity.x | mind.velocity.y | mind.velocity.z | mind.goal | flight_of(&mind));
}

INLINE Wish decide(const World *w, uint slot, Agent *agent, const Senses *senses, Motion now) {
    global const tg_species *species = species_of(w, &agent->body);
    Wish wish = keep_company(w, &agent->body, senses, now);
    follow_whim(w, &agent->body, now, &wish);
    drop_reached_goal(w, slot, agent);
    if (keeps_goal(w, agent))
        seek_goal(w, agent, &wish);
    else if (HAS_BEHAVIOUR)
        follow_intent(w, slot, &agent->body, &wish);
    if (senses->fright.alarm)
        flee(species, convert_float3(senses->fright.escape), alarm_of(&senses->fright), &wish);
    if (flight_of(&agent->mind)) flee(species, way_from_threat(w, agent), 1.0f, &wish);
    return wish;
}

// Any point of the step counts, so that a fast agent cannot jump over its goal.
INLINE void check_arrival(const World *w, Agent *agent, int3 from) {
    if (!agent->mind.goal || agent->mind.goal & TG_ARRIVED) return;
    global const tg_order *goal = goal_of(w, &agent->mind);
    float3 step = metres_between(w, from, INT3(agent->body.position));
    float3 way = metres_between(w, from, INT3(goal->point));
    float3 miss = way - step * nearest_along(way, step, reciprocal(dot3(step, step)));
    bool is_there = dot3(miss, miss) <= goal->within * goal->within;
    if (is_there && !(goal->flags & TG_ORDER_FOLLOWS)) arrive(w, agent);
}

INLINE void animate(const World *w, tg_vertex *body, Motion before, Motion after) {
    global const tg_species *species = species_of(w, body);
    float rightwards = after.forward.z * before.forward.x - after.forward.x * before.forward.z;
    float bank = between(rightwards * species->ticks_per_radian, -1.0f, 1.0f) * 127.0f;
    body->bank = (char)((float)body->bank + (bank - (float)body->bank) * w->rules->bank_response);
    body->heading = pack_heading(after.forward);
    body->phase += (ushort)round1(min(after.speed * species->phase_per_metre, 16384.0f));
    bool sprints = after.speed > 0.5f * (species->cruise + species->sprint);
    bool hurries = body->state == TG_STATE_FLEE || behaves(species);
    body->clip = sprints && hurries ? TG_CLIP_SPRINT : TG_CLIP_CRUISE;
    if (!behaves(species) || after.speed >= 0.05f * species->cruise) return;
    body->clip = TG_CLIP_IDLE;
    body->phase += (ushort)round1(0x1p14f * w->rules->seconds_per_tick);
}

INLINE void fly(const World *w, Method method) {
    uint slot = get_global_id(0);
    if (slot >= first_sorted_walker(w)) return;
    tg_vertex body = load_sorted_body(w, slot);
    if (lay_to_rest(w, slot, &body)) return;
    uint ticks = steering_ticks(w, &body, w->sorted_minds[slot].threat);
    Senses senses = sense(w, method, slot, &body, ticks && !is_at_rest(w, slot, &body));
    count_if_crowded(w, slot, senses.crowded);

    Agent agent = {body, unpack_mind(load_quad(w->sorted_minds + slot))};
    global const tg_species *species = species_of(w, &body);
    Motion before = motion_of(species, &agent.mind), after = before;
    float nearest_solid = 0.0f;
    if (ticks) {
        Wish wish = decide(w, slot, &agent, &senses, before);
        wish.foresight += before.speed * (float)(ticks - 1);
        avoid_movers(w, &body, before.forward, &wish);
        nearest_solid = avoid_scenery(w, &body, before.forward, &wish);
        after = steer(species, before, &wish, (float)ticks);
        agent.body.state = wish.state;
    } else {
        mind_coasting(w, slot, &agent);
    }

    float3 velocity = after.forward * after.speed;
    int3 from = INT3(body.position);
    float3 step = pushed_by_movers(w, species, from, velocity + shove(w, &body, &senses));
    int3 to = move_body(w, species, from, step, nearest_solid);
    agent.body.position = to_stored(to);
    agent.body.step = to_shorts(convert_float3(to - from) * w->rules->steps_per_unit);
    agent.mind.velocity = to_shorts(velocity * species->velocity_per_metre);
    animate(w, &agent.body, before, after);
    check_arrival(w, &agent, from);
    store_agent(w, slot, &agent);
    if (COUNTS_AHEAD) count_agent(w, slot, &agent.body);
}

kernel void flock(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    fly(w, SWEPT_OR_SIFTED);
}

#ifdef TG_WITH_flock_reading_ahead
kernel void flock_reading_ahead(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    fly(w, SIFTED_READING_AHEAD);
}
#endif

#ifdef TG_WITH_flock_unsifted
kernel void flock_unsifted(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    fly(w, UNSIFTED);
}
#endif

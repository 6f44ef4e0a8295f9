// One tick in the life of a walker. Like a flock, it reads the sorted copy and writes the vertices.

#define WALL_SHYNESS 2.0f
// Above the wariness of a demoted walker that queues: its claim on a link lasts only one tick.
enum { WATCHES_LINK = MOST_WARY + 1 };

INLINE bool meets(const World *w, const Pedestrian *self, Other *other) {
    return true;
}

INLINE float room_to_swerve(const World *w, const Pedestrian *self, float2 course) {
    const tg_vertex *body = &self->agent->body;
    global const tg_species *species = species_of(w, body);
    if (!(word_under(w, species, INT3(body->position)) & CELL_NEAR_WALL)) return 1.0f;
    float probe = 0.5f * species->radius;
    int3 beside = stepped(w, species, INT3(body->position), course * probe);
    return max(1.0f - WALL_SHYNESS * deepest_wall(w, species, beside).depth * reciprocal(probe),
               0.0f);
}

// Moves it by its own velocity and by what pushes it, and returns the way that it went.
INLINE float2 take_step(const World *w, Agent *agent, const Trunk *trunk, float2 velocity,
                        float2 step) {
    global const tg_species *species = species_of(w, &agent->body);
    int3 from = INT3(agent->body.position);
    step = clear_of_trunk(trunk, species, step + spend_kick(w, species, &agent->walker));
    int3 to = walk_past_walls(w, species, from, no_longer_than2(step, species->fastest));
    to.y = ground_height(w, to);
    agent->body.position = to_stored(to);
    float2 taken = way_between(w, from, to);
    move_legs(w, agent, min(length2(taken), length2(velocity) + 0.2f * species->cruise));
    return taken;
}

// A wall that it walks into takes away its speed.
INLINE float2 velocity_left(global const tg_species *species, float2 velocity, float2 taken) {
    return no_longer_than2(velocity, length2(taken) + 0.25f * species->cruise);
}

// Returns its velocity, in metres a tick.
INLINE float2 walk_on(const World *w, uint slot, Agent *agent, uint ticks) {
    global const tg_species *species = species_of(w, &agent->body);
    Fright fright = look_for_threats(w, &agent->body);
    Errand errand = choose_errand(w, slot, agent, &fright, ticks);
    if (!(agent->walker.flags & SEES_PLACE)) queue_at_links(w, agent, &errand);

    Trunk trunk = trunk_at_hand(w, &agent->body);
    errand.way = skirt(&trunk, species, errand.way);
    float2 course = course_of(&agent->walker);
    Pedestrian self = {agent,
                       slot,
                       course,
                       last_velocity(w, agent),
                       errand.way,
                       errand.speed,
                       dot2(errand.way, errand.way) > 0.0f,
                       (float)ticks};
    Throng throng = look_around(w, &self);
    count_if_crowded(w, slot, throng.crowded);
    float2 push = heed_movers(w, &self, &throng);
    float2 shove = jostle(w, &agent->body, &throng);
    float2 velocity =
        self.goes ? stride(w, &self, &throng, &course) : stand(w, &self, &throng, shove, &course);
    set_course(&agent->walker, course);

    float2 taken = take_step(w, agent, &trunk, velocity, velocity + push + shove);
    agent->body.state = errand.state;
    bool must_watch = errand.queues && agent->mind.threat & TG_DEMOTED;
    if (!(agent->walker.flags & TG_LEG_BITS) && agent->walker.link != BURIED)
        agent->walker.link = (ushort)(throng.wariness | (must_watch ? WATCHES_LINK : 0));
    if (push.x != 0.0f || push.y != 0.0f) agent->walker.flags &= ~RESTS;
    if (throng.meets_rester && is_fenced_off(w, agent, &errand)) throng.meets_rester = false;
    if (!errand.queues) settle(w, agent, &errand, taken, throng.meets_rester, ticks);
    return velocity_left(species, velocity, taken);
}

INLINE float2 coast_on(const World *w, uint slot, Agent *agent) {
    mind_coasting(w, slot, agent);
    Trunk trunk = trunk_at_hand(w, &agent->body);
    float2 velocity = last_velocity(w, agent);
    float2 taken = take_step(w, agent, &trunk, velocity, velocity + push_of_movers(w, agent));
    return velocity_left(species_of(w, &agent->body), velocity, taken);
}

// For one that is off the ground, so that it keeps track of a leader and its flight runs out.
INLINE void mind_orders(const World *w, Agent *agent) {
    keeps_goal(w, agent);
    if (flight_of(&agent->mind)) way_from_threat(w, agent);
}

INLINE float2 climb_on(const World *w, Agent *agent) {
    int3 from = INT3(agent->body.position);
    mind_orders(w, agent);
    agent->walker.kick_x = agent->walker.kick_z = 0;
    agent->body.state = TG_STATE_CLIMB;
    bool is_afoot = cross_link(w, agent);
    float2 taken = way_between(w, from, INT3(agent->body.position));
    if (is_afoot) move_legs(w, agent, length2(taken));
    return taken;
}

// Returns whether it spent this tick on a tree.
INLINE bool perch_on(const World *w, uint slot, Agent *agent) {
    int3 from = INT3(agent->body.position);
    if (!keeps_perch(w, slot, agent)) return false;
    mind_orders(w, agent);
    float3 taken = metres_between(w, from, INT3(agent->body.position));
    global const tg_species *species = species_of(w, &agent->body);
    move_legs(w, agent, length3(taken));
    agent->mind.velocity = to_shorts(level3(taken.xz) * species->velocity_per_metre);
    agent->body.step =
        to_shorts(convert_float3(INT3(agent->body.position) - from) * w->rules->steps_per_unit);
    store_agent(w, slot, agent);
    return true;
}

kernel void walk(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = first_sorted_walker(w) + get_global_id(0);
    if (slot >= sorted_count(w)) return;
    Agent agent = load_sorted_walker(w, slot);
    if (lay_to_rest(w, slot, &agent.body) || perch_on(w, slot, &agent)) return;
    bool climbs = agent.walker.flags & TG_LEG_BITS;
    uint ticks = steering_ticks(w, &agent.body, agent.mind.threat);
    if ((agent.walker.link & ~MOST_WARY) == WATCHES_LINK) ticks = 1;
    if (!climbs && ticks) rescue_if_trapped(w, &agent, ticks);

    int3 from = INT3(agent.body.position);
    float2 velocity = climbs  ? climb_on(w, &agent)
                      : ticks ? walk_on(w, slot, &agent, ticks)
                              : coast_on(w, slot, &agent);
    store_walker(w, slot, &agent, from, velocity);
}

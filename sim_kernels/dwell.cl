// One tick in the life of a walker in a town. It takes the place of walk.cl.

#define HASTE 1.3f // of its pace, in an alarm
#define DOCKING_PACE 0.7f
#define HELD_PACE 0.15f
#define TIMER_UNITS 8.0f // in a tick
// One who is held up this long walks over furniture and presses on. Later it slips past bodies.
#define INSISTING_SECONDS 2.5f
#define SLIPPING_SECONDS 8.0f
#define INSISTING_PACE 0.5f
#define FACING 0.8f // the cosine within which it sits or lies down

// A town's walkers have no use for these flags of the ground's.
enum { INSISTS = KNOWS_GOALS_FULL, SLIPS = SEES_PLACE, HAS_COMPANY = SAW_REBUILD };

// Through an opening, but never a wall or a floor. One at its spot gives way to nobody.
INLINE bool meets(const World *w, const Pedestrian *self, Other *other) {
    global const tg_resident *theirs = w->sorted_residents + other->sorted;
    if (!any(self->rooms == (uint4)(theirs->room))) return false;
    if (theirs->move == TG_STAYS) other->gait = GAIT_CLIMBS;
    return true;
}

INLINE uint room_beyond(const World *w, uint way) {
    return way ? opening_at(w, way - 1)->far_room + 1 : TG_NONE;
}

typedef struct {
    float2 way; // as long as what is left to go, or zero to stand
    float speed;
    bool has_route;
} Purpose;

INLINE Purpose take_flight(global const tg_species *species, Agent *agent, float2 away,
                           float alarm) {
    agent->body.state = TG_STATE_FLEE;
    return (Purpose){unit2(away + course_of(&agent->walker) * 1e-4f),
                     species->cruise + (species->sprint - species->cruise) * alarm, false};
}

INLINE bool has_come_near(const World *w, const Agent *agent, global const tg_resident *me) {
    global const tg_order *goal = goal_of(w, &agent->mind);
    float2 way = way_between(w, INT3(agent->body.position), (int3)(me->aim_x, 0, me->aim_z));
    float least =
        (goal->flags & TG_ORDER_FOLLOWS ? 3.0f : 0.25f) * species_of(w, &agent->body)->radius;
    return me->move == TG_NEARS && length2(way) <= max(goal->within, least);
}

// Also sets the state that it shows.
INLINE Purpose choose_purpose(const World *w, uint slot, Agent *agent, const Fright *fright) {
    global const tg_species *species = species_of(w, &agent->body);
    global const tg_resident *me = w->sorted_residents + slot;
    drop_reached_goal(w, slot, agent);
    bool has_goal = keeps_goal(w, agent), shuns = me->bound & TG_OUT_OF;
    if (flight_of(&agent->mind))
        return take_flight(species, agent, way_from_threat(w, agent).xz, 1.0f);
    if (fright->alarm)
        return take_flight(species, agent, convert_float2(fright->escape.xz), alarm_of(fright));

    tg_intent intent = w->intents[slot];
    int3 aim = (int3)(me->aim_x, 0, me->aim_z);
    Purpose purpose = {way_between(w, INT3(agent->body.position), aim),
                       has_goal ? species->cruise : speed_of_intent(species, &intent), true};
    if (shuns) purpose.speed = HASTE * species->cruise;
    if (me->move == TG_PASSES) {
        global const tg_opening *next = opening_at(w, me->next - 1);
        if (agent->walker.flags & HAS_COMPANY && next->half_width < NARROW_HALF_WIDTH)
            aim = right_lane_of(w, &agent->body, next);
        purpose.way = way_to_opening(w, &agent->body, next, aim);
    }
    float2 urge = FLOAT3(intent.urge).xz, course = course_of(&agent->walker);
    if (me->move == TG_ROAMS) {
        purpose.way =
            dot2(urge, urge) > 0.0f ? unit2(urge + course + right_of(course) * 1e-3f) : urge;
        purpose.has_route = false;
    }
    bool follows = has_goal && goal_of(w, &agent->mind)->flags & TG_ORDER_FOLLOWS;
    bool is_near = has_goal && !shuns && has_come_near(w, agent, me);
    if (is_near && !follows) arrive(w, agent);
    bool has_arrived = agent->mind.goal & TG_ARRIVED && !shuns;
    if (me->move == TG_WAITS || is_near || has_arrived || purpose.speed == 0.0f)
        purpose.way = (float2)(0.0f);
    agent->walker.flags = has_arrived ? RESTS : agent->walker.flags & ~RESTS;

    bool goes = dot2(purpose.way, purpose.way) > 0.0f;
    uchar state = behaves(species) ? agent->body.state : goes ? TG_STATE_GO : TG_STATE_CRUISE;
    if (has_goal && !has_arrived)
        state = !goes ? TG_STATE_WAIT : follows ? TG_STATE_FOLLOW : TG_STATE_GO;
    if (agent->body.state != TG_STATE_GONE) agent->body.state = shuns ? TG_STATE_FLEE : state;
    return purpose;
}

// The last steps to a spot, and the turn to face its way. Nobody else matters by then.
INLINE float2 dock(const World *w, Agent *agent, global const tg_resident *me, float2 way) {
    global const tg_species *species = species_of(w, &agent->body);
    float2 step = no_longer_than2(way, DOCKING_PACE * species->cruise);
    float2 facing = outwards_of(spot_at(w, me->spot - 1)->facing),
           course = course_of(&agent->walker);
    bool is_close = dot2(way, way) < species->radius * species->radius;
    set_course(&agent->walker, turn_to(w, species, course, is_close ? facing : unit2(way), 1.0f));
    uint pose = is_in_line(w, me) ? TG_STAND : kind_of_spot(w, me->spot - 1)->pose;
    bool rests = me->move == TG_STAYS && pose != TG_STAND && dot2(course, facing) > FACING;
    if (me->move == TG_STAYS) step = (float2)(0.0f);
    move_legs(w, agent, length2(step));
    if (rests) agent->body.clip = pose == TG_SIT ? TG_CLIP_SIT : TG_CLIP_LIE;
    agent->walker.timer = agent->walker.flags = 0;
    return step;
}

// The timer counts how far it is behind one who kept the held pace, so pacing to and fro adds up.
INLINE void mind_progress(const World *w, tg_walker *walker, float pace, uint steered) {
    float rate = w->rules->ticks_per_second;
    int loss = round1((1.0f - between(pace, -1.0f, 1.0f) * (1.0f / HELD_PACE)) * TIMER_UNITS);
    walker->timer = (ushort)min(max(walker->timer + loss * (int)steered, 0), (int)USHRT_MAX);
    float ticks = (float)walker->timer * (1.0f / TIMER_UNITS);
    if (ticks > INSISTING_SECONDS * rate) walker->flags |= INSISTS;
    if (ticks > SLIPPING_SECONDS * rate) walker->flags |= SLIPS;
    if (ticks < (SLIPPING_SECONDS - INSISTING_SECONDS) * rate) walker->flags &= ~SLIPS;
    if (ticks == 0.0f) walker->flags &= ~INSISTS;
}

typedef struct {
    Footing at;
    float2 velocity; // metres a tick
} Stride;

INLINE Stride take_step(const World *w, Agent *agent, Footing at, float2 velocity, float2 step) {
    global const tg_species *species = species_of(w, &agent->body);
    step += spend_kick(w, species, &agent->walker);
    int3 from = at.position;
    at = walk_through_rooms(w, species, at, no_longer_than2(step, species->fastest));
    float taken = length2(way_between(w, from, at.position));
    move_legs(w, agent, min(taken, length2(velocity) + 0.2f * species->cruise));
    return (Stride){at, no_longer_than2(velocity, taken + 0.25f * species->cruise)};
}

INLINE Stride coast_on(const World *w, uint slot, Agent *agent, Footing at) {
    mind_coasting(w, slot, agent);
    float2 velocity = last_velocity(w, agent);
    return take_step(w, agent, at, velocity, velocity + push_of_movers(w, agent));
}

INLINE Stride walk_among_others(const World *w, uint slot, Agent *agent, Purpose purpose,
                                Footing at, uint ticks) {
    global const tg_species *species = species_of(w, &agent->body);
    global const tg_room *room = room_at(w, at.room);
    uint2 near = nearest_openings(w, room, at.position, NEAR_OPENING + species->radius);
    float distance = length2(purpose.way);
    float2 direct = unit2(purpose.way), way = direct, course = course_of(&agent->walker);
    bool goes = distance > 0.0f;
    // A goal may lie among furniture, as a spot does.
    bool nears = purpose.has_route && w->sorted_residents[slot].move == TG_NEARS;
    if (goes && !(agent->walker.flags & INSISTS) && !(nears && distance < DOCKING))
        way = skirt_furniture(w, &agent->body, room, way, purpose.has_route ? distance : MAXFLOAT);
    if (goes && !purpose.has_route) way = along_walls(w, agent, room, near, way);
    float speed = min(purpose.speed * own_pace(w, &agent->body), species->sprint);
    if (is_stairs(room)) speed *= STAIR_PACE;
    if (nears) speed = speed_to_stop_in(speed, distance, ticks);
    uint4 rooms = (uint4)(at.room + 1, room_beyond(w, near.x), room_beyond(w, near.y), TG_NONE);
    Pedestrian self = {agent, slot,         course, last_velocity(w, agent), way, speed,
                       goes,  (float)ticks, rooms};

    Throng throng = look_around(w, &self);
    count_if_crowded(w, slot, throng.crowded);
    agent->walker.flags &= ~HAS_COMPANY;
    if (throng.opposition || throng.company) agent->walker.flags |= HAS_COMPANY;
    if (agent->walker.flags & SLIPS) throng = (Throng){.pace = (int)WHOLE};
    if (agent->walker.flags & INSISTS)
        throng.pace = max(throng.pace, (int)(INSISTING_PACE * WHOLE));
    float2 push = heed_movers(w, &self, &throng), shove = jostle(w, &agent->body, &throng);
    float2 velocity =
        goes ? stride(w, &self, &throng, &course) : stand(w, &self, &throng, shove, &course);
    set_course(&agent->walker, course);
    Stride made = take_step(w, agent, at, velocity, velocity + push + shove);

    float2 taken = way_between(w, at.position, made.at.position);
    agent->walker.link = (ushort)throng.wariness;
    float pace = goes && purpose.has_route ? dot2(taken, direct) * reciprocal(speed) : 1.0f;
    mind_progress(w, &agent->walker, pace, ticks);
    // Whoever is held up by those who have reached its goal has reached it too.
    if (pace < HELD_PACE && throng.meets_rester && agent->body.state == TG_STATE_GO)
        arrive(w, agent);
    return made;
}

INLINE void end_stride(const World *w, uint slot, Agent *agent, Stride made) {
    global const tg_resident *me = w->sorted_residents + slot;
    if (made.at.crossings) {
        w->residents[slot].room = made.at.room + 1;
        w->residents[slot].next =
            made.at.crossings == 1 && made.at.crossed == me->next ? me->after : 0;
        w->residents[slot].after = 0;
    }
    if (agent->body.clip != TG_CLIP_LIE) w->lights[made.at.room] = w->tick + 1;
    int3 from = INT3(agent->body.position);
    agent->body.position = to_stored(made.at.position);
    store_walker(w, slot, agent, from, made.velocity);
}

kernel void dwell(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = first_sorted_walker(w) + get_global_id(0);
    if (slot >= sorted_count(w)) return;
    Agent agent = load_sorted_walker(w, slot);
    if (lay_to_rest(w, slot, &agent.body)) return;
    global const tg_resident *me = sorted_residents + slot;
    int3 from = INT3(agent.body.position);
    Stride made = {{from, me->room - 1, 0, 0}, (float2)(0.0f)};
    uint ticks = steering_ticks(w, &agent.body, agent.mind.threat);
    // Docking costs no more than coasting, and must be exact.
    if (!ticks && me->move < TG_DOCKS) {
        end_stride(w, slot, &agent, coast_on(w, slot, &agent, made.at));
        return;
    }
    Fright fright = look_for_threats(w, &agent.body);
    Purpose purpose = choose_purpose(w, slot, &agent, &fright);
    if (me->move >= TG_DOCKS && purpose.has_route && !agent.walker.kick_x && !agent.walker.kick_z) {
        made.velocity = dock(w, &agent, me, purpose.way);
        if (me->move == TG_DOCKS)
            made.at.position = inside_bounds(
                w,
                onto_floor(room_at(w, made.at.room), moved_by(w, from, level3(made.velocity)), 0),
                0);
    } else {
        made = walk_among_others(w, slot, &agent, purpose, made.at, max(ticks, 1u));
    }
    end_stride(w, slot, &agent, made);
}

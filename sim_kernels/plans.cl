// Settles each resident's spot and state, and then says where its body is to go in this tick.

#define AT_SPOT 0.05f     // metres
#define DOCKING 0.9f      // within which it goes straight to its spot
#define BEHIND_LINE 1.2f  // at which it waits for room in a queue
#define GIVING_UP 2.0f    // seconds after which it seeks another spot for one that it cannot reach
#define MUSTER_DEPTH 9.0f // metres out from an entrance, at most
#define MUSTER_WIDTH 14.0f
#define NEAR_ENOUGH 2.0f // metres by which a goal may lie outside every room
#define FLIGHT_URGE 3.0f

INLINE bool is_alarmed(const World *w, uint building) {
    return building && w->tick < w->alarms[building - 1];
}

// The building that it is to be out of, or 0. Once outside, one with business elsewhere goes on.
INLINE uint building_to_shun(const World *w, global const tg_resident *me, Goal goal) {
    uint own = room_at(w, me->room - 1)->building;
    if (own) return is_alarmed(w, own) ? own : 0;
    uint wanted = goal.bound ? room_at(w, goal.bound - 1)->building : me->bound & ~TG_OUT_OF;
    bool is_at_door = me->bound == (wanted | TG_OUT_OF) ||
                      (me->bound == goal.bound && is_opening(me->next) &&
                       room_at(w, opening_at(w, me->next - 1)->far_room)->building);
    return is_at_door && is_alarmed(w, wanted) ? wanted : 0;
}

// Its own place in the street, well clear of the entrance.
INLINE int3 muster_point(const World *w, const tg_vertex *body, uint room, uint building) {
    int3 point = INT3(body->position);
    float3 lot = jitter(random_bits(w, body->id, building, FOR_MUSTER));
    for (uint2 run = entrances_of(w, building); run.x < run.y; run.x++) {
        global const tg_opening *entrance = entrance_at(w, run.x);
        if (entrance->far_room != room) continue;
        float2 outwards = outwards_of(entrance->side);
        float2 way = outwards * (MUSTER_DEPTH * (0.65f + 0.35f * lot.x)) +
                     right_of(outwards) * (MUSTER_WIDTH * lot.y);
        point = onto_floor(room_at(w, room), moved_by(w, INT3(entrance->middle), level3(way)),
                           clearance_of(w, body, 0.3f + fabs(lot.z)));
    }
    return point;
}

INLINE Goal goal_at_point(const World *w, const tg_vertex *body, int3 point) {
    Whereabouts found = find_room_near(w, point, 1);
    if (found.outside > NEAR_ENOUGH) return (Goal){0, point};
    return (Goal){found.room + 1,
                  onto_floor(room_at(w, found.room), point, clearance_of(w, body, HALF_WALL))};
}

// One on its way to a queue makes for the end of it.
INLINE Goal goal_at_spot(const World *w, global const tg_resident *me) {
    if (!me->spot) return (Goal){0, (int3)(0)};
    global const tg_spot *spot =
        spot_at(w, is_joining_line(w, me) ? end_of_line(w, me->spot - 1) : me->spot - 1);
    return (Goal){spot->room + 1, INT3(spot->position)};
}

INLINE void note_arrival(const World *w, global tg_resident *me, bool is_there) {
    if (is_there && !(me->flags & (TG_AT_SPOT | TG_SEEKS_SPOT))) me->since = w->tick;
    me->flags = is_there ? me->flags | TG_AT_SPOT : me->flags & ~TG_AT_SPOT;
}

INLINE uint approach_spot(const World *w, const tg_vertex *body, global const tg_resident *me,
                          Goal goal) {
    float distance = length2(way_between(w, INT3(body->position), goal.point));
    if (is_joining_line(w, me)) return distance < BEHIND_LINE ? TG_WAITS : TG_NEARS;
    float near = AT_SPOT + 2.0f * w->rules->metres_per_unit;
    return distance < near ? TG_STAYS : distance < DOCKING ? TG_DOCKS : TG_NEARS;
}

INLINE void mind_barred_way(const World *w, const Agent *agent, global tg_resident *me,
                            bool is_barred, bool is_for_spot) {
    if (is_barred && !(me->flags & TG_KNOWS_BARRED)) raise_about(w, agent, TG_EVENT_UNREACHABLE);
    me->flags = is_barred ? me->flags | TG_KNOWS_BARRED : me->flags & ~TG_KNOWS_BARRED;
    if (!is_barred || !is_for_spot || !(me->flags & TG_KEEPS_DAY) || is_own_spot(w, me, me->spot))
        return;
    // It stays bound for the spot meanwhile, so that the event is not raised for each that it
    // tries.
    if (!(me->flags & TG_SEEKS_SPOT) &&
        (float)(w->tick - me->since) > GIVING_UP * w->rules->ticks_per_second)
        begin_seeking(w, me);
}

// An alarm comes first, then the game's order, then the spot that it has, and then its rules.
INLINE uint plan_walk(const World *w, uint sorted, const Agent *agent, global tg_resident *me,
                      uint doors) {
    const tg_vertex *body = &agent->body;
    uint place = me->spot ? 0 : w->intents[sorted].place;
    uint order = agent->mind.goal ? agent->mind.goal & ~TG_ARRIVED
                 : place          ? slot_of_place(place)
                                  : 0;
    Goal goal =
        order ? goal_at_point(w, body, point_of(w, w->orders + order)) : goal_at_spot(w, me);
    uint shunned = building_to_shun(w, me, goal);
    if (shunned) goal = (Goal){shunned | TG_OUT_OF, muster_point(w, body, me->room - 1, shunned)};
    uint move = goal.bound ? find_way(w, body, me, goal, doors) : order ? TG_WAITS : TG_ROAMS;
    if (!goal.bound) me->bound = 0;
    bool is_for_spot = me->spot && !order && !shunned;
    mind_barred_way(w, agent, me, move == TG_WAITS, is_for_spot);
    if (move != TG_NEARS) return move;
    if (is_for_spot) return approach_spot(w, body, me, goal);
    bool has_mustered = length2(way_between(w, INT3(body->position), goal.point)) <
                        (me->move == TG_WAITS ? 3.0f : 1.0f) * BEHIND_LINE;
    return shunned && has_mustered ? TG_WAITS : move;
}

// A swimmer or flier goes straight, and slows so as to be able to turn in time.
INLINE uint plan_flight(const World *w, uint sorted, const tg_vertex *body,
                        global const tg_resident *me) {
    if (!me->spot) return TG_ROAMS;
    global const tg_species *species = species_of(w, body);
    float3 way = metres_between(w, INT3(body->position), goal_at_spot(w, me).point);
    way.y += species->radius;
    float near = (me->flags & TG_AT_SPOT ? 3.0f : 1.5f) * species->radius + AT_SPOT;
    bool is_there = length3(way) < near;
    float speed = is_there ? 0.0f : min(species->cruise, 0.25f * length3(way) * species->turn);
    way = unit3(way) * FLIGHT_URGE;
    global tg_intent *intent = w->intents + sorted;
    intent->urge = (tg_float3){way.x, way.y, way.z};
    intent->speed = (ushort)round1(speed * species->velocity_per_metre);
    return is_there && !is_joining_line(w, me) ? TG_STAYS : TG_NEARS;
}

// For each sorted agent. `extra` is the stamp of the doors that are shut.
kernel void plan_moves(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint sorted = get_global_id(0);
    if (sorted >= sorted_count(w)) return;
    global tg_resident *me = sorted_residents + sorted;
    Agent agent = {load_sorted_body(w, sorted), unpack_mind(load_quad(sorted_minds + sorted))};
    global const tg_routine *routine = routine_of(w, &agent.body);
    settle_spots(w, sorted, &agent, routine, me);
    if (agent.body.state == TG_STATE_GONE) return;
    me->move = (uchar)(me->room ? plan_walk(w, sorted, &agent, me, extra)
                                : plan_flight(w, sorted, &agent.body, me));
    note_arrival(w, me, me->move == TG_STAYS);
    if (routine && me->flags & TG_KEEPS_DAY) {
        uint state = state_of_day(w, routine, agent.body.state, me);
        if (state != agent.body.state) {
            lives[sorted].state = (uchar)state;
            lives[sorted].entered = tick + 1;
            show_state(w, sorted, state);
        }
    }
    copy_resident(residents + sorted, me);
}

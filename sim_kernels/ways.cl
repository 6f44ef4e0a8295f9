// Chooses a walker's way through a town, an opening at a time. The labels give true lengths within
// a building and among the streets, and entrances join the two.

#define NARROW_HALF_WIDTH 1.3f // in an opening narrower than this, those in company keep right
#define LANE_SLANT 0.1f        // the most that it leaves its line to keep clear of a corner
enum { RETHINK_TICKS = 16 };   // within which all have heard of a door that opened or shut

typedef struct {
    uint bound; // as in a resident, or 0 if there is none
    int3 point;
} Goal;

typedef struct {
    uint way, length;
} Choice;

INLINE bool is_opening(uint way) {
    return way && way < TG_WAY_DIRECT;
}

INLINE uint2 entrances_of(const World *w, uint building) {
    global const uint *starts = ATLAS_PART(w, const uint, entrance_starts) + building;
    return (uint2)(starts[-1], starts[0]);
}

// As its building has it.
INLINE global const tg_opening *entrance_at(const World *w, uint index) {
    return opening_at(w, ATLAS_PART(w, const uint, entrances)[index]);
}

INLINE uint joined(uint a, uint b) {
    return min(a + b, (uint)FAR);
}

// From one side of an entrance, to a goal on that side.
SELDOM uint length_within(const World *w, global const tg_opening *from, Goal goal) {
    global const tg_room *room = room_at(w, goal.bound - 1);
    bool is_there = opening_at(w, from->twin)->far_room == goal.bound - 1 && !from->is_shut;
    uint least = is_there ? length_across(w, room, INT3(from->middle), goal.point) : FAR;
    global const tg_opening *last = opening_at(w, room->first_opening);
    for (uint left = least == FAR ? room->passages : 0; left; left--, last++)
        least = min(least, joined(length_between(w, from->node, last->node),
                                  length_across(w, room, INT3(last->middle), goal.point)));
    return least;
}

// From the street's side of an entrance.
INLINE uint length_from_street(const World *w, global const tg_opening *from, Goal goal) {
    if (goal.bound & TG_OUT_OF) return 0;
    uint building = room_at(w, goal.bound - 1)->building, least = FAR;
    if (!building) return length_within(w, from, goal);
    for (uint2 run = entrances_of(w, building); run.x < run.y; run.x++) {
        global const tg_opening *entrance = entrance_at(w, run.x);
        uint outside = length_between(w, from->node, opening_at(w, entrance->twin)->node);
        least = min(least, joined(outside, length_within(w, entrance, goal)));
    }
    return least;
}

// Weighs each way out of a room to a node, from which `rest` is left to go.
SELDOM Choice weigh_ways(const World *w, global const tg_room *room, int3 from, uint node,
                         uint rest, Choice best) {
    for (uint i = 0; rest < FAR && i < room->openings; i++) {
        global const tg_opening *opening = opening_at(w, room->first_opening + i);
        if (opening->is_shut || (i >= room->passages && opening->node != node)) continue;
        uint length = joined(length_across(w, room, from, INT3(opening->middle)), rest);
        if (length < best.length) length = joined(length, length_between(w, opening->node, node));
        if (length < best.length) best = (Choice){room->first_opening + i + 1, length};
    }
    return best;
}

// It leaves a building only if its goal cannot be reached from within.
SELDOM uint choose_way(const World *w, uint room_index, int3 from, Goal goal) {
    global const tg_room *room = room_at(w, room_index);
    bool leaves = goal.bound & TG_OUT_OF;
    global const tg_room *there = leaves ? room : room_at(w, goal.bound - 1);
    if (leaves ? !room->building
               : there == room && part_of_room(room, from) == part_of_room(room, goal.point))
        return TG_WAY_DIRECT;
    Choice best = {TG_WAY_BARRED, FAR};
    global const tg_opening *last = opening_at(w, there->first_opening);
    for (uint left = !leaves && there->building == room->building ? there->passages : 0; left;
         left--, last++)
        best = weigh_ways(w, room, from, last->node,
                          length_across(w, there, INT3(last->middle), goal.point), best);
    uint building = room->building ? room->building : there->building;
    uint2 run = building && best.length == FAR ? entrances_of(w, building) : (uint2)(0);
    for (; run.x < run.y; run.x++) {
        global const tg_opening *inner = entrance_at(w, run.x), *outer = opening_at(w, inner->twin);
        uint rest =
            room->building ? length_from_street(w, outer, goal) : length_within(w, inner, goal);
        best = weigh_ways(w, room, from, room->building ? inner->node : outer->node, rest, best);
    }
    return best.way;
}

// How far to the right of an opening's middle a point is, for one who goes out by it.
INLINE float offset_in(const World *w, global const tg_opening *opening, int3 point) {
    return cross2(outwards_of(opening->side), way_between(w, INT3(opening->middle), point));
}

INLINE int3 point_in(const World *w, global const tg_opening *opening, float offset) {
    return moved_by(w, INT3(opening->middle),
                    level3(right_of(outwards_of(opening->side)) * offset));
}

// How far from an opening's middle a body can pass.
INLINE float leeway_in(const World *w, const tg_vertex *body, global const tg_opening *opening) {
    return max(opening->half_width - species_of(w, body)->radius - 2.0f * HALF_WALL, 0.0f);
}

INLINE int3 right_lane_of(const World *w, const tg_vertex *body, global const tg_opening *opening) {
    return point_in(w, opening, min(0.7f * leeway_in(w, body, opening), 0.35f));
}

// Where the straight line to what comes after passes through an opening. Each keeps its own
// distance from corners, so that a stream fills a street.
INLINE int3 aim_through(const World *w, const tg_vertex *body, global const tg_resident *me,
                        Goal goal) {
    global const tg_opening *next = opening_at(w, me->next - 1);
    float free = leeway_in(w, body, next);
    int3 position = INT3(body->position), beyond = goal.bound & TG_OUT_OF ? position : goal.point;
    if (is_opening(me->after)) {
        global const tg_opening *after = opening_at(w, me->after - 1);
        beyond =
            point_in(w, after,
                     between(offset_in(w, after, position), -after->half_width, after->half_width));
    }
    float2 outwards = outwards_of(next->side);
    float before = fabs(dot2(way_between(w, position, INT3(next->middle)), outwards));
    float behind = fabs(dot2(way_between(w, INT3(next->middle), beyond), outwards));
    float here = offset_in(w, next, position);
    float offset =
        here + (offset_in(w, next, beyond) - here) * before * reciprocal(before + behind);
    float shyness = fabs(jitter(random_bits(w, body->id, 0, FOR_PACE)).z);
    if (next->half_width >= NARROW_HALF_WIDTH)
        free -= min(0.9f * shyness * free, LANE_SLANT * before + 0.3f);
    return point_in(w, next, between(offset, -free, free));
}

INLINE void set_aim(global tg_resident *me, int3 point) {
    me->aim_x = point.x;
    me->aim_z = point.z;
}

// Returns the move. The way is chosen two openings ahead, and only when something has changed.
INLINE uint find_way(const World *w, const tg_vertex *body, global tg_resident *me, Goal goal,
                     uint doors) {
    bool cannot_wait = is_opening(me->next) && (!me->after || opening_at(w, me->next - 1)->is_shut);
    bool rethinks =
        me->doors != doors && (cannot_wait || (w->tick + body->id) % RETHINK_TICKS == 0);
    uint part = goal.bound & TG_OUT_OF ? 0 : part_of_room(room_at(w, goal.bound - 1), goal.point);
    if (me->bound != goal.bound || me->part != part || rethinks) me->next = 0;
    me->part = part;
    while (!me->next || (is_opening(me->next) && !me->after)) {
        global const tg_opening *next = me->next ? opening_at(w, me->next - 1) : 0;
        uint way = choose_way(w, next ? next->far_room : me->room - 1,
                              next ? INT3(next->middle) : INT3(body->position), goal);
        me->after = next ? way : 0;
        if (next) {
            set_aim(me, aim_through(w, body, me, goal));
        } else {
            me->next = way;
            me->bound = goal.bound;
            me->doors = doors;
        }
    }
    if (me->next == TG_WAY_DIRECT) set_aim(me, goal.point);
    return me->next == TG_WAY_BARRED ? TG_WAITS : me->next == TG_WAY_DIRECT ? TG_NEARS : TG_PASSES;
}

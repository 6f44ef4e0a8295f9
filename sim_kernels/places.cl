// Finds spots and queues for them. Wishing only reads who holds what, and granting only writes it.

#define FIRST_SEARCH 20.0f  // metres
#define SEARCH_SPEED 200.0f // metres a second by which a search widens
#define LINGERING 2.0f   // seconds of seeking, after which another may take the spot that it is at
#define QUEUE_REACH 4.0f // metres from a line's end, within which it joins
enum { SPOTS_TRIED = 16, SUITE_SPOTS_TRIED = 128 }; // in a tick

INLINE uint first_of_place(const World *w, uint spot) {
    return spot - spot_at(w, spot)->index;
}

INLINE uint end_of_line(const World *w, uint spot) {
    return first_of_place(w, spot) + spot_at(w, spot)->capacity + kind_of_spot(w, spot)->queue - 1;
}

INLINE bool is_joining_line(const World *w, global const tg_resident *me) {
    return !(me->flags & TG_HOLDS_SPOT) && kind_of_spot(w, me->spot - 1)->queue;
}

// A place with a queue will do while its line has room.
INLINE bool will_do(const World *w, uint spot, uint id) {
    uint holder = w->holders[kind_of_spot(w, spot)->queue ? end_of_line(w, spot) : spot];
    return !holder || holder == id;
}

// These three give a spot from 1, or 0.

INLINE uint try_suite(const World *w, global const tg_room *room, uint kind, uint id, uint bits) {
    uint found = 0, start = mul_hi(bits, room->suite_spots);
    for (uint i = 0; !found && i < min(room->suite_spots, (uint)SUITE_SPOTS_TRIED); i++) {
        uint spot = room->suite_first + (start + i) % room->suite_spots;
        global const tg_spot *tried = spot_at(w, spot);
        if (tried->kind == kind && tried->index < tried->capacity && will_do(w, spot, id))
            found = spot + 1;
    }
    return found;
}

// A few spots that lie together, in one row of squares.
INLINE uint try_near(const World *w, int3 centre, int range, uint kind, uint id, uint bits) {
    global const tg_squares *plan = &w->atlas->spot_squares;
    int2 low = square_under(plan, centre.xz - range), high = square_under(plan, centre.xz + range);
    uint row = kind * plan->rows + low.y + mul_hi(scramble(bits), (uint)(high.y - low.y + 1));
    uint2 run = run_of_squares(w, plan, row, low.x, high.x);
    uint found = 0, count = run.y - run.x, start = mul_hi(bits, count);
    float metres = (float)range * w->rules->metres_per_unit;
    for (uint i = 0; !found && i < min(count, (uint)SPOTS_TRIED); i++) {
        uint spot = ATLAS_PART(w, const uint, spot_squares.items)[run.x + (start + i) % count];
        float2 way = way_between(w, centre, INT3(spot_at(w, spot)->position));
        if (dot2(way, way) <= metres * metres && will_do(w, spot, id)) found = spot + 1;
    }
    return found;
}

INLINE uint seek_spot(const World *w, const tg_vertex *body, global const tg_resident *me,
                      global const tg_activity *activity) {
    uint kind = activity->place - 1u, kept = w->atlas->kinds[kind].kept;
    if (kept && me->kept[kept - 1]) return me->kept[kept - 1];
    uint own = activity->near ? me->kept[activity->near - 1] : 0;
    uint bits = random_bits(w, body->id, w->tick, FOR_SEARCH);
    if (!activity->range) {
        uint room = own ? spot_at(w, own - 1)->room + 1 : me->room;
        return room ? try_suite(w, room_at(w, room - 1), kind, body->id, bits) : 0;
    }
    float metres =
        FIRST_SEARCH + (float)(w->tick - me->since) * w->rules->seconds_per_tick * SEARCH_SPEED;
    int range = min((int)min(metres * w->rules->units_per_metre, 0x1p30f), activity->range);
    int3 centre = own ? INT3(spot_at(w, own - 1)->position) : INT3(body->position);
    return try_near(w, centre, range, kind, body->id, bits);
}

// One in line moves up, and a newcomer goes behind the last. So they are served in order.
INLINE uint next_in_line(const World *w, const tg_vertex *body, global const tg_resident *me) {
    uint first = first_of_place(w, me->spot - 1), line = first + spot_at(w, first)->capacity;
    uint ahead = me->spot - 1, end = end_of_line(w, first);
    if (!(me->flags & TG_HOLDS_SPOT)) {
        float2 way = way_between(w, INT3(body->position), INT3(spot_at(w, end)->position));
        if ((me->room && me->room != spot_at(w, end)->room + 1) || length2(way) > QUEUE_REACH ||
            w->holders[end])
            return 0;
        for (ahead = end; ahead > line && !w->holders[ahead - 1];) ahead--;
        if (ahead > line) return ahead + 1;
    }
    if (ahead > line) return w->holders[ahead - 1] ? 0 : ahead;
    uint found = 0;
    for (uint spot = first; ahead == line && !found && spot < line; spot++)
        if (!w->holders[spot]) found = spot + 1;
    return found || me->flags & TG_HOLDS_SPOT ? found : line + 1;
}

// The place of a queue is chosen without being claimed.
INLINE bool only_chooses(const World *w, global const tg_resident *me) {
    return me->flags & TG_SEEKS_SPOT && kind_of_spot(w, me->wish - 1)->queue;
}

// For each sorted agent.
kernel void wish_for_spots(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint sorted = get_global_id(0);
    if (sorted >= sorted_count(w)) return;
    copy_resident(sorted_residents + sorted, residents + origins[sorted]);
    global tg_resident *me = sorted_residents + sorted;
    tg_vertex body = load_sorted_body(w, sorted);
    global const tg_routine *routine = routine_of(w, &body);
    if (me->spot && !(me->flags & TG_HOLDS_SPOT) && !is_joining_line(w, me) &&
        holders[me->spot - 1])
        leave_spot(w, me);
    // A new agent comes with a wish, and its day begins in the next tick.
    if (routine && !me->wish && body.state != TG_STATE_GONE) {
        keep_day(w, routine, body.id, lives[sorted].state, me);
        global const tg_activity *activity = activity_of(routine, me);
        if (sorted_minds[sorted].goal || !(me->flags & TG_KEEPS_DAY)) return;
        if (me->flags & TG_SEEKS_SPOT)
            me->wish = activity->place ? seek_spot(w, &body, me, activity) : 0;
        else if (me->spot && kind_of_spot(w, me->spot - 1)->queue)
            me->wish = next_in_line(w, &body, me);
    }
    if (!me->wish || only_chooses(w, me)) return;
    if (!holders[me->wish - 1])
        contend(w, sorted, bids + me->wish - 1);
    else if (holders[me->wish - 1] != body.id)
        me->wish = 0;
}

// The winner leaves the bid empty for the next tick.
INLINE void grant_wish(const World *w, uint sorted, uint id, global tg_resident *me) {
    uint spot = me->wish;
    bool chooses = only_chooses(w, me), is_here = spot == me->spot && me->flags & TG_HOLDS_SPOT;
    me->wish = 0;
    if (!chooses && !is_here && !is_own_spot(w, me, spot) &&
        atomic_cmpxchg(w->bids + spot - 1, sorted + 1, 0) != sorted + 1)
        return;
    if (chooses || !is_here) leave_spot(w, me);
    me->spot = spot;
    me->since = w->tick;
    me->flags &= ~TG_SEEKS_SPOT;
    if (chooses) return;
    me->flags |= TG_HOLDS_SPOT;
    w->holders[spot - 1] = id;
    uint kept = kind_of_spot(w, spot - 1)->kept;
    if (kept) me->kept[kept - 1] = spot;
}

INLINE void settle_spots(const World *w, uint sorted, const Agent *agent,
                         global const tg_routine *routine, global tg_resident *me) {
    bool is_spawned = me->wish && !(me->flags & TG_KEEPS_DAY);
    if (me->wish) grant_wish(w, sorted, agent->body.id, me);
    if (agent->body.state == TG_STATE_GONE ||
        (agent->mind.goal && goal_of(w, &agent->mind)->flags & TG_ORDER_REMOVES)) {
        give_up_spots(w, me);
        begin_seeking(w, me);
    } else if (routine && !(me->flags & TG_KEEPS_DAY)) {
        if (!is_spawned) leave_spot(w, me);
    } else if (agent->mind.goal) {
        leave_spot(w, me);
        begin_seeking(w, me);
    } else if (routine && me->flags & TG_SEEKS_SPOT) {
        // Until it finds its next spot it keeps the last, unless others wait for that.
        bool needs_none = !activity_of(routine, me)->place;
        if (needs_none || (me->spot && kind_of_spot(w, me->spot - 1)->queue)) leave_spot(w, me);
        if (needs_none) me->flags &= ~TG_SEEKS_SPOT;
        // Or two who each want the other's would wait for ever.
        if ((float)(w->tick - me->since) > LINGERING * w->rules->ticks_per_second) let_go(w, me);
    }
}

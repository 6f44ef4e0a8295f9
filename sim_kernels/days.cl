// Moves an agent through the activities of its schedule.

enum { CLOCK_TICKS = 8 }; // between looks at the clock

// Null if it has none.
INLINE global const tg_routine *routine_of(const World *w, const tg_vertex *body) {
    uint first = w->atlas->first_routines[body->species];
    if (!first) return 0;
    global const tg_routine *routine = w->atlas->routines + first - 1;
    for (uint lot = random_bits(w, body->id, 0, TG_FOR_ROUTINE); lot > routine->last_lot;)
        routine++;
    return routine;
}

INLINE global const tg_activity *activity_of(global const tg_routine *routine,
                                             global const tg_resident *me) {
    return routine->activities + (me->due + me->lead) % routine->activity_count;
}

// The last that has begun, or else the last of the day before.
INLINE uint activity_due(const World *w, global const tg_routine *routine, uint id) {
    uint now = time_of_day(w) - routine->dawn, begun = 0;
    for (uint i = 0; i == begun && i < routine->activity_count; i++) {
        global const tg_activity *activity = routine->activities + i;
        begun +=
            activity->start + mul_hi(random_bits(w, id, i, TG_FOR_HOUR), activity->spread) <= now;
    }
    return (begun ? begun : routine->activity_count) - 1;
}

INLINE bool is_in_line(const World *w, global const tg_resident *me) {
    return me->spot && spot_at(w, me->spot - 1)->index >= spot_at(w, me->spot - 1)->capacity;
}

INLINE bool has_stayed(const World *w, global const tg_routine *routine,
                       global const tg_resident *me) {
    global const tg_activity *activity = activity_of(routine, me);
    bool is_there = !activity->place || (me->flags & TG_AT_SPOT && !is_in_line(w, me));
    return activity->stay && is_there && !(me->flags & TG_SEEKS_SPOT) &&
           w->tick - me->since >= activity->stay && me->lead + 1u < routine->activity_count;
}

INLINE void begin_seeking(const World *w, global tg_resident *me) {
    me->flags = (me->flags | TG_SEEKS_SPOT) & ~TG_HAS_BEGUN;
    me->since = w->tick;
}

// One who has left an activity early is not called back to it by the clock.
INLINE void keep_day(const World *w, global const tg_routine *routine, uint id, uint state,
                     global tg_resident *me) {
    if (!(routine->states >> state & 1)) {
        me->flags &= ~(TG_KEEPS_DAY | TG_SEEKS_SPOT);
        return;
    }
    bool is_new = !(me->flags & TG_KEEPS_DAY);
    if (is_new || w->tick % CLOCK_TICKS == 0) {
        uint due = activity_due(w, routine, id), count = routine->activity_count;
        uint steps = is_new ? UINT_MAX : (due + count - me->due % count) % count;
        is_new = steps > me->lead;
        me->lead = is_new ? 0 : (uchar)(me->lead - steps);
        me->due = (uchar)due;
    }
    if (!is_new && !has_stayed(w, routine, me)) return;
    me->lead += !is_new;
    me->flags = (me->flags | TG_KEEPS_DAY) & ~TG_KNOWS_BARRED;
    begin_seeking(w, me);
}

// It travels until it is at its spot, unless that is in the building where it already is.
INLINE uint state_of_day(const World *w, global const tg_routine *routine, uint state,
                         global tg_resident *me) {
    global const tg_activity *activity = activity_of(routine, me);
    if (me->flags & TG_SEEKS_SPOT) return state;
    if (!me->spot || me->flags & TG_AT_SPOT) me->flags |= TG_HAS_BEGUN;
    if (me->flags & TG_HAS_BEGUN) return activity->state;
    uint room = spot_at(w, me->spot - 1)->room, building = room_at(w, room)->building;
    bool is_close = me->room && (me->room == room + 1 ||
                                 (building && building == room_at(w, me->room - 1)->building));
    if (!is_close || state == routine->travel_state) return routine->travel_state;
    return kind_of_spot(w, me->spot - 1)->pose == TG_LIE ? state : activity->state;
}

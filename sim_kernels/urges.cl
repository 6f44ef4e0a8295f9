// The urges of rules. Each adds a vector that is about as long as its weight.

#define WHIM_GAIN 0.15f
#define LONGEST_LEAD 1.5f // seconds by which a pursuer aims ahead
#define ONWARDS 1e-3f     // so that a walker with no reason to turn still walks

INLINE void urge_speed(TERM) {
    me->speed = term_at(me->w, index)->least;
}

INLINE void urge_wander(TERM) {
    OPEN_TERM(term);
    // Offset by id, so that a herd does not change its mind all at once.
    float3 whim = jitter(own_bits(me, (me->w->tick + (scramble(me->id) >> 1)) / term->low, index));
    if (own_species(me)->walks) whim = level3(right_of(me->forward.xz) * whim.x);
    me->urge += whim * (term->weight * WHIM_GAIN);
}

INLINE void urge_seek_agents(TERM) {
    OPEN_TERM(term);
    uint nearest = nearest_agent(me, term);
    if (nearest == TG_NONE) return;
    float3 way = way_to_agent(me, nearest);
    if (dot3(way, way) > term->within * term->within) me->urge += unit3(way) * term->weight;
}

INLINE void urge_pursue_agents(TERM) {
    OPEN_TERM(term);
    uint nearest = nearest_agent(me, term);
    if (nearest == TG_NONE) return;
    float3 way = way_to_agent(me, nearest);
    float ticks = min(length3(way) * reciprocal(own_species(me)->sprint),
                      LONGEST_LEAD * me->w->rules->ticks_per_second);
    way += on_own_plane(me, sorted_velocity(me->w, nearest)) * ticks;
    me->urge += unit3(way) * term->weight;
}

INLINE void urge_flee_agents(TERM) {
    OPEN_TERM(term);
    int3 escape = noted(me, find_escape(me->w, term, me->sorted, me->position)).escape;
    me->urge += unit3(on_own_plane(me, convert_float3(escape))) * term->weight;
}

INLINE void urge_seek_place(TERM) {
    OPEN_TERM(term);
    if (place_exists(me->w, term) && !is_within_of_place(me, term, term->within))
        me->urge += unit3(way_to_place(me, term)) * term->weight;
}

INLINE void urge_flee_place(TERM) {
    OPEN_TERM(term);
    if (place_exists(me->w, term) &&
        (term->range == 0.0f || is_within_of_place(me, term, term->range)))
        me->urge += unit3(me->forward * 1e-6f - way_to_place(me, term)) * term->weight;
}

// Anticlockwise from above, or the other way for a negative weight.
INLINE void urge_circle_place(TERM) {
    OPEN_TERM(term);
    if (!place_exists(me->w, term)) return;
    float2 way = way_to_place(me, term).xz;
    float outside = between(2.0f * (length2(way) * reciprocal(term->range) - 1.0f), -1.0f, 2.0f);
    way = unit2(way);
    me->urge += level3(unit2(right_of(way) * term->weight + way * (outside * fabs(term->weight))) *
                       fabs(term->weight));
}

INLINE void urge_go_place(TERM) {
    OPEN_TERM(term);
    if (!own_species(me)->walks)
        urge_seek_place(me, index, variable);
    else if (place_exists(me->w, term) && !is_within_of_place(me, term, term->within))
        me->place = term->place;
}

// How much more there is on one side of a point than on the other.
SELDOM float2 feel_across(const World *w, uint field, int3 position, float2 ahead, float2 aside) {
    float more = field_at(w, field, moved_by(w, position, level3(ahead + aside)));
    float less = field_at(w, field, moved_by(w, position, level3(ahead - aside)));
    return (float2)(more - less, more + less);
}

INLINE void urge_gradient_field(TERM) {
    OPEN_TERM(term);
    float2 east = (float2)(term->range, 0.0f), none = (float2)(0.0f);
    float2 rise = (float2)(feel_across(me->w, term->subject, me->position, none, east).x,
                           feel_across(me->w, term->subject, me->position, none, east.yx).x);
    me->urge += level3(rise * (term->weight * reciprocal(length2(rise) + term->least + 1e-9f)));
}

// Weber's law, as Perna and others (2012) found that ants steer.
INLINE void urge_trail_field(TERM) {
    OPEN_TERM(term);
    float2 course = unit2(me->forward.xz), right = right_of(course);
    float2 felt =
        feel_across(me->w, term->subject, me->position, course * (term->range * term->cosine),
                    right * (term->range * term->sine));
    float turn = felt.x * reciprocal(felt.y + term->least + 1e-9f);
    me->urge += level3(right * (turn * term->weight) + course * ONWARDS);
}

INLINE void urge_altitude(TERM) {
    OPEN_TERM(term);
    int3 below = (int3)(me->position.x, ground_height(me->w, me->position), me->position.z);
    float height = metres_between(me->w, below, me->position).y;
    float miss = between(height, term->least, term->most) - height;
    float leeway = 0.25f * (term->most - term->least) + 4.0f * own_species(me)->radius;
    me->urge.y += between(miss * reciprocal(leeway), -1.0f, 1.0f) * term->weight;
}

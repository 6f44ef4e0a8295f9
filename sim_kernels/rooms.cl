// Keeps a walker inside its room, takes it through openings, and steers it round furniture.

#define NEAR_OPENING 2.0f // metres within which it minds those beyond one
#define LINING_UP 0.5f    // in front of an opening, where one who is not in line with it makes for
#define STEPPING_THROUGH 0.25f
#define FURNITURE_REACH 0.5f // the gap at which it begins to turn
#define WALL_REACH 0.5f
#define DEPTH_WEIGHT                                                                               \
    1e-3f // so that of two openings that overlap, it is nearer the one it is deeper in
enum { MOST_STEPS = 16 };

// Metres to each wall: west and north, and then east and south.
INLINE float4 gaps_in(const World *w, global const tg_room *room, int3 position) {
    return convert_float4((int4)(position.x - room->x0, position.z - room->z0,
                                 room->x1 - position.x, room->z1 - position.z)) *
           w->rules->metres_per_unit;
}

INLINE float gap_to(float4 gaps, uint side) {
    return side == TG_WEST ? gaps.x : side == TG_NORTH ? gaps.y : side == TG_EAST ? gaps.z : gaps.w;
}

// The two nearest that are open, each from 1, or 0.
INLINE uint2 nearest_openings(const World *w, global const tg_room *room, int3 position,
                              float reach) {
    float4 gaps = gaps_in(w, room, position);
    uint2 nearest = (uint2)(0);
    float2 least = (float2)(reach);
    bool is_clear = min(min(gaps.x, gaps.y), min(gaps.z, gaps.w)) >= reach;
    for (uint i = room->first_opening, end = is_clear ? 0 : i + room->openings; i < end; i++) {
        global const tg_opening *opening = opening_at(w, i);
        float aside = fabs(offset_in(w, opening, position)) - opening->half_width;
        float distance = max(gap_to(gaps, opening->side), 0.0f) + max(aside, aside * DEPTH_WEIGHT);
        if (opening->is_shut || distance >= least.y) continue;
        bool is_first = distance < least.x;
        nearest = is_first ? (uint2)(i + 1, nearest.x) : (uint2)(nearest.x, i + 1);
        least = is_first ? (float2)(distance, least.x) : (float2)(least.x, distance);
    }
    return nearest;
}

// The one of the two that is in this wall and in line with the point, or 0.
INLINE uint opening_before(const World *w, uint2 near, uint side, int3 point) {
    uint found = 0;
    for (uint i = 0; i < 2; i++) {
        uint way = i ? near.x : near.y;
        global const tg_opening *opening = opening_at(w, way ? way - 1 : 0);
        if (way && opening->side == side &&
            fabs(offset_in(w, opening, point)) <= opening->half_width)
            found = way;
    }
    return found;
}

INLINE int3 clear_of_jambs(const World *w, global const tg_opening *opening, int3 point,
                           float margin) {
    float end = offset_in(w, opening, point) < 0.0f ? -opening->half_width : opening->half_width;
    float2 away = way_between(w, point_in(w, opening, end), point);
    float depth = min(margin, 0.8f * opening->half_width) - length2(away);
    return depth > 0.0f ? moved_by(w, point, level3(unit2(away) * depth)) : point;
}

// One that a door shut on can leave it, and go no deeper.
INLINE int3 clear_of_bars(const World *w, global const tg_room *room, int3 from, int3 to,
                          float radius) {
    if (!room->bar) return to;
    float metres = (float)(room->bar >> TG_BAR_SHIFT) * 0.01f + radius;
    int margin = (int)min(metres * w->rules->units_per_metre, 0x1p29f);
    int before = along_bars(room, from), after = along_bars(room, to);
    uint part = part_of_room(room, from);
    if (part > 0)
        after = max(after, min((part == 1 ? room->bar_low : room->bar_high) + margin, before));
    if (part < 2)
        after = min(after, max((part == 1 ? room->bar_high : room->bar_low) - margin, before));
    return (room->bar & TG_BAR_AXES) == TG_BAR_IN_X ? (int3)(after, to.y, to.z)
                                                    : (int3)(to.x, to.y, after);
}

typedef struct {
    int3 position;
    uint room, crossed; // the room from 0, and the last opening from 1
    uint crossings;
} Footing;

// For a step that is shorter than its margin.
INLINE Footing step_in_room(const World *w, global const tg_species *species, Footing at,
                            float2 step) {
    global const tg_room *room = room_at(w, at.room);
    float margin = species->radius + HALF_WALL;
    int3 to = clear_of_bars(w, room, at.position, moved_by(w, at.position, level3(step)),
                            species->radius);
    uint2 near = nearest_openings(w, room, to, 2.0f * margin);
    uint crossed = 0;
    for (uint side = TG_NORTH; side <= TG_WEST; side++) {
        float gap = gap_to(gaps_in(w, room, to), side);
        if (gap >= margin) continue;
        uint way = opening_before(w, near, side, to);
        to = way ? clear_of_jambs(w, opening_at(w, way - 1), to, margin)
                 : moved_by(w, to, level3(outwards_of(side) * (gap - margin)));
        if (way && gap_to(gaps_in(w, room, to), side) < 0.0f) crossed = way;
    }
    if (crossed)
        at = (Footing){to, opening_at(w, crossed - 1)->far_room, crossed, at.crossings + 1};
    at.position = inside_bounds(w, onto_floor(room_at(w, at.room), to, 0), 0);
    return at;
}

INLINE Footing walk_through_rooms(const World *w, global const tg_species *species, Footing at,
                                  float2 step) {
    int steps = min((int)(length2(step) * reciprocal(0.5f * species->radius)) + 1, (int)MOST_STEPS);
    step = no_longer_than2(step * reciprocal((float)steps), 0.5f * species->radius);
    for (; steps > 0; steps--) at = step_in_room(w, species, at, step);
    return at;
}

// One who is not in line with an opening first makes for a point in front of it.
INLINE float2 way_to_opening(const World *w, const tg_vertex *body,
                             global const tg_opening *opening, int3 aim) {
    int3 position = INT3(body->position);
    float free = max(opening->half_width - species_of(w, body)->radius, 0.3f * opening->half_width);
    float miss = between(3.0f * (fabs(offset_in(w, opening, position)) - free), 0.0f, 1.0f);
    return way_between(w, position, aim) +
           outwards_of(opening->side) * (STEPPING_THROUGH - (STEPPING_THROUGH + LINING_UP) * miss);
}

// For one with no route to mind walls for it.
INLINE float2 along_walls(const World *w, const Agent *agent, global const tg_room *room,
                          uint2 near, float2 way) {
    int3 position = INT3(agent->body.position);
    float reach = species_of(w, &agent->body)->radius + WALL_REACH;
    for (uint side = TG_NORTH; side <= TG_WEST; side++) {
        float2 outwards = outwards_of(side);
        float into = dot2(way, outwards);
        if (into > 0.0f && gap_to(gaps_in(w, room, position), side) < reach &&
            !opening_before(w, near, side, position))
            way += course_of(&agent->walker) * 1e-2f + right_of(outwards) * 1e-3f -
                   outwards * (into + 2e-2f);
    }
    return unit2(way);
}

INLINE float room_to_swerve(const World *w, const Pedestrian *self, float2 course) {
    const tg_vertex *body = &self->agent->body;
    global const tg_room *room = room_at(w, w->sorted_residents[self->sorted].room - 1);
    float4 gaps = gaps_in(w, room, INT3(body->position)) - 1.5f * species_of(w, body)->radius;
    float4 turn = (float4)(self->way - course, course - self->way);
    return any(gaps<(float4)(HALF_WALL)&turn>(float4)(0.1f)) ? 0.3f : 1.0f;
}

typedef struct {
    float2 nearest, middle; // from the walker
    float gap, reach;       // to its edge, and from its middle to its farthest
} Furniture;

INLINE Furniture furniture_at(const World *w, global const tg_spot *spot, int3 position) {
    global const tg_place_kind *kind = w->atlas->kinds + spot->kind;
    float2 ahead = outwards_of(spot->facing),
           offset = way_between(w, position, INT3(spot->position));
    float2 from = offset + right_of(ahead) * kind->from_right + ahead * kind->from_ahead;
    float2 line = offset + right_of(ahead) * kind->to_right + ahead * kind->to_ahead - from;
    float2 nearest =
        from + line * between(-dot2(from, line) * reciprocal(dot2(line, line)), 0.0f, 1.0f);
    return (Furniture){nearest, from + line * 0.5f, length2(nearest) - kind->radius,
                       0.5f * length2(line) + kind->radius};
}

// Round the nearest piece that is in its way, on the shorter side unless a wall is there.
INLINE float2 skirt_furniture(const World *w, const tg_vertex *body, global const tg_room *room,
                              float2 way, float distance) {
    int3 position = INT3(body->position);
    float radius = species_of(w, body)->radius;
    Furniture found = {.gap = radius + FURNITURE_REACH};
    for (uint i = room->first_spot; i < room->first_spot + room->spots; i++) {
        if (spot_at(w, i)->index >= spot_at(w, i)->capacity) continue;
        Furniture piece = furniture_at(w, spot_at(w, i), position);
        if (piece.gap < min(found.gap, distance) && dot2(way, piece.nearest) > 0.0f) found = piece;
    }
    if (found.reach == 0.0f) return way;
    float side = cross2(way, found.middle) > 0.0f ? -1.0f : 1.0f;
    float2 beside = found.middle + right_of(way) * (side * (found.reach + radius));
    float4 gaps = gaps_in(w, room, moved_by(w, position, level3(beside)));
    float4 towards = (float4)(-right_of(way), right_of(way)) * side;
    if (any((gaps < (float4)(0.0f)) & (towards > (float4)(0.7f)))) side = -side;
    float2 inwards = unit2(found.nearest);
    float closeness = min(1.3f * (1.0f - (found.gap - radius) * (1.0f / FURNITURE_REACH)), 1.0f);
    return unit2(way + (right_of(inwards) * side - inwards) * (dot2(way, inwards) * closeness));
}

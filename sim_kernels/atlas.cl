// Reads a town: its rooms and spots, and who holds those.

#define ATLAS_PART(w, type, part) ((global type *)((global char *)(w)->atlas + (w)->atlas->part))
#define STEP_UP 0.5f // metres by which a point may lie under the floor that it is on
#define HALF_WALL 0.06f

INLINE bool has_residents(const World *w) {
    return HAS_BEHAVIOUR && w->rules->has_residents;
}

INLINE bool walks_in_town(const World *w, global const tg_species *species) {
    return HAS_BEHAVIOUR && w->rules->room_count && walks(species);
}

INLINE global tg_room *room_at(const World *w, uint index) {
    return ATLAS_PART(w, tg_room, rooms) + index;
}

INLINE global tg_opening *opening_at(const World *w, uint index) {
    return ATLAS_PART(w, tg_opening, openings) + index;
}

INLINE global const tg_spot *spot_at(const World *w, uint index) {
    return ATLAS_PART(w, const tg_spot, spots) + index;
}

INLINE global const tg_place_kind *kind_of_spot(const World *w, uint index) {
    return w->atlas->kinds + spot_at(w, index)->kind;
}

INLINE float2 outwards_of(uint side) {
    float sign = side == TG_EAST || side == TG_SOUTH ? 1.0f : -1.0f;
    return side & 1 ? (float2)(sign, 0.0f) : (float2)(0.0f, sign);
}

INLINE bool is_stairs(global const tg_room *room) {
    return room->slope_x != 0.0f || room->slope_z != 0.0f;
}

// The nearest point of its floor that is at least `margin` from its walls, or else its middle.
INLINE int3 onto_floor(global const tg_room *room, int3 position, int margin) {
    int2 least = (int2)(room->x0, room->z0), span = (int2)(room->x1, room->z1) - least;
    int2 inset = min((int2)(margin), span / 2);
    int2 offset = clamp(position.xz, least + inset, least + span - inset) - least;
    float rise = (float)offset.x * room->slope_x + (float)offset.y * room->slope_z;
    return (int3)(least.x + offset.x, max(room->floor + round1(rise), 0), least.y + offset.y);
}

INLINE int2 square_under(global const tg_squares *plan, int2 point) {
    int2 corner = (int2)(plan->x0, plan->z0);
    return min(sub_sat(max(point, corner), corner) >> (int)plan->bits,
               (int2)(plan->columns - 1, plan->rows - 1));
}

// The run of a list's items that lie in one row of squares, between two columns.
INLINE uint2 run_of_squares(const World *w, global const tg_squares *plan, uint row, int first,
                            int last) {
    global const uint *starts =
        (global const uint *)((global const char *)w->atlas + plan->starts) + row * plan->columns;
    return (uint2)(starts[first], starts[last + 1]);
}

typedef struct {
    uint room;     // TG_NONE if there is none near
    float outside; // metres, on the ground plan
} Whereabouts;

// The room that a point is in or over. Failing that, the nearest in `rings` of squares round it.
SELDOM Whereabouts find_room(const World *w, int3 position, int rings) {
    global const tg_squares *plan = &w->atlas->room_squares;
    int2 square = square_under(plan, position.xz), low = max(square - rings, (int2)(0));
    int2 high = min(square + rings, (int2)(plan->columns - 1, plan->rows - 1));
    Whereabouts best = {TG_NONE, MAXFLOAT};
    float least_drop = MAXFLOAT;
    for (int row = low.y; row <= high.y; row++) {
        uint2 run = run_of_squares(w, plan, row, low.x, high.x);
        for (uint i = run.x; i < run.y; i++) {
            uint room = ATLAS_PART(w, const uint, room_squares.items)[i];
            float3 way = metres_between(w, onto_floor(room_at(w, room), position, 0), position);
            float outside = length2(way.xz);
            // Any floor below comes before any above.
            float drop = way.y < -STEP_UP ? 0x1p20f - way.y : fabs(way.y);
            if (outside < best.outside || (outside == best.outside && drop < least_drop)) {
                best = (Whereabouts){room, outside};
                least_drop = drop;
            }
        }
    }
    return best;
}

// Looks beyond the point's own square only if it is in no room.
INLINE Whereabouts find_room_near(const World *w, int3 position, int rings) {
    Whereabouts found = find_room(w, position, 0);
    return found.outside > 0.0f ? find_room(w, position, rings) : found;
}

// Its radius and `more` metres, in position units.
INLINE int clearance_of(const World *w, const tg_vertex *body, float more) {
    return species_of(w, body)->margin + (int)min(more * w->rules->units_per_metre, 0x1p29f);
}

INLINE void copy_resident(global tg_resident *to, global const tg_resident *from) {
    for (uint i = 0; i < sizeof *to / sizeof(uint4); i++)
        ((global uint4 *)to)[i] = ((global const uint4 *)from)[i];
}

INLINE bool is_own_spot(const World *w, global const tg_resident *resident, uint spot) {
    uint kept = kind_of_spot(w, spot - 1)->kept;
    return kept && resident->kept[kept - 1] == spot;
}

// One that it keeps stays its own.
INLINE void let_go(const World *w, global tg_resident *resident) {
    if (!(resident->flags & TG_HOLDS_SPOT) || is_own_spot(w, resident, resident->spot)) return;
    w->holders[resident->spot - 1] = 0;
    resident->flags &= ~TG_HOLDS_SPOT;
}

INLINE void leave_spot(const World *w, global tg_resident *resident) {
    let_go(w, resident);
    resident->flags &= ~(TG_HOLDS_SPOT | TG_AT_SPOT);
    resident->spot = 0;
}

INLINE void give_up_spots(const World *w, global tg_resident *resident) {
    leave_spot(w, resident);
    for (uint i = 0; i < TG_MAX_KEPT_KINDS; i++) {
        if (resident->kept[i]) w->holders[resident->kept[i] - 1] = 0;
        resident->kept[i] = 0;
    }
}

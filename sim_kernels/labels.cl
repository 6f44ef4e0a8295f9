// Keeps the labels of a town's nodes true as doors open and shut. town_layout.h describes them.
// Each field is the least fixed point of its steps, so it is blind to the order of threads.

#define LENGTH_UNITS 64.0f // in a metre
#define STAIR_PACE 0.6f
#define SQUEEZE 0.4f    // metres of gap that a door may leave and still be in the way
#define DOOR_REACH 0.1f // by which it may fall short of a doorway
enum {
    // For each room passed, so that no way goes in at a door and straight out again.
    ROOM_TOLL = 16,
    FAR = 0x3fffffff,
    SPREAD_MARK = 1, // a label holds twice a length, and this once that has been passed on
    // A field of more nodes takes a whole work-group. The first keeps a device full when all are
    // stale, and the second keeps the wait short when few are.
    LANE_FIELD = 256,
    URGENT_LANE_FIELD = 4,
    FRONTIER = 1024,
    LANES_A_ROOM = 4
};

INLINE global const tg_node *node_at(const World *w, uint index) {
    return ATLAS_PART(w, const tg_node, nodes) + index;
}

INLINE uint label_length(global const tg_node *node) {
    return node[1].label - node->label;
}

INLINE int along_bars(global const tg_room *room, int3 point) {
    return (room->bar & TG_BAR_AXES) == TG_BAR_IN_X ? point.x : point.z;
}

// 0 before its bars, 1 between them and 2 beyond.
INLINE uint part_of_room(global const tg_room *room, int3 point) {
    int along = along_bars(room, point);
    return room->bar ? (uint)(along > room->bar_low) + (uint)(along > room->bar_high) : 0;
}

// Between two points of a room.
INLINE uint length_across(const World *w, global const tg_room *room, int3 from, int3 to) {
    if (part_of_room(room, from) != part_of_room(room, to)) return FAR;
    float scale = is_stairs(room) ? LENGTH_UNITS / STAIR_PACE : LENGTH_UNITS;
    return (uint)min(length2(way_between(w, from, to)) * scale, 0x1p28f) + ROOM_TOLL;
}

// The shortest way between two nodes passes some node whose field covers both.
SELDOM uint length_between(const World *w, uint a, uint b) {
    uint shared = min(a, b);
    while (shared != TG_NONE && node_at(w, shared)->end <= max(a, b))
        shared = node_at(w, shared)->up;
    uint count = shared == TG_NONE ? 0 : label_length(node_at(w, shared)), least = FAR;
    global const uint *first = w->labels + node_at(w, a)->label;
    global const uint *second = w->labels + node_at(w, b)->label;
    for (uint i = 0; i < count; i++) least = min(least, (first[i] >> 1) + (second[i] >> 1));
    return least;
}

// --- Fields

typedef struct {
    uint first, end, depth;
} Field;

INLINE Field field_of(const World *w, uint node) {
    return (Field){node, node_at(w, node)->end, label_length(node_at(w, node)) - 1};
}

INLINE volatile global uint *entry_of(const World *w, Field field, uint node) {
    return w->labels + node_at(w, node)->label + field.depth;
}

INLINE void clear_field(const World *w, Field field, uint lane, uint lanes) {
    bool is_shut = opening_at(w, node_at(w, field.first)->opening)->is_shut;
    for (uint node = field.first + lane; node < field.end; node += lanes)
        *entry_of(w, field, node) = node == field.first && !is_shut ? 0 : 2 * FAR + SPREAD_MARK;
}

INLINE bool covers(Field field, uint node) {
    return node - field.first < field.end - field.first;
}

INLINE global const tg_opening *opening_of(const World *w, uint node) {
    return opening_at(w, node_at(w, node)->opening);
}

INLINE bool is_entrance(const World *w, uint node) {
    return opening_at(w, opening_of(w, node)->twin)->node != node;
}

// A node's length on its way across the room on one side of it.
typedef struct {
    global const tg_room *room;
    int3 from;
    uint length, openings;
} Spread;

// No shortest way passes an entrance, so only a field's own node tells those of its room.
INLINE Spread spread_from(const World *w, Field field, uint node, uint side, uint length) {
    global const tg_opening *own = opening_of(w, node), *twin = opening_at(w, own->twin);
    global const tg_room *room = room_at(w, side ? own->far_room : twin->far_room);
    uint openings = node == field.first ? room->openings : room->passages;
    return (Spread){room, INT3(own->middle), length, side && twin->node != node ? 0 : openings};
}

// Returns the node of the room's opening if this brought it nearer, or TG_NONE.
INLINE uint spread_to(const World *w, Field field, const Spread *spread, uint index) {
    global const tg_opening *to = opening_at(w, spread->room->first_opening + index);
    if (to->is_shut || !covers(field, to->node)) return TG_NONE;
    uint sum = spread->length + length_across(w, spread->room, spread->from, INT3(to->middle));
    if (sum >= *entry_of(w, field, to->node) >> 1) return TG_NONE;
    return sum < atomic_min(entry_of(w, field, to->node), 2 * sum) >> 1 ? to->node : TG_NONE;
}

// Once the passages have their lengths, each entrance takes the least from those of its room.
INLINE void reach_entrances(const World *w, Field field, uint lane, uint lanes) {
    for (uint node = field.first + 1 + lane; node < field.end; node += lanes) {
        global const tg_opening *own = opening_of(w, node);
        if (own->is_shut || !is_entrance(w, node)) continue;
        global const tg_room *room = room_at(w, opening_at(w, own->twin)->far_room);
        global const tg_opening *from = opening_at(w, room->first_opening);
        uint least = *entry_of(w, field, node) >> 1;
        for (uint left = room->passages; left; left--, from++)
            if (covers(field, from->node))
                least =
                    min(least, (*entry_of(w, field, from->node) >> 1) +
                                   length_across(w, room, INT3(from->middle), INT3(own->middle)));
        *entry_of(w, field, node) = 2 * least;
    }
}

// For one lane. Returns whether it passed any length on.
INLINE bool spread_field_once(const World *w, Field field) {
    bool has_spread = false;
    for (uint node = field.first; node < field.end; node++) {
        uint entry = *entry_of(w, field, node);
        if (entry & SPREAD_MARK) continue;
        *entry_of(w, field, node) = entry | SPREAD_MARK;
        for (uint side = 0; side < 2; side++) {
            Spread spread = spread_from(w, field, node, side, entry >> 1);
            for (uint i = 0; i < spread.openings; i++) spread_to(w, field, &spread, i);
        }
        has_spread = true;
    }
    return has_spread;
}

// The nodes that came nearer in one round, which the next spreads from. Rounds take turns with the
// lists and their counts.
typedef struct {
    uint nodes[2][FRONTIER], counts[3];
} Frontier;

INLINE void add_to_frontier(local Frontier *frontier, uint round, uint node) {
    uint place = atomic_inc(frontier->counts + round % 3);
    if (place < FRONTIER) frontier->nodes[round % 2][place] = node;
}

// If the list has overflowed, every node spreads.
INLINE void spread_frontier(const World *w, Field field, local Frontier *frontier, uint round) {
    uint count = frontier->counts[round % 3];
    uint items = (count > FRONTIER ? field.end - field.first : count) * 2 * LANES_A_ROOM;
    for (uint item = get_local_id(0); item < items; item += GROUP_SIZE) {
        uint index = item / (2 * LANES_A_ROOM);
        uint node = count > FRONTIER ? field.first + index : frontier->nodes[round % 2][index];
        Spread spread =
            spread_from(w, field, node, item / LANES_A_ROOM % 2, *entry_of(w, field, node) >> 1);
        for (uint i = item % LANES_A_ROOM; i < spread.openings; i += LANES_A_ROOM) {
            uint nearer = spread_to(w, field, &spread, i);
            if (nearer != TG_NONE) add_to_frontier(frontier, round + 1, nearer);
        }
    }
}

// The buffer holds a count, a mark for each node, and then a list of large fields.
INLINE global uint *stale_mark(const World *w, uint node) {
    return w->stale_nodes + 1 + node;
}

INLINE global uint *large_fields(const World *w) {
    return stale_mark(w, w->atlas->node_count);
}

// For each node. `extra` is set if all are stale.
kernel void chart_small_fields(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint node = get_global_id(0);
    if (node >= atlas->node_count || !(extra || *stale_mark(w, node))) return;
    *stale_mark(w, node) = false;
    Field field = field_of(w, node);
    if (field.end - field.first > (extra ? LANE_FIELD : URGENT_LANE_FIELD)) {
        large_fields(w)[atomic_inc(stale_nodes)] = node;
        return;
    }
    clear_field(w, field, 0, 1);
    for (bool has_spread = true; has_spread;) has_spread = spread_field_once(w, field);
    reach_entrances(w, field, 0, 1);
}

kernel void chart_large_fields(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local Frontier frontier;
    uint lane = get_local_id(0), round = 0, job = get_group_id(0), count = stale_nodes[0];
    if (lane < 3) frontier.counts[lane] = 0;
    // One loop serves all its fields, since PoCL miscompiles barriers in loops that nest.
    for (bool is_new = true; job < count; round++) {
        Field field = field_of(w, large_fields(w)[job]);
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        bool is_spread = !is_new && !frontier.counts[round % 3];
        if (lane == 0) frontier.counts[(round + 2) % 3] = 0;
        if (lane == 0 && is_new) add_to_frontier(&frontier, round + 1, field.first);
        if (is_new) clear_field(w, field, lane, GROUP_SIZE);
        spread_frontier(w, field, &frontier, round);
        if (is_spread) reach_entrances(w, field, lane, GROUP_SIZE);
        is_new = is_spread;
        if (is_new) job += get_num_groups(0);
    }
}

// --- Doors

// Marks every field that covers a node.
INLINE void mark_stale(const World *w, uint node) {
    while (node != TG_NONE && !atomic_xchg(stale_mark(w, node), true)) {
        global const tg_node *own = node_at(w, node);
        bool shares_cut = node && own[-1].end == own->end && own[-1].up == own->up;
        node = shares_cut ? node - 1 : own->up;
    }
}

typedef struct {
    float3 least, most; // metres from some point on a floor
} Outline;

INLINE Outline outline_from(const World *w, global const tg_shut_door *door, int3 point) {
    return (Outline){metres_between(w, point, INT3(door->least)),
                     metres_between(w, point, INT3(door->most))};
}

// Whether it stands in the way across a gap round that point, which runs along z or else x.
INLINE bool fills_gap(Outline door, bool runs_along_z, float half_width) {
    float low = runs_along_z ? door.least.z : door.least.x;
    float high = runs_along_z ? door.most.z : door.most.x;
    float needed = max(half_width - SQUEEZE, 0.0f);
    return door.least.y < 1.5f && door.most.y > 0.1f && low <= -needed && high >= needed;
}

INLINE bool is_shut_by(const World *w, global const tg_opening *opening,
                       global const tg_shut_door *shut) {
    Outline door = outline_from(w, shut, INT3(opening->middle));
    bool runs_along_z = opening->side & 1;
    return fills_gap(door, runs_along_z, opening->half_width) &&
           (runs_along_z ? door.least.x : door.least.z) <= DOOR_REACH &&
           (runs_along_z ? door.most.x : door.most.z) >= -DOOR_REACH;
}

// The axis in which a door bars a room. One that reaches an end of it only shuts doorways.
INLINE uint bar_by(const World *w, global const tg_room *room, global const tg_shut_door *shut) {
    int3 middle = onto_floor(room, (int3)(0), INT_MAX);
    float2 reach = way_between(w, (int3)(room->x0, 0, room->z0), middle);
    int3 under = onto_floor(room, INT3(shut->least) / 2 + INT3(shut->most) / 2, 0);
    Outline door = outline_from(w, shut, (int3)(middle.x, under.y, middle.z));
    float2 clear = reach - max(-door.least.xz, door.most.xz);
    if (fills_gap(door, true, reach.y) && clear.x > 0.5f * DOOR_REACH) return TG_BAR_IN_X;
    return fills_gap(door, false, reach.x) && clear.y > 0.5f * DOOR_REACH ? TG_BAR_IN_Z : TG_NO_BAR;
}

INLINE bool is_door(global const tg_shut_door *door) {
    return door->least.x <= door->most.x;
}

// Only the outermost two count, of those that lie as the first does. Returns whether they changed.
INLINE bool update_bar(const World *w, global tg_room *room) {
    uint bar = TG_NO_BAR;
    int low = INT_MAX, high = INT_MIN, reach = 0;
    for (global const tg_shut_door *door = w->shut_doors; is_door(door); door++) {
        uint axis = bar_by(w, room, door);
        if (!axis || (bar && axis != bar)) continue;
        bar = axis;
        int3 halves = (INT3(door->most) - INT3(door->least)) / 2,
             middle = INT3(door->least) + halves;
        low = min(low, axis == TG_BAR_IN_X ? middle.x : middle.z);
        high = max(high, axis == TG_BAR_IN_X ? middle.x : middle.z);
        reach = max(reach, axis == TG_BAR_IN_X ? halves.x : halves.z);
    }
    float centimetres = min((float)reach * w->rules->metres_per_unit * 100.0f, 0x1p13f);
    bar |= round1(centimetres) << TG_BAR_SHIFT;
    bool has_changed =
        bar != room->bar || (bar && (low != room->bar_low || high != room->bar_high));
    room->bar = (ushort)bar;
    room->bar_low = low;
    room->bar_high = high;
    return has_changed;
}

INLINE bool is_near_edit(const World *w, global const tg_room *room, uint count) {
    int reach = (int)min(2.0f * DOOR_REACH * w->rules->units_per_metre, 0x1p29f);
    int2 low = cell_under(w, (int3)(room->x0, 0, room->z0) - reach);
    int2 high = cell_under(w, (int3)(room->x1, 0, room->z1) + reach);
    bool is_near = false;
    for (global const tg_edit *edit = w->edits; edit < w->edits + count; edit++)
        is_near |= edit->x0 <= high.x + 1 && edit->x1 >= low.x && edit->z0 <= high.y + 1 &&
                   edit->z1 >= low.y;
    return is_near;
}

// For each room. `extra` counts the edits, which say where doors have come or gone.
kernel void shut_doorways(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    if (get_global_id(0) >= rules->room_count) return;
    global tg_room *room = room_at(w, get_global_id(0));
    if (!is_near_edit(w, room, extra)) return;
    bool has_changed = update_bar(w, room);
    global tg_opening *opening = opening_at(w, room->first_opening);
    for (uint left = room->openings; left; left--, opening++) {
        bool is_shut = false;
        for (global const tg_shut_door *door = shut_doors; is_door(door); door++)
            is_shut |= is_shut_by(w, opening, door);
        if (has_changed || is_shut != opening->is_shut) mark_stale(w, opening->node);
        opening->is_shut = is_shut;
    }
}

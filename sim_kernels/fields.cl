// A field's update: it takes in what was added, fades and regrows, and then spreads in passes.
// Each kernel has an item for each cell of one field.

enum { SHUT_EAST = 1, SHUT_NORTH = 2 };
enum { FOR_FIELD = -1 }; // apart from the purposes of events, which count upwards

INLINE global const tg_field *field_in(const World *w, uint extra) {
    return w->field_rules->fields + (extra & ((1 << TG_FIELD_PASS_SHIFT) - 1));
}

INLINE int2 column_and_row(uint index, uint columns) {
    uint row = index / columns;
    return (int2)(index - row * columns, row);
}

INLINE int3 middle_of_field_cell(const World *w, global const tg_field *field, int2 at) {
    return moved_by(w, (int3)(0), level3((convert_float2(at) + 0.5f) * field->cell));
}

// Passes go to and fro between two planes, and the last ends in the amounts.
INLINE global uint *plane_before(const World *w, uint passes) {
    return passes % 2 ? other_plane(w, TG_SPARE_AMOUNTS) : w->amounts;
}

// Rounds rates up or down at random, so that even the least has the right mean.
INLINE uint dither(const World *w, uint place, uint purpose) {
    return scramble(place + random_bits(w, purpose, w->tick, FOR_FIELD));
}

INLINE uint share_of(uint amount, uint share, uint rounding) {
    return (uint)(((ulong)amount * share + rounding) >> 32);
}

// A field that conserves keeps what does not fit, until there is room.
INLINE uint take_in_added(const World *w, global const tg_field *field, uint cell, uint amount) {
    ulong added = sum_with_carries(w, lasting_plane(w, TG_ADDED) + cell);
    if (added == 0) return amount;
    uint taken = (uint)min(added, (ulong)(field->most - amount));
    ulong left = field->conserves ? added - taken : 0;
    lasting_plane(w, TG_ADDED)[cell] = (uint)left;
    lasting_plane(w, TG_ADDED_CARRIES)[cell] = (uint)(left >> 32);
    return amount + taken;
}

kernel void settle_field(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    global const tg_field *field = field_in(w, extra);
    if (get_global_id(0) >= field->columns * field->rows) return;
    uint cell = field->first_cell + get_global_id(0), amount = amounts[cell];
    if (field->fade && amount) amount -= share_of(amount, field->fade, dither(w, cell, 0));
    if (field->regrow && amount < other_plane(w, TG_LEVELS)[cell]) {
        uint growth = (uint)((field->regrow + dither(w, cell, 1)) >> 32);
        amount = min(amount + growth, other_plane(w, TG_LEVELS)[cell]);
    }
    plane_before(w, extra >> TG_FIELD_PASS_SHIFT)[cell] = take_in_added(w, field, cell, amount);
}

// What crosses a side towards the cell that has `near`. The cell beyond works out the opposite.
// `tilt` is the difference along the side, which makes a heap round and not a pyramid.
INLINE int inflow(global const tg_field *field, uint near, uint beyond, float tilt, uint rounding) {
    uint difference = max(near, beyond) - min(near, beyond), moving = difference;
    if (field->repose > 0.0f) {
        float across = (float)difference;
        float held = across * field->repose * inverse_root(across * across + tilt * tilt);
        moving = (uint)max(across - held, 0.0f);
    }
    // With a quarter at most through each side, no cell passes the greatest or least round it.
    int flow = min(share_of(moving, field->spread, rounding), difference / 4);
    return beyond > near ? flow : -flow;
}

// The same bits for either order of the two cells that share a side.
INLINE float tilt_along(global const uint *from, uint a, uint b, int back, int on) {
    return ((float)(int)(from[a + on] - from[a + back]) +
            (float)(int)(from[b + on] - from[b + back])) *
           0.25f;
}

kernel void spread_field(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    global const tg_field *field = field_in(w, extra);
    if (get_global_id(0) >= field->columns * field->rows) return;
    uint passes = extra >> TG_FIELD_PASS_SHIFT, cell = field->first_cell + get_global_id(0);
    global const uint *from = plane_before(w, passes + 1), *shut = other_plane(w, TG_SHUT_SIDES);
    // At an edge a cell is its own neighbour, so nothing flows.
    int2 at = column_and_row(get_global_id(0), field->columns);
    int west = at.x > 0 ? -1 : 0, east = at.x + 1 < field->columns ? 1 : 0;
    int south = at.y > 0 ? -(int)field->columns : 0;
    int north = at.y + 1 < field->rows ? field->columns : 0;
    uint own = from[cell], amount = own;
#pragma unroll
    for (int side = 0; side < 4; side++) {
        bool is_along_x = side < 2;
        uint other = cell + (side == 0 ? west : side == 1 ? east : side == 2 ? south : north);
        uint first = min(cell, other), beyond = from[other];
        if (beyond == own || shut[first] & (is_along_x ? SHUT_EAST : SHUT_NORTH)) continue;
        float tilt = 0.0f;
        if (field->repose > 0.0f)
            tilt =
                tilt_along(from, cell, other, is_along_x ? south : west, is_along_x ? north : east);
        amount += inflow(field, own, beyond, tilt, dither(w, 2 * first + is_along_x, 2 + passes));
    }
    plane_before(w, passes)[cell] = amount;
}

// Shuts each side where a wall lies between the middles of two cells.
kernel void chart_field(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    global const tg_field *field = field_in(w, extra);
    if (get_global_id(0) >= field->columns * field->rows) return;
    int2 at = column_and_row(get_global_id(0), field->columns);
    int3 middle = middle_of_field_cell(w, field, at);
    uint shut = SHUT_EAST | SHUT_NORTH;
    if (!(node_word(w, 0, cell_under(w, middle)) & CELL_WALL)) {
        if (way_is_clear(w, 0, middle, middle_of_field_cell(w, field, at + (int2)(1, 0)),
                         CELL_WALL))
            shut ^= SHUT_EAST;
        if (way_is_clear(w, 0, middle, middle_of_field_cell(w, field, at + (int2)(0, 1)),
                         CELL_WALL))
            shut ^= SHUT_NORTH;
    }
    other_plane(w, TG_SHUT_SIDES)[field->first_cell + get_global_id(0)] = shut;
}

// Has an item for each cell round the stroke that `extra` names.
kernel void stroke_field(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    global const tg_field_stroke *stroke = field_strokes + extra;
    global const tg_field *field = field_rules->fields + stroke->field;
    int2 at = column_and_row(get_global_id(0), stroke->x1 - stroke->x0);
    at += (int2)(stroke->x0, stroke->z0);
    if (at.y >= stroke->z1) return;
    uint cell = cell_of_field(field, at);
    int3 middle = middle_of_field_cell(w, field, at);
    if (cell != stroke->middle && !region_holds(w, &stroke->outline, middle, 0.0f, 0.0f)) return;
    long amount = (long)stroke->amount + (stroke->sets ? 0 : amounts[cell]);
    amounts[cell] = (uint)clamp(amount, 0l, (long)field->most);
    if (stroke->sets)
        lasting_plane(w, TG_ADDED)[cell] = lasting_plane(w, TG_ADDED_CARRIES)[cell] = 0;
}

// Has an item for each of the terrain's samples.
kernel void lift_ground(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    global const tg_terrain *terrain = &rules->terrain;
    uint index = get_global_id(0);
    if (index >= terrain->columns * terrain->rows) return;
    int2 at = column_and_row(index, terrain->columns);
    int3 position = round3(level3(convert_float2(at)) * FLOAT3(field_rules->sample_spacing));
    float rise = 0.0f;
    for (uint i = 0; i < field_rules->field_count; i++)
        if (field_rules->fields[i].lift != 0.0f)
            rise += field_at(w, i, position) * field_rules->fields[i].lift;
    int described = other_plane(w, TG_OTHER_PLANES)[index];
    long lifted = (long)described + round1(between(rise, -0x1p30f, 0x1p30f));
    heights[index] =
        (int)clamp(lifted, (long)min(described, 0), (long)max(described, rules->extent.y));
}

// `extra` holds whether this ends a tick in its lowest bit, and above that how many heights last.
kernel void hash_fields(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint totals[2 * TG_HASH_PARTS];
    uint sums[2 * TG_HASH_PARTS] = {0};
    for (uint cell = get_global_id(0); cell < field_rules->cell_count; cell += get_global_size(0)) {
        uint4 words = (uint4)(cell, amounts[cell], lasting_plane(w, TG_ADDED)[cell],
                              lasting_plane(w, TG_ADDED_CARRIES)[cell]);
        if (words.y | words.z | words.w) add_hash(sums, TG_HASH_FIELDS, absorb(0, words));
    }
    for (uint i = get_global_id(0); i < extra >> 1; i += get_global_size(0))
        add_hash(sums, TG_HASH_FIELDS, absorb_pair(1, (uint2)(i, heights[i])));
    hand_in_hashes(w, extra & 1, sums, totals);
}

// A texel holds an amount's four bytes, the least in red.
#ifdef __IMAGE_SUPPORT__
kernel void paint_field(WORLD_PARAMETERS, write_only image2d_t picture) {
    OPEN_WORLD(w);
    global const tg_field *field = field_in(w, extra);
    if (get_global_id(0) >= field->columns * field->rows) return;
    uint amount = amounts[field->first_cell + get_global_id(0)];
    uint4 bytes = (uint4)(amount, amount >> 8, amount >> 16, amount >> 24) & (uint4)(255);
    write_imagef(picture, column_and_row(get_global_id(0), field->columns),
                 convert_float4(bytes) * (1.0f / 255));
}
#else
// Such a device refuses to make the texture, so this is never launched.
kernel void paint_field(WORLD_PARAMETERS) {}
#endif

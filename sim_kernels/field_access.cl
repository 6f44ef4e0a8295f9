// How agents read and change fields, which count from 0 here. Amounts are read during `think`,
// taken during `act`, and claims are cleared during `end_acts`.

INLINE global uint *lasting_plane(const World *w, uint plane) {
    return w->amounts + (size_t)plane * w->field_rules->cell_count;
}

INLINE global uint *other_plane(const World *w, uint plane) {
    return w->field_planes + (size_t)plane * w->field_rules->cell_count;
}

// In 65,536ths of a cell from the corner.
INLINE int2 place_in_field(const World *w, global const tg_field *field, int3 position) {
    int2 inside = clamp(position.xz, (int2)(0), INT3(w->rules->extent).xz);
    return (int2)((int)(inside.x * field->scale >> (TG_FIELD_SCALE_BITS - 16)),
                  (int)(inside.y * field->scale >> (TG_FIELD_SCALE_BITS - 16)));
}

INLINE uint cell_of_field(global const tg_field *field, int2 at) {
    at = clamp(at, (int2)(0), (int2)(field->columns - 1, field->rows - 1));
    return field->first_cell + at.y * field->columns + at.x;
}

// No two fields share an index.
INLINE uint field_cell(const World *w, uint field, int3 position) {
    global const tg_field *own = w->field_rules->fields + field;
    return cell_of_field(own, place_in_field(w, own, position) >> 16);
}

INLINE uint amount_in_cell(const World *w, uint cell) {
    return w->amounts[cell];
}

// Blends the four cells whose middles are nearest, and gives whole units.
INLINE float field_at(const World *w, uint field, int3 position) {
    global const tg_field *own = w->field_rules->fields + field;
    int2 place = place_in_field(w, own, position) - 0x8000, at = place >> 16;
    float2 share = convert_float2(place & 0xffff) * 0x1p-16f;
    float2 west = (float2)((float)w->amounts[cell_of_field(own, at)],
                           (float)w->amounts[cell_of_field(own, at + (int2)(0, 1))]);
    float2 east = (float2)((float)w->amounts[cell_of_field(own, at + (int2)(1, 0))],
                           (float)w->amounts[cell_of_field(own, at + (int2)(1, 1))]);
    float2 rows = west + (east - west) * share.x;
    return (rows.x + (rows.y - rows.x) * share.y) * (1.0f / TG_ONE);
}

// Which thread carries depends on their order, and how many do does not.
INLINE void add_with_carry(const World *w, global uint *sum, uint amount) {
    if (amount && atomic_add(sum, amount) > ~amount) atomic_inc(sum + w->field_rules->cell_count);
}

INLINE ulong sum_with_carries(const World *w, global const uint *sum) {
    return upsample(sum[w->field_rules->cell_count], *sum);
}

INLINE void ask_of_cell(const World *w, uint cell, uint wanted) {
    add_with_carry(w, other_plane(w, TG_ASKED) + cell, wanted);
}

// A lot is never 0, and no two agents have the same.
INLINE void bid_for_cell(const World *w, uint cell, uint lot) {
    atomic_max(other_plane(w, TG_BIDS) + cell, lot);
}

// For one that asked for `wanted` and saw `supply`. A cell with a bid is left to its winner.
INLINE uint take_share(const World *w, uint cell, uint wanted, uint supply) {
    ulong asked = sum_with_carries(w, other_plane(w, TG_ASKED) + cell);
    if (other_plane(w, TG_BIDS)[cell] || asked < wanted) return 0;
    uint share = asked <= supply ? wanted : (uint)((ulong)wanted * supply / asked);
    if (share) atomic_sub(w->amounts + cell, share);
    return share;
}

// Takes all of the amount, or nothing.
INLINE bool take_if_won(const World *w, uint cell, uint lot, uint amount) {
    if (other_plane(w, TG_BIDS)[cell] != lot || w->amounts[cell] < amount) return false;
    w->amounts[cell] -= amount;
    return true;
}

// It shows after the field's next update.
INLINE void add_to_cell(const World *w, uint cell, uint amount) {
    add_with_carry(w, lasting_plane(w, TG_ADDED) + cell, amount);
}

INLINE void clear_claims_on_cell(const World *w, uint cell) {
    atomic_and(other_plane(w, TG_ASKED) + cell, 0);
    atomic_and(other_plane(w, TG_ASKED_CARRIES) + cell, 0);
    atomic_and(other_plane(w, TG_BIDS) + cell, 0);
}

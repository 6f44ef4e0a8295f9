// Answers queries after a step's last tick. It writes only `findings` and `sieves`, which start
// zeroed. Rays are traced first, and then each agent offers itself to the queries near it.

INLINE global const tg_query *query_at(const World *w, uint index) {
    return (global const tg_query *)(w->questions + 1) + index;
}

INLINE global tg_finding *finding_at(const World *w, uint index) {
    return (global tg_finding *)(w->findings + 1) + index;
}

INLINE uint finding_count(const World *w) {
    return w->questions->query_count + w->questions->watch_count;
}

INLINE global tg_resident *found_resident(const World *w, uint index) {
    return (global tg_resident *)finding_at(w, finding_count(w)) + index;
}

INLINE global uint *listed_ids(const World *w) {
    return (global uint *)found_resident(w, has_residents(w) ? finding_count(w) : 0);
}

INLINE global uint *mask_of_square(const World *w, uint square) {
    return (global uint *)(w->sieves + w->questions->query_count) +
           square * w->questions->mask_words;
}

INLINE void mark_squares(const World *w, uint index) {
    global const tg_questions *plan = w->questions;
    global const tg_query *query = query_at(w, index);
    for (uint square = get_local_id(0); square < plan->columns * plan->rows; square += GROUP_SIZE) {
        int2 corner = (int2)(square % plan->columns, square / plan->columns) << plan->square_bits;
        int2 middle = corner + (1 << plan->square_bits) / 2;
        int3 position = (int3)(middle.x, query->outline.anchor.y, middle.y);
        if (region_holds(w, &query->outline, position, 0.0f, plan->reach + query->slack))
            atomic_or(mask_of_square(w, square) + index / 32, 1u << index % 32);
    }
}

// A work-group for each query.
kernel void open_queries(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint nearest, first_thing;
    uint index = get_group_id(0);
    global const tg_query *query = query_at(w, index);
    if (get_local_id(0) == 0) nearest = first_thing = TG_NONE;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (query->kind != TG_SIGHT) mark_squares(w, index);
    Hit hit = {MAXFLOAT, TG_HIT_NOTHING};
    if (query->kind == TG_PICK || query->kind == TG_SIGHT) hit = trace_ray(w, query);
    atomic_min(&nearest, as_uint(hit.distance));
    barrier(CLK_LOCAL_MEM_FENCE);
    if (as_uint(hit.distance) == nearest) atomic_min(&first_thing, hit.thing);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) != 0) return;
    finding_at(w, index)->distance = nearest;
    finding_at(w, index)->thing = first_thing;
}

INLINE void report_agent(const World *w, uint slot, global tg_finding *finding) {
    global uint4 *quads = (global uint4 *)finding;
    quads[0] = load_place(w, slot);
    quads[1] = load_pose(w, slot);
    quads[2] = load_quad(w->minds + slot);
    for (uint i = 0; HAS_BEHAVIOUR && i < TG_MAX_VARIABLES; i++)
        finding->variables[i] = w->lives[slot].variables[i];
    if (has_residents(w))
        copy_resident(found_resident(w, finding - finding_at(w, 0)), w->residents + slot);
}

INLINE void report_if_watched(const World *w, uint slot, uint id) {
    global const uint *ids = (global const uint *)query_at(w, w->questions->query_count);
    uint low = 0, high = w->questions->watch_count;
    while (low < high) {
        uint middle = (low + high) / 2;
        if (ids[middle] == id)
            report_agent(w, slot, finding_at(w, w->questions->query_count + middle));
        if (ids[middle] < id)
            low = middle + 1;
        else
            high = middle;
    }
}

// The first pass finds the least distance, and the last the least id at that distance.
INLINE void offer_to_pick(const World *w, uint pass, uint index, uint slot, const tg_vertex *body) {
    float distance = distance_to_body(w, &query_at(w, index)->ray, body);
    if (distance == MAXFLOAT) return;
    global uint *nearest = &finding_at(w, index)->distance;
    if (pass == TG_PASS_COUNT) atomic_min(nearest, as_uint(distance));
    if (pass != TG_PASS_GATHER || as_uint(distance) != *nearest) return;
    for (uint expected = 0;;) {
        uint holder = atomic_cmpxchg(&w->sieves[index].picked, expected, slot + 1);
        if (holder == expected || w->vertices[holder - 1].id < body->id) return;
        expected = holder;
    }
}

INLINE bool overflows(const World *w, uint index) {
    return query_at(w, index)->kind == TG_LIST_REGION &&
           finding_at(w, index)->count > query_at(w, index)->most;
}

INLINE void offer_to_list(const World *w, uint pass, uint index, uint id) {
    global tg_sieve *sieve = w->sieves + index;
    if (pass != TG_PASS_GATHER) {
        uint digits = id >> (pass - TG_PASS_NARROW);
        if (digits >> TG_DIGIT_BITS == sieve->last_id)
            atomic_inc(sieve->digits + digits % (1 << TG_DIGIT_BITS));
    } else if (!overflows(w, index) || id <= sieve->last_id) {
        listed_ids(w)[finding_at(w, index)->first_listed + atomic_inc(&sieve->filled)] = id;
    }
}

INLINE bool takes_part(const World *w, uint pass, uint index) {
    if (pass >= TG_PASS_NARROW) return overflows(w, index);
    return pass == TG_PASS_COUNT || query_at(w, index)->kind != TG_COUNT_REGION;
}

INLINE bool matches(const World *w, global const tg_query *query, uint slot,
                    const tg_vertex *body) {
    return (!query->species || query->species == body->species + 1u) &&
           (!query->group || query->group == w->minds[slot].group) &&
           region_holds(w, &query->region, INT3(body->position), species_of(w, body)->height, 0.0f);
}

INLINE void offer_agent(const World *w, uint pass, uint slot, local uint *totals) {
    global const tg_questions *plan = w->questions;
    tg_vertex body = load_body(w, slot);
    if (pass == TG_PASS_COUNT) report_if_watched(w, slot, body.id);
    int2 square = inside_bounds(w, INT3(body.position), 0).xz >> plan->square_bits;
    global const uint *mask = mask_of_square(w, square.y * plan->columns + square.x);
    for (uint word = 0; word < plan->mask_words; word++)
        for (uint bits = mask[word]; bits; bits &= bits - 1) {
            uint index = word * 32 + LOWEST_BIT(bits);
            global const tg_query *query = query_at(w, index);
            if (!takes_part(w, pass, index) || !matches(w, query, slot, &body)) continue;
            if (query->kind == TG_PICK)
                offer_to_pick(w, pass, index, slot, &body);
            else if (pass == TG_PASS_COUNT)
                atomic_inc(totals + index);
            else
                offer_to_list(w, pass, index, body.id);
        }
}

// For each slot. `extra` is the pass.
kernel void sweep_agents(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint totals[TG_MAX_QUERIES];
    uint lane = get_local_id(0), counted = extra == TG_PASS_COUNT ? questions->query_count : 0;
    for (uint i = lane; i < counted; i += GROUP_SIZE) totals[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if ((extra < TG_PASS_NARROW || findings->overflows) && holds_agent(w, get_global_id(0)))
        offer_agent(w, extra, get_global_id(0), totals);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = lane; i < counted; i += GROUP_SIZE)
        if (totals[i]) atomic_add(&finding_at(w, i)->count, totals[i]);
}

// Settles the next digit of the last id that the list has room for.
INLINE void narrow_list(global tg_sieve *sieve, uint most) {
    uint digit = 0, below = sieve->below;
    while (below + sieve->digits[digit] < most) below += sieve->digits[digit++];
    sieve->below = below;
    sieve->last_id = sieve->last_id << TG_DIGIT_BITS | digit;
    for (uint i = 0; i < 1 << TG_DIGIT_BITS; i++) sieve->digits[i] = 0;
}

// For each query, after each sweep.
kernel void settle_queries(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint index = get_global_id(0);
    if (index >= questions->query_count) return;
    global const tg_query *query = query_at(w, index);
    global tg_finding *finding = finding_at(w, index);
    if (extra == TG_PASS_COUNT && query->kind == TG_LIST_REGION) {
        finding->first_listed = atomic_add(&findings->listed, min(finding->count, query->most));
        if (overflows(w, index)) atomic_inc(&findings->overflows);
    }
    if (extra >= TG_PASS_NARROW && overflows(w, index)) narrow_list(sieves + index, query->most);
    if (sieves[index].picked) {
        report_agent(w, sieves[index].picked - 1, finding);
        finding->thing = TG_HIT_AGENT << TG_HIT_SHIFT;
    }
}

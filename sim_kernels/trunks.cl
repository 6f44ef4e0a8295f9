// Keeps walkers on the ground out of trunks.

#define TRUNK_NOTICE 1.5f // of its radius: the gap at which it turns aside

INLINE Trunk trunk_at_hand(const World *w, const tg_vertex *body) {
    global const tg_species *species = species_of(w, body);
    if (!HAS_TREES) return (Trunk){0};
    return nearest_trunk(w, INT3(body->position), TRUNK_NOTICE * species->radius + species->fastest,
                         false);
}

// Routes know nothing of trunks, so it skirts one that is in its way, on the side that is shorter.
INLINE float2 skirt(const Trunk *trunk, global const tg_species *species, float2 way) {
    if (!HAS_TREES || !trunk->tree || trunk->gap > TRUNK_NOTICE * species->radius ||
        dot2(way, trunk->way) <= 0.0f)
        return way;
    return right_of(unit2(trunk->way)) * (cross2(trunk->way, way) < 0.0f ? -1.0f : 1.0f);
}

// Takes from a step what would carry it into the trunk. One that is already in is eased out.
INLINE float2 clear_of_trunk(const Trunk *trunk, global const tg_species *species, float2 step) {
    if (!HAS_TREES || !trunk->tree) return step;
    float2 inwards = unit2(trunk->way + (float2)(1e-7f, 0.0f));
    float room = max(trunk->gap - species->radius, -species->sprint);
    return step - inwards * max(dot2(step, inwards) - room, 0.0f);
}

// Finds trees, and how much is left on them.

#define WOOD_PART(w, type, part)                                                                   \
    ((global const type *)((global const char *)(w)->wood + (w)->wood->part))

INLINE global const tg_tree *tree_of(const World *w, tg_perch perch) {
    return WOOD_PART(w, tg_tree, trees) + (perch.limb >> TG_PERCH_TREE_SHIFT) - 1;
}

INLINE global const tg_limb *limb_of(const World *w, global const tg_tree *tree, uint limb) {
    return WOOD_PART(w, tg_limb, limbs) + tree->first_limb + limb;
}

INLINE uint bites_beyond(const World *w, global const tg_tree *tree, uint limb) {
    if (!tree->bites) return 0;
    return limb_of(w, tree, limb)->leaves_beyond * tree->bites -
           w->limb_bites[tree->first_tally + limb];
}

INLINE uint bites_in_leaf(const World *w, global const tg_tree *tree, uint leaf) {
    return tree->bites - w->foliage[tree->first_vertex + leaf];
}

typedef struct {
    uint tree;  // from 1, or 0 if there is none
    float2 way; // to its middle
    float gap;  // to its bark
    float radius;
} Trunk;

// The nearest whose bark is within `reach`. Of two that are as near, it is the first listed.
SELDOM Trunk nearest_trunk(const World *w, int3 position, float reach, bool needs_leaves) {
    global const tg_wood *wood = w->wood;
    int span = (int)min((reach + wood->widest_trunk) * w->rules->units_per_metre, 0x1p30f - 64);
    int2 low = max(position.xz - span, (int2)(0)) >> (int)wood->square_bits;
    int2 high = min((position.xz + span) >> (int)wood->square_bits,
                    (int2)(wood->columns - 1, wood->rows - 1));
    Trunk best = {0, (float2)(0.0f), reach, 0.0f};
    for (int row = low.y; row <= high.y; row++) {
        global const uint *starts = WOOD_PART(w, uint, starts) + row * wood->columns;
        for (uint i = starts[low.x], end = starts[high.x + 1]; i < end; i++) {
            tg_trunk trunk = WOOD_PART(w, tg_trunk, trunks)[i];
            float2 way = way_between(w, position, (int3)(trunk.x, 0, trunk.z));
            float gap = length2(way) - trunk.radius;
            if (gap < best.gap &&
                (!needs_leaves || bites_beyond(w, WOOD_PART(w, tg_tree, trees) + trunk.tree, 0)))
                best = (Trunk){trunk.tree + 1, way, gap, trunk.radius};
        }
    }
    return best;
}

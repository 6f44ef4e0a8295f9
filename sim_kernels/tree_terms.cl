// What rules can say of trees. The urges leave a wish in the perch, which perch.cl carries out.

// It looks farther only while it finds nothing, so a long range is cheap among trees.
INLINE Trunk nearest_leafy_tree(const Self *me, float range) {
    float reach = (float)(1u << me->w->wood->square_bits) * me->w->rules->metres_per_unit;
    Trunk found = {0};
    for (bool is_last = false; !found.tree && !is_last; reach *= 3.0f) {
        is_last = reach >= range;
        found = nearest_trunk(me->w, me->position, min(reach, range), true);
    }
    return found;
}

INLINE bool if_perched(TERM) {
    return me->life.perch.hold & TG_PERCHED;
}

INLINE bool if_tree_near(TERM) {
    return nearest_leafy_tree(me, term_at(me->w, index)->range).tree;
}

INLINE uint own_leaf(const Self *me) {
    return (me->life.perch.hold & TG_PERCH_AIM) - TG_AIM_LEAF;
}

INLINE bool if_at_leaf(TERM) {
    return me->life.perch.hold & TG_AT_BITE &&
           bites_in_leaf(me->w, tree_of(me->w, me->life.perch), own_leaf(me));
}

INLINE void urge_ascend(TERM) {
    OPEN_TERM(term);
    tg_perch *perch = &me->life.perch;
    if (!(perch->hold & TG_PERCHED)) {
        Trunk trunk = nearest_leafy_tree(me, term->range);
        if (!trunk.tree) return;
        me->urge += level3(unit2(trunk.way) * term->weight);
        perch->limb = trunk.tree << TG_PERCH_TREE_SHIFT;
    }
    perch->hold = (perch->hold & ~TG_WANTS_DOWN) | TG_WANTS_UP;
}

INLINE void urge_descend(TERM) {
    tg_perch *perch = &me->life.perch;
    perch->hold = perch->hold & TG_PERCHED ? (perch->hold & ~TG_WANTS_UP) | TG_WANTS_DOWN : 0;
    if (!perch->hold) perch->limb = 0;
}

INLINE bool try_pick_up_leaf(TERM) {
    if (!if_at_leaf(me, index, variable)) return false;
    uint vertex = tree_of(me->w, me->life.perch)->first_vertex + own_leaf(me);
    contend(me->w, me->sorted, me->w->leaf_claims + vertex);
    return plan_to_take(me, index, vertex, TG_ONE);
}

// The winner leaves the seat empty for the next tick.
INLINE bool take_pick_up_leaf(TERM) {
    const World *w = me->w;
    if (atomic_cmpxchg(w->leaf_claims + me->plan.thing, me->sorted + 1, 0) != me->sorted + 1)
        return false;
    w->foliage[me->plan.thing]++;
    global const tg_tree *tree = tree_of(w, me->life.perch);
    for (uint limb = me->life.perch.limb & TG_PERCH_LIMB; limb;
         limb = limb_of(w, tree, limb)->parent)
        atomic_inc(w->limb_bites + tree->first_tally + limb);
    atomic_inc(w->limb_bites + tree->first_tally);
    return gain_from(me, index, variable, TG_ONE);
}

// The actions that nobody can contest. They change only the agent itself, or add to sums.

INLINE void enter_state(Self *me, uint state) {
    me->life.state = (uchar)state;
    me->life.entered = me->w->tick + 1;
}

INLINE void do_enter(TERM) {
    enter_state(me, term_at(me->w, index)->state - 1);
}

INLINE void do_set(TERM) {
    me->life.variables[variable] = term_at(me->w, index)->amount.whole;
}

INLINE void do_add(TERM) {
    me->life.variables[variable] =
        add_sat(me->life.variables[variable], trickle(me, term_at(me->w, index)->amount));
}

INLINE void do_drop_field(TERM) {
    int load = max(me->life.variables[variable], 0);
    add_to_cell(me->w, own_cell(me, term_at(me->w, index)), load);
    me->life.variables[variable] -= load;
}

INLINE void do_deposit_field(TERM) {
    OPEN_TERM(term);
    int amount = trickle(me, term->amount);
    if (variable < TG_MAX_VARIABLES)
        amount = scaled(amount, me->life.variables[variable % TG_MAX_VARIABLES]);
    if (amount > 0) add_to_cell(me->w, own_cell(me, term), amount);
}

// It can owe young of only one species at a time.
INLINE void owe_young(Self *me, uint species, uint count) {
    if (me->life.owed && (me->life.young & ~TG_DYING) != species) return;
    me->life.young = (uchar)((me->life.young & TG_DYING) | species);
    me->life.owed = (ushort)min(me->life.owed + count, (uint)USHRT_MAX);
}

INLINE void do_birth(TERM) {
    OPEN_TERM(term);
    owe_young(me, term->subject, term->count);
}

INLINE void do_die(TERM) {
    me->life.young |= TG_DYING;
}

INLINE void do_emit(TERM) {
    OPEN_TERM(term);
    uint key = own_bits(me, me->w->tick, index);
    uint count = ((uint)trickle(me, term->amount) + (key >> 16)) >> 16;
    if (count)
        emit_particles(me->w, term->subject, me->position, sorted_velocity(me->w, me->sorted),
                       count, key);
}

INLINE void raise_signal(const Self *me, uint signal) {
    global const tg_mind *mind = me->w->sorted_minds + me->sorted;
    tg_event event = {me->id,
                      mind->tag,
                      me->other,
                      mind->group,
                      (uchar)(me->kind + 1),
                      (uchar)(TG_AGENT_EVENTS + signal)};
    raise_event(me->w, event, 0);
}

INLINE void do_raise(TERM) {
    raise_signal(me, term_at(me->w, index)->subject);
}

INLINE void do_settle(TERM) {
    me->life.home = to_stored(me->position);
}

INLINE void do_turn_back(TERM) {
    global tg_mind *mind = me->w->sorted_minds + me->sorted;
    mind->velocity = to_shorts(-FLOAT3(mind->velocity));
    if (!own_species(me)->walks) return;
    global tg_walker *walker = me->w->sorted_walkers + me->sorted;
    walker->course_x = -walker->course_x;
    walker->course_z = -walker->course_z;
}

// Before its own actions, so that it cannot also spend what is taken from it. Returns the term of
// the attack that won, or null.
INLINE global const tg_term *suffer_attack(Self *me) {
    uint attacker = me->w->attackers[me->sorted];
    if (!attacker) return 0;
    tg_plan plan = me->w->plans[attacker - 1];
    global const tg_term *term = term_at(me->w, plan.taking - 1);
#pragma unroll
    for (uint i = 0; i < TG_MAX_VARIABLES; i++)
        me->life.variables[i] =
            sub_sat(me->life.variables[i], i + 1 == term->their_variable ? (int)plan.supply : 0);
    return term;
}

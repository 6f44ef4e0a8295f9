// The conditions of rules. They see the world as it was when the tick's commands had been obeyed.

INLINE bool is_in(const Self *me, uint states) {
    return states >> me->life.state & 1;
}

INLINE bool if_after(TERM) {
    OPEN_TERM(term);
    uint delay = mul_hi(own_bits(me, me->life.entered, index), term->high - term->low + 1);
    return me->w->tick + 1 - me->life.entered >= term->low + delay;
}

INLINE bool if_every(TERM) {
    return (me->w->tick + (scramble(me->id) >> 1)) % term_at(me->w, index)->low == 0;
}

INLINE bool if_chance(TERM) {
    return own_bits(me, me->w->tick, index) >> 1 < term_at(me->w, index)->low;
}

INLINE bool if_above(TERM) {
    return me->life.variables[variable] > term_at(me->w, index)->amount.whole;
}

INLINE bool if_below(TERM) {
    return me->life.variables[variable] < term_at(me->w, index)->amount.whole;
}

INLINE uint own_cell(const Self *me, global const tg_term *term) {
    return field_cell(me->w, term->subject, me->position);
}

INLINE bool if_above_field(TERM) {
    OPEN_TERM(term);
    return (int)amount_in_cell(me->w, own_cell(me, term)) > term->amount.whole;
}

INLINE bool if_below_field(TERM) {
    OPEN_TERM(term);
    return (int)amount_in_cell(me->w, own_cell(me, term)) < term->amount.whole;
}

INLINE bool if_hours(TERM) {
    OPEN_TERM(term);
    return time_of_day(me->w) - term->low <= term->high - term->low;
}

INLINE bool if_near_agents(TERM) {
    OPEN_TERM(term);
    return noted(me, count_out(me->w, term, me->sorted, me->position)).found >= term->count;
}

INLINE bool if_near_place(TERM) {
    OPEN_TERM(term);
    return is_within_of_place(me, term, term->range);
}

INLINE bool if_signal(TERM) {
    return me->life.signals >> term_at(me->w, index)->subject & 1;
}

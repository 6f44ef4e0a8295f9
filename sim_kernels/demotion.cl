// A demoted agent senses and steers only in some ticks, and coasts through the others.
//
// Its turn goes by the run of cells that it is sorted into, so neighbouring lanes coast together.

enum { SHIFT_CELL_BITS = 11 };

// Of every `period` runs in a row, each steers in a different tick, which keeps the ticks even. The
// order is shuffled, so that nobody can keep moving into the run whose turn has just passed.
INLINE bool has_its_turn(const World *w, const tg_vertex *body, uint period) {
    global const tg_grid *grid = grid_of(w, body);
    uint run = cell_at(grid, to_sense_units(grid, INT3(body->position))) >> SHIFT_CELL_BITS;
    return (w->tick + run + (scramble(run / period) >> 8)) % period == 0;
}

// How many ticks this tick's steering has to serve for: 0 if it coasts, and 1 unless it is demoted.
// `threat` is that of its mind. One who was told to flee never coasts.
INLINE uint steering_ticks(const World *w, const tg_vertex *body, uint threat) {
    if (threat != TG_DEMOTED) return 1;
    uint period = species_of(w, body)->demoted_ticks;
    return has_its_turn(w, body, period) ? period : 0;
}

// Settles who has a thing that several want, whichever thread comes first.

// No two agents draw the same one in a tick.
INLINE uint lot_of(const World *w, uint id) {
    return random_bits(w, id, w->tick, FOR_CONTEST);
}

INLINE uint lot_of_sorted(const World *w, uint sorted) {
    return lot_of(w, w->sorted_places[4 * sorted + 3]);
}

// The greatest lot keeps the seat, which holds 1 + a sorted index.
INLINE void contend(const World *w, uint sorted, global uint *seat) {
    uint lot = lot_of_sorted(w, sorted), expected = 0;
    for (bool is_open = true; is_open;) {
        uint holder = atomic_cmpxchg(seat, expected, sorted + 1);
        is_open = holder != expected && lot_of_sorted(w, holder - 1) < lot;
        expected = holder;
    }
}

// Lists all the rows of a search at once, which takes far fewer steps than finding each in turn.

enum { MOST_ROWS = 9 };

// The seeker's own row, and one to either side of it in y and in z.
typedef struct {
    uint own;          // its first cell
    int2 below, above; // squared distances
} Rows;

INLINE Rows rows_of(const Search *s) {
    global const tg_grid *grid = s->grid;
    int2 at = (int2)(binned_height(grid, s->at.y), s->at.z), own = at >> grid->cell_bits;
    int2 within = at - (own << grid->cell_bits), last = INT3(grid->last_cell).yz;
    // A row outside the world is put out of reach.
    int2 below = select(within + 1, (int2)(s->reach), own == 0);
    int2 above = select((1 << grid->cell_bits) - within, (int2)(s->reach), own == last);
    return (Rows){row_base(grid, own.x, own.y), below * below, above * above};
}

// `y` and `z` are from -1 to 1. A row that wraps round is given as a crowded one.
INLINE uint2 run_of_row(const World *w, const Search *s, const Rows *rows, int y, int z) {
    global const tg_grid *grid = s->grid;
    global const uint *starts = w->cell_starts + grid->first_cell;
    int left = s->reach * s->reach - (z < 0 ? rows->below.y : z * rows->above.y) -
               (y < 0 ? rows->below.x : y * rows->above.x);
    int2 columns = columns_within(s, left);
    uint cell = (rows->own + row_base(grid, y, z) + columns.x) & grid->wrap;
    uint cells = left > 0 ? columns.y - columns.x : 0;
    bool wraps = cells && cells - 1 > grid->wrap - cell;
    if (left <= 0 || wraps) cell = cells = 0;
    return (uint2)(starts[cell], starts[cell + cells] + (wraps ? TG_CROWDED_CELL + 1 : 0));
}

// Whether no row wraps round, and no cell is crowded.
INLINE bool is_plain_search(const World *w, const Search *search) {
    Search s = *search;
    global const uint *starts = w->cell_starts + s.grid->first_cell;
    bool is_plain = true;
    while (s.z <= s.high_z) {
        enter_next_row(&s);
        for (uint i = 0; i < s.cells; i++) {
            uint cell = (s.cell + i) & s.grid->wrap;
            is_plain &= (cell || !i) && starts[cell + 1] - starts[cell] <= TG_CROWDED_CELL;
        }
    }
    return is_plain;
}

// Gives a run for each row that holds anyone, and returns how many. Returns TG_NONE unless the
// search is plain.
INLINE uint list_rows(const World *w, const Search *s, uint2 runs[MOST_ROWS]) {
    Rows rows = rows_of(s);
    uint count = 0, longest = 0;
#pragma unroll(RUNS_LANES_IN_TURN ? 3 : 1) // on a GPU, all nine at once take too many registers
    for (int z = -1; z <= 1; z++) {
        uint2 layer[] = {run_of_row(w, s, &rows, -1, z), run_of_row(w, s, &rows, 0, z),
                         run_of_row(w, s, &rows, 1, z)};
#pragma unroll
        for (int y = 0; y < 3; y++) {
            runs[count] = layer[y];
            count += layer[y].x != layer[y].y;
            longest = max(longest, layer[y].y - layer[y].x);
        }
    }
    return longest <= TG_CROWDED_CELL || is_plain_search(w, s) ? count : TG_NONE;
}

// Finds the agents that may lie within reach of a point: those in at most 3 by 3 rows of cells,
// each cut to where the sphere of that reach passes through it.

#define WHOLE 4096.0f // stands for 1 in the integer sums that make a search blind to order

typedef struct {
    global const tg_grid *grid;
    int3 at; // sense units
    int reach;
    int y, z, low_y, high_y, high_z; // rows
    uint cell, cells;                // what is left of the current one
    bool sampled;                    // some cell was crowded
} Search;

INLINE Search begin_search_at(global const tg_grid *grid, int3 at, int reach) {
    int3 last = INT3(grid->last_cell);
    int2 middle = (int2)(binned_height(grid, at.y), at.z);
    int2 low = max(middle - reach, (int2)(0)) >> grid->cell_bits;
    int2 high = min((middle + reach) >> grid->cell_bits, last.yz);
    return (Search){grid, at, reach, low.x, low.y, low.x, high.x, high.y, 0, 0, false};
}

INLINE Search begin_search(global const tg_grid *grid, int3 position, int reach) {
    return begin_search_at(grid, to_sense_units(grid, position), reach);
}

INLINE int distance_to_row(int coordinate, int row, uint bits) {
    return max(max((row << bits) - coordinate, coordinate + 1 - ((row + 1) << bits)), 0);
}

// The first column and the end of a row's cells. `left` is the squared reach, less the squared
// distance to the row.
INLINE int2 columns_within(const Search *s, int left) {
    uint column_bits = s->grid->cell_bits - TG_COLUMN_BITS;
    int half_chord = min((int)root_or_more((float)max(left, 1)), s->reach);
    return (int2)(max(s->at.x - half_chord, 0) >> column_bits,
                  min((s->at.x + half_chord) >> column_bits, s->grid->last_cell.x) + 1);
}

INLINE void enter_next_row(Search *s) {
    uint bits = s->grid->cell_bits;
    int dy = distance_to_row(binned_height(s->grid, s->at.y), s->y, bits);
    int dz = distance_to_row(s->at.z, s->z, bits), left = s->reach * s->reach - dz * dz - dy * dy;
    int2 columns = columns_within(s, left);
    s->cell = row_base(s->grid, s->y, s->z) + columns.x;
    s->cells = left > 0 ? columns.y - columns.x : 0;
    bool ends_layer = s->y == s->high_y;
    s->y = ends_layer ? s->low_y : s->y + 1;
    s->z += ends_layer;
}

// Gives the start and end of the next run of sorted agents. A row's cells lie side by side, so
// unless it wraps round or is crowded it is one run. A run that is still crowded is a single cell.
INLINE bool next_run(const World *w, Search *s, uint2 *run) {
    if (!s->cells) {
        if (s->z > s->high_z) return false;
        enter_next_row(s);
    }
    global const uint *starts = w->cell_starts + s->grid->first_cell;
    uint cell = s->cell & s->grid->wrap;
    uint cells = s->cells ? min(s->cells - 1, s->grid->wrap - cell) + 1 : 0;
    *run = (uint2)(starts[cell], starts[cell + cells]);
    if (run->y - run->x > TG_CROWDED_CELL) {
        cells = 1;
        run->y = starts[cell + 1];
    }
    s->cell += cells;
    s->cells -= cells;
    return true;
}

// Runs `statement` with `sorted` set to each agent found, and `run` to its run, for as long as
// `goes_on` holds. OpenCL C has no pointers to functions.
#define SEARCH_WHILE(goes_on, w, search, sorted, statement)                                        \
    for (uint2 run; (goes_on) && next_run(w, search, &run);) {                                     \
        if (run.y - run.x <= TG_CROWDED_CELL) {                                                    \
            for (uint sorted = run.x; sorted < run.y && (goes_on); sorted++) statement;            \
            continue;                                                                              \
        }                                                                                          \
        (search)->sampled = true;                                                                  \
        for (int seat = 0; seat < TG_SAMPLE_SIZE; seat++) {                                        \
            uint holder = sample_of_cell(w, run.x)[seat];                                          \
            if (holder == TG_NONE) continue;                                                       \
            uint sorted = run.x + (w)->ranks[holder];                                              \
            statement;                                                                             \
        }                                                                                          \
    }
#define FOR_EACH_IN_REACH(w, search, sorted, statement)                                            \
    SEARCH_WHILE(true, w, search, sorted, statement)

typedef struct {
    int3 escape; // away from those that it fears
    int alarm;   // how near the nearest of them is
} Fright;

INLINE void take_fright(Fright *fright, global const tg_pair *pair, float3 offset, float squared) {
    float per_distance = inverse_root(squared);
    float nearness = (1.0f - squared * per_distance * pair->per_fear) * WHOLE;
    fright->escape -= convert_int3(offset * (per_distance * nearness));
    fright->alarm = max(fright->alarm, (int)nearness + 1);
}

// From 0 to 1, which it reaches at half the range.
INLINE float alarm_of(const Fright *fright) {
    return min((float)fright->alarm * (2.0f / WHOLE), 1.0f);
}

#include "sim/grids.h"

#include <math.h>

#define MOST_SENSE_UNITS 0x1p24 // floats hold every whole number up to here

enum {
    FINEST_CELL_BITS = 10,
    LEAST_CELLS = 1 << 16, // for all grids together, however few the agents
    // A search spans at most 9 by 3 by 3 cells, which must stay distinct when a grid wraps.
    LEAST_COLUMNS = 16,
    LEAST_ROWS = 4
};

// The farthest from which any species takes notice of this one.
static double presence(const tg_roster *roster, uint32_t species) {
    const throng_species_def *def = roster->defs + species;
    double farthest = fmax(tg_flock_range(roster, species), tg_personal_space(def));
    for (uint32_t other = 0; other < roster->count; other++)
        farthest = fmax(farthest, roster->fears[other][species]);
    return farthest;
}

typedef struct sharing {
    const tg_roster *roster;
    double spread;
    double sides[TG_MAX_GRIDS];
} sharing;

// 0 for a species that is of the other sort, or is seen from `below` or farther.
static double presence_if_left(const sharing *s, uint32_t species, bool walks, double below) {
    double own = presence(s->roster, species);
    return (s->roster->defs[species].moves == THRONG_WALK) == walks && own < below ? own : 0;
}

// Each grid takes the farthest-seen species left, and those within `spread` times of it.
static bool share_grids(sharing *s, bool walks, tg_rules *rules) {
    double below = INFINITY;
    for (;; rules->grid_count++) {
        double side = 0;
        for (uint32_t i = 0; i < s->roster->count; i++)
            side = fmax(side, presence_if_left(s, i, walks, below));
        if (side == 0) return true;
        if (rules->grid_count == TG_MAX_GRIDS) return false;
        for (uint32_t i = 0; i < s->roster->count; i++)
            if (presence_if_left(s, i, walks, below) >= side / s->spread)
                rules->species[i].grid = rules->grid_count;
        s->sides[rules->grid_count] = side;
        rules->grids[rules->grid_count].height_mask = walks ? 0 : -1;
        below = side / s->spread;
    }
}

static int32_t last_cell(const tg_grid *grid, int32_t extent, uint32_t bits) {
    return (int32_t)((uint64_t)extent * grid->scale >> 32 >> bits);
}

static tg_grid measure_grid(const tg_space *space, double side, int32_t height_mask) {
    tg_grid grid = {.cell_bits = FINEST_CELL_BITS, .height_mask = height_mask};
    while (space->longest / side * (1 << grid.cell_bits) > MOST_SENSE_UNITS) grid.cell_bits--;
    grid.scale = (uint32_t)(space->unit / side * (1 << grid.cell_bits) * 0x1p32);
    grid.last_cell = (tg_int3){last_cell(&grid, space->extent.x, grid.cell_bits - TG_COLUMN_BITS),
                               last_cell(&grid, space->extent.y & height_mask, grid.cell_bits),
                               last_cell(&grid, space->extent.z, grid.cell_bits)};
    return grid;
}

static double cells_wanted(const tg_grid *grid) {
    return (grid->last_cell.x + 1.0) * (grid->last_cell.y + 1.0) * (grid->last_cell.z + 1.0);
}

// Halves the longest side that can be halved.
static void fold(uint32_t *columns, uint32_t *rows, uint32_t *layers) {
    uint32_t x = *columns >= 2 * LEAST_COLUMNS ? *columns >> TG_COLUMN_BITS : 0;
    uint32_t y = *rows >= 2 * LEAST_ROWS ? *rows : 0, z = *layers >= 2 * LEAST_ROWS ? *layers : 0;
    uint32_t *longest = y > z ? rows : layers;
    if (x > y && x > z) longest = columns;
    *longest = (*longest + 1) / 2;
}

// Returns the cells that the grid takes, at most `allowed`.
static uint32_t lay_out(tg_grid *grid, uint32_t allowed) {
    uint32_t columns = grid->last_cell.x + 1, rows = grid->last_cell.y + 1;
    uint32_t layers = grid->last_cell.z + 1, cells = 1;
    if (cells_wanted(grid) <= allowed) {
        cells = columns * rows * layers;
        grid->wrap = UINT32_MAX;
    } else {
        while (cells <= allowed / 2) cells *= 2;
        while ((double)columns * rows * layers > cells) fold(&columns, &rows, &layers);
        grid->wrap = cells - 1;
    }
    grid->row_stride = columns;
    grid->layer_stride = columns * rows;
    return cells;
}

uint32_t tg_lay_out_grid(const tg_space *space, double side, bool is_flat, uint32_t first_cell,
                         uint32_t allowed, tg_grid *grid) {
    *grid = measure_grid(space, side, is_flat ? 0 : -1);
    grid->first_cell = first_cell;
    return lay_out(grid, allowed);
}

void tg_plan_grids(const tg_space *space, const tg_roster *roster, uint32_t capacity,
                   tg_rules *rules) {
    sharing s = {.roster = roster, .spread = 1};
    do {
        s.spread *= 2;
        rules->grid_count = 0;
    } while (!share_grids(&s, false, rules) || !share_grids(&s, true, rules));

    // Coarse grids come first and want few cells, which leaves more for the rest.
    uint32_t budget = capacity > LEAST_CELLS ? capacity : LEAST_CELLS;
    rules->cell_count = 0;
    for (uint32_t i = 0; i < rules->grid_count; i++) {
        tg_grid *grid = rules->grids + i;
        uint32_t allowed = (budget - rules->cell_count) / (rules->grid_count - i);
        rules->cell_count += tg_lay_out_grid(space, s.sides[i], !grid->height_mask,
                                             rules->cell_count, allowed, grid);
        if (grid->height_mask) rules->first_walker_cell = rules->cell_count;
    }
}

double tg_sense_units_per_metre(const tg_space *space, const tg_grid *grid) {
    return grid->scale * 0x1p-32 / space->unit;
}

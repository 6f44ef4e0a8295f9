// What both directions need to move routes between the device and tables.
#ifndef THRONG_REPLAY_ROUTE_SHEETS_H
#define THRONG_REPLAY_ROUTE_SHEETS_H

#include "sim_kernels/layout.h"

#include <stddef.h>

enum { TG_TILE_CELLS = TG_TILE * TG_TILE };

// Where a row of a tile begins, in a sheet that has an item for every cell.
static inline size_t tg_tile_row_start(const tg_ground_rules *rules, size_t tile, size_t row) {
    size_t z = tile / rules->tile_columns * TG_TILE + row;
    return (z * rules->tile_columns + tile % rules->tile_columns) * TG_TILE;
}

// Where the claims that were made in the tick before this one begin. The other copy is all zero.
static inline size_t tg_last_claims(const tg_ground_rules *rules, uint64_t next_tick) {
    return (next_tick + 1) % 2 * rules->stretch_count;
}

#endif

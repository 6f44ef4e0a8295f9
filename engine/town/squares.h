// Lists things by the squares of the ground plan that they reach into.
#ifndef THRONG_TOWN_SQUARES_H
#define THRONG_TOWN_SQUARES_H

#include "base/host.h"
#include "sim_kernels/town_layout.h"

typedef struct tg_footprint {
    int32_t x0, z0, x1, z1; // position units, and then squares
    uint32_t layer;         // TG_NONE leaves the thing out
} tg_footprint;

typedef struct tg_things {
    const void *items;
    tg_footprint (*footprint)(const void *items, uint32_t index);
    uint32_t count, layers;
    uint32_t to_a_square; // about how many are wanted in each
} tg_things;

typedef struct tg_square_lists {
    tg_squares plan;
    uint32_t *starts, *items; // each square's are in order
    size_t start_count, item_count;
} tg_square_lists;

// Free the lists after a failure too.
throng_status tg_list_by_square(tg_host *host, const tg_things *things, tg_square_lists *lists);
void tg_square_lists_free(const tg_host *host, tg_square_lists *lists);
tg_footprint tg_squares_under(const tg_squares *plan, tg_footprint footprint);

#endif

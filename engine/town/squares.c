#include "town/squares.h"

enum { MOST_ENTRIES_EACH = 4, COARSEST_BITS = 30 };

static int32_t square_at(int32_t coordinate, int32_t corner, uint32_t bits, uint32_t count) {
    uint32_t square = coordinate > corner ? ((uint32_t)coordinate - (uint32_t)corner) >> bits : 0;
    return (int32_t)(square < count ? square : count - 1);
}

tg_footprint tg_squares_under(const tg_squares *plan, tg_footprint footprint) {
    return (tg_footprint){square_at(footprint.x0, plan->x0, plan->bits, plan->columns),
                          square_at(footprint.z0, plan->z0, plan->bits, plan->rows),
                          square_at(footprint.x1, plan->x0, plan->bits, plan->columns),
                          square_at(footprint.z1, plan->z0, plan->bits, plan->rows),
                          footprint.layer};
}

static tg_footprint box_round(const tg_things *things) {
    tg_footprint box = things->count ? things->footprint(things->items, 0) : (tg_footprint){0};
    for (uint32_t i = 1; i < things->count; i++) {
        tg_footprint own = things->footprint(things->items, i);
        if (own.x0 < box.x0) box.x0 = own.x0;
        if (own.z0 < box.z0) box.z0 = own.z0;
        if (own.x1 > box.x1) box.x1 = own.x1;
        if (own.z1 > box.z1) box.z1 = own.z1;
    }
    return box;
}

static uint64_t count_entries(const tg_squares *plan, const tg_things *things) {
    uint64_t entries = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        tg_footprint under = tg_squares_under(plan, things->footprint(things->items, i));
        if (under.layer != TG_NONE)
            entries += (uint64_t)(under.x1 - under.x0 + 1) * (uint64_t)(under.z1 - under.z0 + 1);
    }
    return entries;
}

static void choose_plan(const tg_things *things, tg_square_lists *lists) {
    tg_footprint box = box_round(things);
    for (uint32_t bits = 0; bits <= COARSEST_BITS; bits++) {
        tg_squares plan = {.x0 = box.x0,
                           .z0 = box.z0,
                           .bits = bits,
                           .columns = ((uint32_t)(box.x1 - box.x0) >> bits) + 1,
                           .rows = ((uint32_t)(box.z1 - box.z0) >> bits) + 1};
        uint64_t squares = (uint64_t)plan.columns * plan.rows;
        if (squares > things->count / things->to_a_square + 4) continue;
        uint64_t entries = count_entries(&plan, things);
        *lists = (tg_square_lists){plan, NULL, NULL, squares * things->layers + 1, entries};
        if (entries <= (uint64_t)things->count * MOST_ENTRIES_EACH) return;
    }
}

// Counts, or else counts back down and fills.
static void enter(const tg_things *things, uint32_t index, tg_square_lists *lists, bool fills) {
    const tg_squares *plan = &lists->plan;
    tg_footprint under = tg_squares_under(plan, things->footprint(things->items, index));
    if (under.layer == TG_NONE) return;
    for (int32_t z = under.z0; z <= under.z1; z++) {
        uint32_t *row = lists->starts + ((size_t)under.layer * plan->rows + z) * plan->columns;
        for (int32_t x = under.x0; x <= under.x1; x++)
            if (fills)
                lists->items[--row[x]] = index;
            else
                row[x]++;
    }
}

throng_status tg_list_by_square(tg_host *host, const tg_things *things, tg_square_lists *lists) {
    choose_plan(things, lists);
    lists->starts = tg_alloc(host, lists->start_count, sizeof *lists->starts);
    lists->items = tg_alloc(host, lists->item_count, sizeof *lists->items);
    if (!lists->starts || !lists->items) return THRONG_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < things->count; i++) enter(things, i, lists, false);
    for (size_t i = 1; i < lists->start_count; i++) lists->starts[i] += lists->starts[i - 1];
    for (uint32_t i = things->count; i-- > 0;) enter(things, i, lists, true);
    return THRONG_OK;
}

void tg_square_lists_free(const tg_host *host, tg_square_lists *lists) {
    tg_free(host, lists->starts);
    tg_free(host, lists->items);
}

// A world's fields, as the game describes them.
#ifndef THRONG_FIELDS_FIELDS_H
#define THRONG_FIELDS_FIELDS_H

#include "base/space.h"
#include "interop/interop.h"
#include "sim_kernels/field_layout.h"
#include "throng/fields.h"

// Of a difference, the most that crosses one side in a pass. At a quarter, cells would flicker.
#define TG_MOST_SPREAD 0.2

typedef struct tg_field_entry {
    throng_field_def def; // worked out, but for its name and max
    char name[THRONG_MAX_NAME + 1];
    uint32_t first_cell, columns, rows;
    uint32_t period, passes; // ticks, and of spreading in each update
    uint32_t *start;
    uint32_t greatest_start; // that any layer has left in a cell

    bool is_alive;        // something other than a command can change it
    tg_drawable *texture; // null without GL
    bool is_unpainted, is_unpublished;
    uint64_t revision; // counts the paintings that GL has been given
} tg_field_entry;

typedef struct tg_fields {
    uint32_t count, cell_count;
    tg_field_entry entries[TG_MAX_FIELDS];
    bool are_walls_charted;
    bool are_heights_unpublished;
    uint64_t terrain_revision;
    uint64_t era; // of the world, when it was last published
} tg_fields;

void tg_fields_free(const tg_host *host, tg_fields *fields);
throng_status tg_check_field(throng_world *world, const char *what, throng_field field);
size_t tg_cells_in(const tg_field_entry *entry);
// The most in a cell, in fixed point.
uint32_t tg_field_limit(const tg_field_entry *entry);

#endif

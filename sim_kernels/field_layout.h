// The records of fields. This file is both C and OpenCL C, and follows layout.h.
#ifndef THRONG_KERNELS_FIELD_LAYOUT_H
#define THRONG_KERNELS_FIELD_LAYOUT_H

enum { TG_MAX_FIELDS = 16, TG_FIELD_SCALE_BITS = 48 };

// A plane has a word for each cell of each field. A sum of 64 bits takes two planes: the low words,
// and then their carries.
enum { TG_AMOUNTS, TG_ADDED, TG_ADDED_CARRIES, TG_LASTING_PLANES };
// In `field_planes`, where the terrain as it was described follows them. The first three are zero
// between ticks.
enum {
    TG_ASKED,
    TG_ASKED_CARRIES,
    TG_BIDS,
    TG_SPARE_AMOUNTS, // between passes of spreading
    TG_LEVELS,        // that cells regrow to
    TG_SHUT_SIDES,
    TG_OTHER_PLANES
};

// Below these bits, the `extra` of an update holds its field. Above them it holds the passes of
// spreading that are still to come.
enum { TG_FIELD_PASS_SHIFT = 8 };

// Rates are for one update, and shares are of 2^32.
typedef struct tg_field {
    uint64_t scale;  // cells per position unit, times 2^TG_FIELD_SCALE_BITS
    uint64_t regrow; // times 2^32
    uint32_t first_cell, columns, rows;
    uint32_t most;
    uint32_t fade;
    uint32_t spread; // the share of a difference that crosses a side in one pass
    uint32_t conserves;
    float repose; // the difference between neighbours that stays put
    float lift;   // position units for each whole unit
    float cell;   // metres
} tg_field;

typedef struct tg_field_rules {
    uint32_t field_count, cell_count;
    tg_float3 sample_spacing; // of lifted terrain, in position units
    tg_field fields[TG_MAX_FIELDS];
} tg_field_rules;

// A command that changes a field.
typedef struct TG_WIDE tg_field_stroke {
    tg_shape outline;       // flat, at a height of 0
    int32_t x0, z0, x1, z1; // cells; the last are just past it
    uint32_t middle;        // a cell that it takes however small it is, or TG_NONE
    uint32_t field, sets;
    int32_t amount;
} tg_field_stroke;

#endif

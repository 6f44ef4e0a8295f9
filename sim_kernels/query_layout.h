// The records of queries. Like layout.h, which must come first, it is both C and OpenCL C.
#ifndef THRONG_KERNELS_QUERY_LAYOUT_H
#define THRONG_KERNELS_QUERY_LAYOUT_H

#ifndef __OPENCL_VERSION__
#include "sim_kernels/layout.h"
#endif

enum {
    TG_MAX_QUERIES = 1024,
    TG_DIGIT_BITS = 8, // an overflowing list finds its last id a digit at a time
    TG_HIT_SHIFT = 28  // a thing is a TG_HIT shifted this far, and a solid, cell or fixture
};

enum { TG_PICK, TG_SIGHT, TG_COUNT_REGION, TG_LIST_REGION };

// Of two things at one distance, the earlier is hit.
enum {
    TG_HIT_NOTHING,
    TG_HIT_AGENT,
    TG_HIT_MOVER,
    TG_HIT_DOOR,
    TG_HIT_WALL,
    TG_HIT_SOLID,
    TG_HIT_GROUND
};

// A pass is TG_PASS_NARROW plus the shift of the digit that it settles, or one of the others.
enum { TG_PASS_COUNT, TG_PASS_GATHER, TG_PASS_NARROW };

// Metres along a ray. It is empty if it leaves before it enters.
typedef struct tg_span {
    float enter, leave;
} tg_span;

typedef struct tg_ray {
    tg_int3 origin;
    float length;
    tg_float3 way, per_way; // huge where the way is 0
    tg_span over, inside;   // the ground plan, and the bounds
    float skin;             // how far it may dip into the ground
} tg_ray;

typedef struct TG_WIDE tg_query {
    tg_shape region;
    tg_shape outline; // on the ground plan; any agent that matches has its body over this
    tg_ray ray;
    uint32_t kind, group, species, most;
    float slack; // covers rounding in distances to the outline
} tg_query;

// One step's queries follow this header, and then the watched agents' ids, least first.
typedef struct TG_WIDE tg_questions {
    uint32_t query_count, watch_count;
    // The ground plan is cut into squares, each with a bit for every query that comes near it.
    uint32_t square_bits, columns, rows, mask_words;
    float reach; // from the middle of a square to the farthest edge of a body in it
    float wall_height;
} tg_questions;

typedef struct TG_WIDE tg_finding {
    tg_vertex body; // an id of 0 is nobody
    tg_mind mind;
    int32_t variables[TG_MAX_VARIABLES];
    uint32_t distance; // a float's bits, which sort as it does
    uint32_t thing;
    uint32_t count, first_listed;
} tg_finding;

// A finding for each query follows this header, then one for each watch. In a world with residents
// one of those follows for each finding. The listed ids come last.
typedef struct TG_WIDE tg_findings {
    uint32_t listed, overflows;
} tg_findings;

// Scratch for each query. The squares' masks follow the last.
typedef struct tg_sieve {
    uint32_t picked;  // 1 + a slot
    uint32_t last_id; // of a list; while it is narrowed, the digits settled so far
    uint32_t below;   // agents whose ids come before all that begin with those digits
    uint32_t filled;
    uint32_t digits[1 << TG_DIGIT_BITS];
} tg_sieve;

#endif

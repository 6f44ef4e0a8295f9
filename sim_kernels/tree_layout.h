// The records of trees. Like layout.h, which must come first, it is both C and OpenCL C.
#ifndef THRONG_KERNELS_TREE_LAYOUT_H
#define THRONG_KERNELS_TREE_LAYOUT_H

#ifndef __OPENCL_VERSION__
#include "sim_kernels/layout.h"
#endif

// A perch's `limb` holds 1 + its tree above the limb's own number. Its `hold` is its aim on that
// limb, and these flags. On the ground both are 0 between ticks.
enum {
    TG_PERCH_TREE_SHIFT = 12,
    TG_PERCH_LIMB = (1 << TG_PERCH_TREE_SHIFT) - 1,
    TG_PERCH_AIM = 0xffff,
    TG_PERCHED = 1 << 16,
    TG_ON_LEAF = 1 << 17,
    TG_AT_BITE = 1 << 18,
    // From thinking to walking, in one tick.
    TG_WANTS_UP = 1 << 19,
    TG_WANTS_DOWN = 1 << 20
};

// An aim is none, either child, or from TG_AIM_LEAF on one of the form's leaves.
enum { TG_AIM_NONE, TG_AIM_CHILD, TG_AIM_LEAF = TG_AIM_CHILD + 2 };

enum { TG_CLINGS = 1 << 30 }; // in a vertex's heading

// The rest follows this header, at these offsets in bytes. Trunks are sorted by the square of the
// ground plan that they stand in, and `starts` has each square's first.
typedef struct TG_WIDE tg_wood {
    uint32_t columns, rows, square_bits;
    float widest_trunk;
    uint32_t foliage_words;
    uint32_t starts, trunks, trees, limbs, leaves;
} tg_wood;

typedef struct TG_WIDE tg_trunk {
    int32_t x, z;
    float radius;
    uint32_t tree;
} tg_trunk;

typedef struct TG_WIDE tg_tree {
    tg_int3 foot;
    uint32_t bites; // in a whole leaf
    float facing_x, facing_z, scale, per_scale;
    uint32_t first_limb, first_leaf;    // of its form
    uint32_t first_tally, first_vertex; // in limb_bites and in the foliage
} tg_tree;

typedef struct TG_WIDE tg_limb {
    tg_float3 from;
    float from_radius;
    tg_float3 axis;
    float to_radius;
    tg_float3 side;
    float length;
    float joint_radius; // of the ball that its parent ends in
    uint32_t parent, children[2];
    uint32_t first_leaf, leaf_count;
    uint32_t leaves_beyond; // its own included
} tg_limb;

typedef struct TG_WIDE tg_leaf {
    tg_float3 stalk;
    float along;     // metres up its limb
    tg_float3 reach; // to its tip
    tg_float3 normal;
} tg_leaf;

#endif

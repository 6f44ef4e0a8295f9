// Converts between the game's metres and the device's fixed-point positions.
#ifndef THRONG_BASE_SPACE_H
#define THRONG_BASE_SPACE_H

#include "sim_kernels/layout.h"
#include "throng/base.h"

// No position that tg_to_position gives lies outside these.
enum { TG_LEAST_UNITS = -(1 << 29), TG_FARTHEST_UNITS = 5 << 28 };

typedef struct tg_space {
    throng_vec3 min, max;
    double unit;    // metres; a power of two
    double longest; // side, in metres
    tg_int3 extent;
} tg_space;

tg_space tg_make_space(throng_vec3 min, throng_vec3 max);
double tg_axis(throng_vec3 v, int axis);
bool tg_space_holds(const tg_space *space, throng_vec3 point);
bool tg_is_within(tg_int3 point, int32_t least, tg_int3 most);

// A point far outside is brought nearer, so that its offset from any agent fits 32 bits.
tg_int3 tg_to_position(const tg_space *space, throng_vec3 point);
// Likewise, but it keeps its direction from the middle of the world.
tg_int3 tg_to_landmark(const tg_space *space, throng_vec3 point);
throng_vec3 tg_to_metres(const tg_space *space, tg_int3 position);

// The least and greatest corners of the box round a shape, which must have a kind.
void tg_shape_bounds(const throng_shape *shape, throng_vec3 *least, throng_vec3 *most);
bool tg_shape_meets_space(const tg_space *space, const throng_shape *shape);

// A box's faces that reach the bounds are put `overhang` metres beyond them.
tg_shape tg_to_shape(const tg_space *space, const throng_shape *shape, double overhang);

#endif

// Arithmetic on the world's own vectors, for what floats are too coarse to hold.
#ifndef THRONG_BASE_VECTOR_H
#define THRONG_BASE_VECTOR_H

#include "throng/base.h"

static inline double tg_dot(throng_vec3 a, throng_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline throng_vec3 tg_cross(throng_vec3 a, throng_vec3 b) {
    return (throng_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline throng_vec3 tg_scaled(throng_vec3 vector, double scale) {
    return (throng_vec3){vector.x * scale, vector.y * scale, vector.z * scale};
}

// from + way * distance
static inline throng_vec3 tg_moved(throng_vec3 from, throng_vec3 way, double distance) {
    return (throng_vec3){from.x + way.x * distance, from.y + way.y * distance,
                         from.z + way.z * distance};
}

#endif

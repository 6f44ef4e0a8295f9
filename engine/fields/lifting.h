// Terrain that fields lift.
#ifndef THRONG_FIELDS_LIFTING_H
#define THRONG_FIELDS_LIFTING_H

#include "throng/fields.h"

// How many of the device's heights are lasting state: all of them, or none.
size_t tg_lifted_samples(const throng_world *world);
// Shares the heights with GL, and sends the terrain as described to `offset` in the field planes.
throng_status tg_start_lifting(throng_world *world, size_t offset);
throng_status tg_queue_lifting(throng_world *world, int timer);

#endif

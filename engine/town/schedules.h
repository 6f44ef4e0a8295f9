#ifndef THRONG_TOWN_SCHEDULES_H
#define THRONG_TOWN_SCHEDULES_H

#include "sim_kernels/town_layout.h"
#include "town/town.h"

// Fills in an atlas's routines.
void tg_pack_schedules(const throng_world *world, tg_atlas *atlas);
throng_whereabouts tg_whereabouts_of(const throng_world *world, const tg_vertex *body,
                                     const tg_resident *resident);

#endif

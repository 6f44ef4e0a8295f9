// Plans the grids through which rules notice agents: a few for each species that is noticed, each
// for a band of ranges and perhaps for a few of its states.
#ifndef THRONG_BEHAVIOUR_LOOKOUTS_H
#define THRONG_BEHAVIOUR_LOOKOUTS_H

#include "sim_kernels/layout.h"
#include "throng/behaviour.h"

// Lays them out, and the turns to think, after the grids that `rules` already has.
void tg_plan_lookouts(const throng_world *world, tg_rules *rules);
// The finest one that serves a term about agents.
uint32_t tg_lookout_for(const throng_world *world, const throng_term *term);
// How many times an agent may be entered in the cells: as a body, for its turn, and in lookouts.
uint32_t tg_most_entries(const tg_rules *rules);

#endif

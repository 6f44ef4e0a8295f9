// Plans the neighbour grids. Species that are seen from like distances share one.
#ifndef THRONG_SIM_GRIDS_H
#define THRONG_SIM_GRIDS_H

#include "base/space.h"
#include "sim/species.h"

// Fills in the rules' grids and cell count, and each species' grid.
void tg_plan_grids(const tg_space *space, const tg_roster *roster, uint32_t capacity,
                   tg_rules *rules);
// For cells of this side in metres. Returns how many it takes, at most `allowed`.
uint32_t tg_lay_out_grid(const tg_space *space, double side, bool is_flat, uint32_t first_cell,
                         uint32_t allowed, tg_grid *grid);
double tg_sense_units_per_metre(const tg_space *space, const tg_grid *grid);

#endif

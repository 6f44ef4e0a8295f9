// Turns a world's description into the numbers that its kernels run by.
#ifndef THRONG_SIM_RULES_H
#define THRONG_SIM_RULES_H

#include "throng/world.h"

// Works the rules out anew and uploads them, growing the buffers whose sizes follow from them.
throng_status tg_upload_rules(throng_world *world);
// Metres within which solids matter to a species.
double tg_solids_reach(const throng_world *world, const throng_species_def *def);
// The cells that binning passes over: whole work-groups, and one more cell to end the last.
size_t tg_padded_cell_count(const throng_world *world);
// What the kernels' random_bits gives.
uint32_t tg_random_bits(const throng_world *world, uint32_t id, uint32_t time, uint32_t purpose);

#endif

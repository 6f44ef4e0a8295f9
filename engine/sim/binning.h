// Sorts the agents by cell, which changes only scratch.
#ifndef THRONG_SIM_BINNING_H
#define THRONG_SIM_BINNING_H

#include "sim/device.h"
#include "sim/schedule.h"

// What the cells' counts hold between ticks.
typedef enum tg_count_state {
    TG_UNCOUNTED,
    TG_COUNTED_AHEAD,
    TG_SUMMED_AHEAD,
    TG_MISCOUNTED
} tg_count_state;

// Whether the flock's kernel can count for the next tick. It is COUNTS_AHEAD in the kernels.
bool tg_counts_ahead(const tg_structure *structure);
// Call it when anything but that kernel adds, moves or removes agents.
void tg_outdate_counts(throng_world *world);
// Call it before commands are obeyed. Returns whether their kernels must amend the counts.
bool tg_amends_counts(throng_world *world, const tg_due *commands);

throng_status tg_queue_binning(throng_world *world, int timer);
// Finds the next tick's starts, if its counts are known. Queued after a step's report, this fills
// the gap in which the host wakes and queues that tick.
throng_status tg_queue_starts_ahead(throng_world *world);

#endif

// Events on their way from the device to the game.
#ifndef THRONG_SIM_EVENTS_H
#define THRONG_SIM_EVENTS_H

#include "sim_kernels/layout.h"
#include "throng/commands.h"

typedef struct tg_events {
    throng_event *waiting; // from `first` up to `end`
    size_t first, end, room;
    uint64_t totals[THRONG_EVENT_KINDS], signal_totals[THRONG_MAX_SIGNALS];
} tg_events;

// Queues the events of the open step, whose ticks have finished and given this report.
throng_status tg_collect_events(throng_world *world, const tg_step_report *report);

#endif

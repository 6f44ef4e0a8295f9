// Keeps the events of timed launches until their times are taken.
#ifndef THRONG_COMPUTE_TIMERS_H
#define THRONG_COMPUTE_TIMERS_H

#include "compute/context.h"

// Leaves the timers null unless the definition calls for profiling or for trials.
throng_status tg_timers_create(tg_compute *compute, const throng_device_def *def);
void tg_timers_destroy(tg_compute *compute);

// Gives the place for the next launch's event, or null when that launch is not timed.
throng_status tg_timers_next_event(tg_compute *compute, int timer, double *own_ms,
                                   cl_event **event);

#endif

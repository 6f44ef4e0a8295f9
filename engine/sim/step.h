#ifndef THRONG_SIM_STEP_H
#define THRONG_SIM_STEP_H

#include "sim_kernels/layout.h"
#include "throng/base.h"

// Ends a step that will never be collected, and gives GL its buffer back if it can.
void tg_abandon_step(throng_world *world);
// For work that changes the device's state. A failure part of the way ends the world.
throng_status tg_stop_on_failure(throng_world *world, throng_status status);

// The ticks that `seconds` make due, and the part of one that would be left over.
uint32_t tg_ticks_due(const throng_world *world, double seconds, double *backlog);
// The device's state is now the one that this report describes.
void tg_resume_from(throng_world *world, const tg_step_report *report);
// Gives GL the vertices, if they have changed.
throng_status tg_publish(throng_world *world);

#endif

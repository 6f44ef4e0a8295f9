// Packs one tick's commands for the device.
#ifndef THRONG_SIM_BATCH_H
#define THRONG_SIM_BATCH_H

#include "sim/schedule.h"
#include "sim_kernels/layout.h"

// Applies what changes the host's side, uploads the rest, and returns the header that went with
// them.
throng_status tg_upload_batch(throng_world *world, tg_due *due, tg_batch *batch);

#endif

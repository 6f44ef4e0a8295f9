// The phases of a tick. They queue work for the device, and never wait for it.
#ifndef THRONG_SIM_TICK_H
#define THRONG_SIM_TICK_H

#include "sim/device.h"
#include "sim/schedule.h"

// Launches a kernel as part of the next tick.
throng_status tg_launch(throng_world *world, tg_kernel_id kernel, size_t items, int timer);
throng_status tg_launch_with(throng_world *world, tg_kernel_id kernel, size_t items, uint32_t extra,
                             int timer);

// Queues the world's next tick. `commands` may be null.
throng_status tg_queue_tick(throng_world *world, tg_due *commands);

#endif

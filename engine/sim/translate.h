// Turns the game's commands into the device's.
#ifndef THRONG_SIM_TRANSLATE_H
#define THRONG_SIM_TRANSLATE_H

#include "sim/schedule.h"
#include "sim_kernels/layout.h"

// These change the host's list, and reach the device through it.
bool tg_is_for_fixture(const throng_command *command);
// Where a spawn without points scatters its agents.
throng_shape tg_spawn_region(const throng_world *world, const throng_command *spawn);
// In the command's own tick. A tuning must not yet have been given to its species.
tg_command tg_translate(const throng_world *world, const tg_pending *pending);

#endif

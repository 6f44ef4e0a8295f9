// Cameras for a world that was given none.
#ifndef THRONG_LOOK_FRAMING_H
#define THRONG_LOOK_FRAMING_H

#include "throng/look.h"

// On the spawns and goals that are waiting for their ticks.
throng_viewpoint tg_frame_commands(const throng_world *world);
throng_viewpoint tg_frame_bounds(const throng_world *world);
// Something swims and nothing walks.
bool tg_is_under_water(const throng_world *world);

#endif

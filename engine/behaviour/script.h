// Gives the device the numbers of a world's behaviours, and the buffers that they need.
#ifndef THRONG_BEHAVIOUR_SCRIPT_H
#define THRONG_BEHAVIOUR_SCRIPT_H

#include "throng/behaviour.h"

// After the rules have been uploaded.
throng_status tg_start_behaviours(throng_world *world);

#endif

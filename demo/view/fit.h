// Finds how many agents a built-in scene should open with on this device.
#ifndef DEMO_VIEW_FIT_H
#define DEMO_VIEW_FIT_H

#include "options.h"

// Sets opts->agents, or leaves it 0 if the scene's own size suits or must be kept. It runs a short
// trial, for which the window's GL context must be current.
int fit_agents(options *opts);

#endif

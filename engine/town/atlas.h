// Packs a town and its schedules for the device.
#ifndef THRONG_TOWN_ATLAS_H
#define THRONG_TOWN_ATLAS_H

#include "town/town.h"

// Notes in the town how many nodes it has, and how long its labels are.
throng_status tg_upload_atlas(throng_world *world);

#endif

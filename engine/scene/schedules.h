// A species' `schedules`.
#ifndef THRONG_SCENE_SCHEDULES_H
#define THRONG_SCENE_SCHEDULES_H

#include "scene/loader.h"

// It adds any state that they name and the species lacks, so it comes before the rules.
throng_status tg_read_schedules(tg_loader *loader, throng_species species, tg_value schedules);

#endif

// Puts the ground on the device, keeps it up to date, and has routes built over it.
#ifndef THRONG_SIM_ROUTES_H
#define THRONG_SIM_ROUTES_H

#include "sim_kernels/layout.h"
#include "throng/base.h"

// Adds the size of each species that walks to the rules.
throng_status tg_size_walkers(throng_world *world, tg_ground_rules *rules);
// Works out the ground's part of the rules, and its links, without a device.
throng_status tg_plan_ground(throng_world *world, tg_ground_rules *rules, tg_link *links);
// Settles the ground's part of the rules, before they are first uploaded.
throng_status tg_upload_ground(throng_world *world);
// Once the rules and the scenery are there.
throng_status tg_chart_ground(throng_world *world);
throng_status tg_queue_edits(throng_world *world, const tg_edit *staged, size_t count, int timer);
// One tick's share of route building.
throng_status tg_queue_routes(throng_world *world);

#endif

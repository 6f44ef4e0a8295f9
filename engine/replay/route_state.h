// Routes, whole or half built, and the claims on links, as tables. They leave out which map a route
// owns, what earlier builds left behind and the order of queued tiles, which never show in a
// result.
#ifndef THRONG_REPLAY_ROUTE_STATE_H
#define THRONG_REPLAY_ROUTE_STATE_H

#include "replay/table.h"

// Each does nothing for a world without walkers.
throng_status tg_capture_routes(throng_world *world, tg_tables *tables);
// Whether kernels can run on them safely. Tables without any pass, and start the planner afresh.
throng_status tg_check_routes(throng_world *world, const tg_tables *tables);
// The tables must last until the device has caught up.
throng_status tg_upload_routes(throng_world *world, const tg_tables *tables);

#endif

// Towns, schedules and residents as tables.
#ifndef THRONG_REPLAY_TOWN_STATE_H
#define THRONG_REPLAY_TOWN_STATE_H

#include "replay/table.h"

throng_status tg_capture_town(throng_world *world, tg_tables *tables);
// After the species' states.
throng_status tg_describe_town(throng_world *world, const tg_tables *tables);

throng_status tg_capture_alarms(throng_world *world, tg_tables *tables);
// After the agents have been checked.
throng_status tg_check_residents(throng_world *world, const tg_tables *tables);
throng_status tg_upload_residents(throng_world *world, const tg_tables *tables);

#endif

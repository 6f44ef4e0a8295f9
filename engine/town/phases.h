// A town's part in starting a world, and in its ticks.
#ifndef THRONG_TOWN_PHASES_H
#define THRONG_TOWN_PHASES_H

#include "interop/interop.h"
#include "sim/schedule.h"

throng_status tg_start_town(throng_world *world);
// Works out every label. The vertices must have been acquired.
throng_status tg_chart_town(throng_world *world);
// Follows the edits that the ground has just been given.
throng_status tg_queue_shut_doors(throng_world *world, size_t edit_count, int timer);
throng_status tg_queue_alarms(throng_world *world, const tg_due *commands);
// Schedules, spots and ways.
throng_status tg_queue_days(throng_world *world, size_t slots);
throng_status tg_publish_lights(throng_world *world, tg_sender *send);

#endif

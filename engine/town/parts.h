// Checks each part of a plan, and works out where it lies.
#ifndef THRONG_TOWN_PARTS_H
#define THRONG_TOWN_PARTS_H

#include "town/town.h"

// Each looks only at the rooms before it. A room's rectangle is put in order.
throng_status tg_settle_room(tg_host *host, const throng_plan_def *plan, throng_room_def *room);
throng_status tg_settle_doorway(tg_host *host, const throng_plan_def *plan,
                                const throng_doorway_def *doorway, throng_opening *opening);
throng_status tg_settle_place(throng_world *world, const throng_plan_def *plan,
                              const throng_place_def *place);

// Those of its queue included.
uint32_t tg_spots_of_place(const tg_town *town, const throng_place_def *place);
throng_vec3 tg_spot_of_place(const tg_town *town, const throng_place_def *place, uint32_t index);

#endif

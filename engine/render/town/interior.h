// The inside of a room.
#ifndef THRONG_RENDER_TOWN_INTERIOR_H
#define THRONG_RENDER_TOWN_INTERIOR_H

#include "render/town/pieces.h"

// Panels. A flight that stands over another has no floor, and from afar a lid takes its place.
void tg_add_ceiling(tg_workshop *shop, uint32_t room);
void tg_add_floors(tg_workshop *shop, uint32_t room);
void tg_add_lid(tg_workshop *shop, uint32_t room);
// Boxes: its half of each wall, its windows and its steps.
void tg_add_walls(tg_workshop *shop, uint32_t room);

#endif

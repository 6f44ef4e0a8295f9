// Rooms that are out of doors.
#ifndef THRONG_RENDER_TOWN_STREETS_H
#define THRONG_RENDER_TOWN_STREETS_H

#include "render/town/pieces.h"

#define TG_LAMP_HEIGHT 4.2F
#define TG_LAMP_REACH 15.0F // of its pool of light

void tg_add_paving(tg_workshop *shop, uint32_t room);
// Boxes for the lamps, and panels for their light.
void tg_add_lamps(tg_workshop *shop, uint32_t room);
void tg_add_pools(tg_workshop *shop, uint32_t room);

#endif

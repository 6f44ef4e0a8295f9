// The boxes that stand at a place.
#ifndef THRONG_RENDER_TOWN_FURNITURE_H
#define THRONG_RENDER_TOWN_FURNITURE_H

#include "render/town/pieces.h"

void tg_add_furniture(tg_workshop *shop, const throng_place_def *place);

#endif

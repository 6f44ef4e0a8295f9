// The light of the hour. The look gives the colours of broad day, and the sun's height tints them.
#ifndef THRONG_RENDER_DAYLIGHT_H
#define THRONG_RENDER_DAYLIGHT_H

#include "render/sight.h"

// Sets the directions and colours of light, sky and fog, as of the world's last step.
void tg_describe_daylight(const tg_stage *stage, tg_sight_block *block);

#endif

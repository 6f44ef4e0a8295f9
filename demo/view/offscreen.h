// Drawing with no window: one picture, or the frames of a video.
#ifndef DEMO_VIEW_OFFSCREEN_H
#define DEMO_VIEW_OFFSCREEN_H

#include "view/film.h"
#include "view/viewing.h"

// Both play to the stop. This one leaves the last frame on the canvas.
int play_and_draw(viewing *show);
int play_and_film(viewing *show, film *reel);

#endif

// The renderer and its canvas, at a quality that the GL device can keep up.
#ifndef DEMO_VIEW_DISPLAY_H
#define DEMO_VIEW_DISPLAY_H

#include "simulation.h"
#include "throng/render.h"
#include "view/canvas.h"

#include <cJSON.h>

// Starts zeroed.
typedef struct display {
    throng_renderer *renderer;
    canvas surface;
    bool is_software;
    int coarseness; // steps of resolution given up for speed
    series draw_ms;
    series frame_ms; // a tick and a draw
} display;

// One that `is_live` feeds a window, and so gives up detail on software GL.
int display_open(display *screen, const simulation *sim, int height, bool is_live);
void display_close(display *screen);

// Draws at full size, with anti-aliasing.
int display_draw(display *screen, const throng_frame *frame, int width, int height);
// Draws as finely as there is time for.
int display_draw_paced(display *screen, const throng_frame *frame, int width, int height);
// Waits for a draw that started at `began`, and records it with the last tick. Returns its time.
double display_time(display *screen, const simulation *sim, double began);

void display_report(const display *screen, cJSON *result);

#endif

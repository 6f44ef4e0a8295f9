// The rates and times that the panels show. They are renewed slowly enough to be read.
#ifndef DEMO_VIEW_FIGURES_H
#define DEMO_VIEW_FIGURES_H

#include "view/viewing.h"

typedef struct readings {
    double fps, speed; // frames and simulated seconds, in a real second
    double tick_ms, draw_ms, phase_ms[THRONG_PHASES];
    double bytes_up, bytes_down; // a tick
} readings;

typedef struct totals {
    double ms, frames, ticks, bytes_up, bytes_down, phase_ms[THRONG_PHASES];
} totals;

// Starts zeroed.
typedef struct figures {
    readings shown;
    bool has_run[THRONG_PHASES]; // in this world
    series interval_ms;          // between all the frames that were shown while playing
    totals sums;                 // since the readings were renewed
} figures;

// Counts a frame of play that took `ms` in all, and began with the world as `before`.
void figures_add(figures *measured, const viewing *show, const throng_stats *before, double ms);
void figures_report(const figures *measured, cJSON *result);
void figures_clear(figures *measured);

#endif

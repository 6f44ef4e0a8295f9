// The window's panels. One that takes a y begins there, and returns where the next may begin.
#ifndef DEMO_VIEW_HUD_PANELS_H
#define DEMO_VIEW_HUD_PANELS_H

#include "view/viewer.h"

enum { SIDE_WIDTH = 236, MENU_WIDTH = 400 };

// Down the left.
double status_panel(viewer *view, double y);
double timings_panel(viewer *view, double y);
// In their place, and no lower than `bottom`.
void menu_panel(viewer *view, double bottom);

// Down the right.
double fault_panel(viewer *view, double y);
double agent_panel(viewer *view, double y);
double day_panel(viewer *view, double y);
double legend_panel(viewer *view, double y);

// Up from the bottom: each takes the y of its lower edge, and returns that of its upper.
double toolbar(viewer *view, double y);
double timeline(viewer *view, double y);

void help_panel(viewer *view);

#endif

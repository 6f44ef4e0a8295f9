// Picks an agent from the picture, and keeps watch on it.
#ifndef DEMO_VIEW_INSPECTOR_H
#define DEMO_VIEW_INSPECTOR_H

#include "view/orbit.h"
#include "view/playback.h"

// Starts with only its playback and renderer set.
typedef struct inspector {
    playback *play;
    const throng_renderer *renderer;
    throng_agent agent; // null if none is inspected
    throng_watch watch;
} inspector;

// About how far an agent reaches from its middle, where it is drawn.
typedef struct outline {
    throng_vec3 middle;
    double radius;                  // whatever its pose
    double half_width, half_height; // in its pose
} outline;

// The agent at a spot of the picture or, since agents are small, within `reach` of it. Null if
// there is none. Those whom a building hides, or who are above the `cut`, are passed over.
int pick_agent(playback *play, const throng_camera *camera, double cut, screen_spot spot,
               double reach, throng_agent *agent);
// One of those within `range` of a point, or else farther off, other than the inspected one. Null
// if there is none.
int pick_another(const inspector *lens, throng_vec3 near, double range, throng_agent *agent);

// A null agent ends the inspection.
int inspector_watch(inspector *lens, throng_agent agent);
// Its status is THRONG_WATCH_WAITING if none is inspected.
throng_watched inspector_report(const inspector *lens);
// False unless the agent is alive.
bool inspector_outline(const inspector *lens, outline *body);

#endif

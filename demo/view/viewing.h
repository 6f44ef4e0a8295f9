// One scene, save or replay as it is being watched, in a window or off screen.
#ifndef DEMO_VIEW_VIEWING_H
#define DEMO_VIEW_VIEWING_H

#include "throng/overlays.h"
#include "view/cutaway.h"
#include "view/display.h"
#include "view/orders.h"
#include "view/rig.h"
#include "view/sources.h"

enum { FAULT_BYTES = sizeof(throng_error) };

typedef struct viewing {
    options opts;
    simulation sim;
    throng_look look;
    display screen;
    playback play;
    rig camera;
    cutaway cut;
    inspector lens;
    orders given;
    throng_overlays overlays;
    throng_route_map route; // that the overlays last showed
    notice said;
    throng_mark marks[MAX_ORDER_MARKS];
    sources files;                     // of the last load that was tried
    char fault[FAULT_BYTES];           // why that failed, or empty
    char numbered_recording[PATH_MAX]; // opts.record, after a reload
} viewing;

viewing *viewing_create(void);
// Safe after a failed load or start.
void viewing_destroy(viewing *show);

// Needs neither OpenCL nor OpenGL.
int viewing_load(viewing *show, const options *opts);
// Needs the window's context. One that `is_live` is shown in that window.
int viewing_start(viewing *show, bool is_live);
// Takes over the camera, cut, pace, overlays and inspected agent of the world that it replaces.
int viewing_carry_on(viewing *show, const viewing *old);
// Ends the recording, and writes the save if `code` is EXIT_DONE. Returns `code`, or a failure.
int viewing_finish(viewing *show, int code);

// Goes to one of the look's cameras, with its cut.
void viewing_look_from(viewing *show, uint32_t viewpoint);
// Has the camera and the cut follow the inspected agent.
void viewing_follow(viewing *show);

// The bits of bindings.h that hold.
unsigned viewing_situation(const viewing *show);

// Moves a following camera by `seconds`, brings the overlays up to date, and describes the frame.
// The frame lasts until the next call.
int viewing_compose(viewing *show, double seconds, throng_frame *frame);

#endif

// The height above which buildings are left out of the picture.
#ifndef DEMO_VIEW_CUTAWAY_H
#define DEMO_VIEW_CUTAWAY_H

#include "view/notice.h"
#include "view/rig.h"

// Starts zeroed, which cuts nothing.
typedef struct cutaway {
    double height;        // as in throng_frame
    double last_height;   // that the roofs were put back over
    bool tracks;          // the followed agent sets it
    double clear_seconds; // for which that agent has been in plain view
} cutaway;

// Goes a storey up if `way` is 1, or down if it is -1, in the buildings that the camera looks at.
void cutaway_step(cutaway *cut, const rig *camera, int way, notice *said);
// Puts the roofs back, or returns to the last cut, which at first is over the lowest floor.
void cutaway_toggle(cutaway *cut, const rig *camera, notice *said);
// Cuts just above an agent's floor while it is indoors, or while a building would hide it.
void cutaway_track(cutaway *cut, const rig *camera, const throng_agent_info *agent,
                   const outline *body, double seconds);

#endif

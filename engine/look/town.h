// A town's look that needs no tuning, and which of a look's entries a name has.
#ifndef THRONG_LOOK_TOWN_H
#define THRONG_LOOK_TOWN_H

#include "throng/look.h"

throng_town_look tg_default_town_look(void);
// Gives each kind of place the shape that it is named after, or else one that suits its pose.
void tg_furnish_by_name(const throng_world *world, throng_town_look *look);

// Names may be null.
const throng_room_look *tg_room_look(const throng_town_look *look, const char *name,
                                     bool is_outdoors);
const throng_plan_look *tg_plan_look(const throng_town_look *look, const char *name);

#endif

// What the viewer asks of a town's buildings: which surface a ray meets, and where the storeys are.
#ifndef DEMO_VIEW_BUILDINGS_H
#define DEMO_VIEW_BUILDINGS_H

#include "throng/town.h"

// The first thing in a town that a ray meets.
typedef struct sighting {
    throng_room room; // null if it meets nothing
    throng_building building;
    double distance;   // infinite if it meets nothing
    throng_vec3 floor; // the nearest place in that room where one can stand
    bool is_outdoors;
    bool is_shell; // a roof or an outer wall, which hides that floor
} sighting;

enum { BUILDING_NAME_BYTES = THRONG_MAX_NAME + 16 };

bool has_town(const throng_world *world);
// Its own name, or else its plan's and its number. Returns `name`.
const char *name_building(const throng_world *world, throng_building building,
                          char name[BUILDING_NAME_BYTES]);

// `ray` is a unit vector. What is above `cut` is left out, unless that is 0. Windows and doorways
// count as wall.
sighting sight_along(const throng_world *world, double cut, throng_vec3 eye, throng_vec3 ray);

// The floor of the next storey from the height `from`, upwards if `way` is 1 and downwards if it is
// -1, among the buildings within `range` of `near`, or else the nearest. False if there is none.
bool find_storey(const throng_world *world, throng_vec3 near, double range, double from, int way,
                 double *floor);

#endif

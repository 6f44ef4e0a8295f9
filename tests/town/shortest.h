// The shortest way through a town for a body. It is an A* search among points that lie close
// together right across every gap, so it owes nothing to the engine's graph of doorways' middles.
#ifndef TESTS_TOWN_SHORTEST_H
#define TESTS_TOWN_SHORTEST_H

#include "floor_plan.h"

typedef struct site {
    throng_vec3 point;
    uint32_t room;
} site;

typedef struct pathfinder {
    const floor_plan *plan;
    bool *is_shut;    // by gap, for the caller to set
    wall *bars;       // by room, likewise: a line from wall to wall, or zeroed
    double clearance; // of a body's middle from a wall's
    uint32_t *firsts; // by gap, its first point
    throng_vec3 *points;
    throng_vec3 *jambs; // by point, the nearer end of its gap, or NAN if no wall is there
    uint32_t *gaps;     // by point
} pathfinder;

pathfinder make_pathfinder(const floor_plan *plan, double radius);
void free_pathfinder(pathfinder *finder);
// INFINITY if there is no way. Like a walker, it takes no short cut through a building.
double shortest_way(const pathfinder *finder, site from, site to);

#endif

/* Reads the ground as walkers see it, and the flow field that one of them follows. It is for tools
 * and overlays, and changes no result. See docs/overlays.md. */
#ifndef THRONG_ROUTES_H
#define THRONG_ROUTES_H

#include "throng/ground.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum throng_way {
    THRONG_WAY_NONE,   /* the walker does not fit here, or has no route */
    THRONG_WAY_ONWARD, /* to the goal */
    THRONG_WAY_NEARER, /* the goal is out of reach, and this leads as near to it as it can */
    THRONG_WAY_LINK,   /* by the ladder or jump that starts here */
    THRONG_WAY_END     /* at the goal, or as near as it can come */
} throng_way;

typedef enum throng_barrier {
    THRONG_BARRIER_NONE,
    THRONG_BARRIER_TIGHT, /* open, but too near something for the walker's body */
    THRONG_BARRIER_FENCE,
    THRONG_BARRIER_DOOR, /* that is shut */
    THRONG_BARRIER_WALL  /* or a solid, or too steep a slope */
} throng_barrier;

typedef struct throng_route_cell {
    int8_t x, z;     /* the direction of ONWARD and NEARER, 127 long */
    uint8_t way;     /* a throng_way */
    uint8_t barrier; /* a throng_barrier */
} throng_route_cell;

/* Starts zeroed. */
typedef struct throng_route_map {
    uint64_t version; /* changes whenever the cells may have */
    bool has_route;   /* false if no such walker has a goal, or its route is not yet built */
    throng_vec3 goal; /* the middle of the cell that the route leads to */
    /* Where in its cell a way or TIGHT applies, along x and z: 0.5 is the middle, and 0 the least
     * corner. */
    double anchor;
} throng_route_map;

/* Maps the route of the walker with the newest goal, among those that match whichever of `agent`
 * and `group` are not null. Without one, the barriers are those of the first species that walks.
 *
 * `cells` has room for throng_get_ground's columns by rows, row by row from the least z. They are
 * read only if `map` held another version, so keep both from call to call. It waits for the device,
 * and may not be called between a begin and its collect. The world must have walkers. */
throng_status throng_map_route(throng_world *world, throng_agent agent, throng_group group,
                               throng_route_map *map, throng_route_cell *cells);

#ifdef __cplusplus
}
#endif
#endif

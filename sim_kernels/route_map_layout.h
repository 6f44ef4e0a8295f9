// What the host and route_map.cl share. This file is both C and OpenCL C.
#ifndef THRONG_KERNELS_ROUTE_MAP_LAYOUT_H
#define THRONG_KERNELS_ROUTE_MAP_LAYOUT_H

#ifndef __OPENCL_VERSION__
#include "sim_kernels/layout.h"
#endif

enum { TG_FIND_NEWEST, TG_FIND_KEY, TG_FIND_ROUTE };

// As throng/routes.h describes them.
enum { TG_MAPPED_NONE, TG_MAPPED_ONWARD, TG_MAPPED_NEARER, TG_MAPPED_LINK, TG_MAPPED_END };
enum { TG_BARRIER_NONE, TG_BARRIER_TIGHT, TG_BARRIER_FENCE, TG_BARRIER_DOOR, TG_BARRIER_WALL };

// Kept in the tallies.
typedef struct tg_route_search {
    uint32_t agent, group; // 0 matches any
    uint32_t newest, key;  // the serial of the order that was found, and its route's key
    struct {
        uint32_t ground_version, layer, width;
        tg_route route; // zeroed if there is none
    } found;
} tg_route_search;

#endif

// Orders a network's doorways by nested dissection (George, 1973). town_layout.h says what for.
#ifndef THRONG_TOWN_DISSECTION_H
#define THRONG_TOWN_DISSECTION_H

#include "base/host.h"
#include "sim_kernels/town_layout.h"

typedef struct tg_junction {
    uint32_t rooms[2]; // an entrance has its one room twice
    uint32_t doorway;  // the caller's own
    uint32_t end, up;  // as in a node, counting from the network's first
    uint32_t label_length;
} tg_junction;

// Sorts the junctions and fills in the rest of each. `rooms` are those that they count through.
throng_status tg_dissect(tg_host *host, const tg_room *rooms, uint32_t room_count,
                         tg_junction *junctions, uint32_t count);

#endif

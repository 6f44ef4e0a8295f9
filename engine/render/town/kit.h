// The pieces of every plan, made once, and the parts in which they are drawn.
#ifndef THRONG_RENDER_TOWN_KIT_H
#define THRONG_RENDER_TOWN_KIT_H

#include "render/sight.h"
#include "render/town/pieces.h"

// A plan has one part in each of the first roles, and each of its storeys one in each of the rest.
typedef enum tg_role {
    TG_FAR_WALLS,
    TG_OPEN_WALLS,
    TG_CLOSED_WALLS,
    TG_ROOFS,
    TG_TRIMMINGS, // or lamps, out of doors
    TG_PLOT,      // its footprint
    TG_POOLS,     // of its lamps
    TG_PLAN_ROLES,
    TG_FAR_FLOORS = TG_PLAN_ROLES,
    TG_FLOORS, // with ceilings
    TG_INNER_WALLS,
    TG_FURNITURE,
    TG_ROLES,
} tg_role;

typedef struct tg_kit_part {
    tg_run run;
    tg_role role;
} tg_kit_part;

// Rooms that are seen into when the cut is from `low` up to `high`. Out of doors, it is all of
// them.
typedef struct tg_storey {
    float low, high;
    uint32_t first_part;
} tg_storey;

typedef struct tg_plan_kit {
    uint32_t first_part, first_storey, storey_count; // the lowest comes first
    vec3s size;
    float lowest_roof; // or overhang
    bool is_outdoors;
} tg_plan_kit;

typedef struct tg_kit {
    tg_plan_kit *plans;
    tg_storey *storeys;
    tg_kit_part *parts;
    size_t storey_count, storey_room, part_count, part_room;
} tg_kit;

// Free the kit and the pieces even after a failure.
throng_status tg_make_kit(tg_stage *stage, tg_kit *kit, tg_pieces *pieces);
void tg_free_kit(const tg_host *host, const tg_kit *kit);

static inline bool tg_is_boxes(tg_role role) {
    return role == TG_TRIMMINGS || role >= TG_INNER_WALLS;
}

#endif

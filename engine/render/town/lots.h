// Where the buildings stand, sorted into square wards so that they can be culled together.
#ifndef THRONG_RENDER_TOWN_LOTS_H
#define THRONG_RENDER_TOWN_LOTS_H

#include "render/town/kit.h"

// Boxes are measured from the world's corner, and hold what juts out.
typedef struct tg_lot {
    tg_block block;
    float base;              // the height of its plan's least corner
    uint32_t plan, building; // from 0
} tg_lot;

typedef struct tg_ward {
    tg_block block;
    uint32_t first, count;
} tg_ward;

typedef struct tg_lots {
    throng_vec3 origin;
    float ground; // its height
    tg_lot *all;
    tg_ward *wards; // those that hold anything
    uint32_t count, ward_count;
} tg_lots;

// How far trimmings reach past a plan's rooms, sideways and upwards.
#define TG_EAVES 1.0F
#define TG_HEADROOM 4.5F

// As town_piece.glsl reads it.
typedef struct tg_building_record {
    int32_t corner[3];   // where its plan's least corner is, in the agents' fixed point
    uint32_t first_room; // from 0; then a bit for out of doors, and 2 for its turns at the top
    uint32_t walls;      // 0xrrggbb, with its cladding above
    uint32_t roof, trim, luck;
} tg_building_record;

throng_status tg_find_lots(tg_stage *stage, const tg_kit *kit, tg_lots *lots);
void tg_free_lots(const tg_host *host, const tg_lots *lots);
// One for each lot, in their order.
void tg_describe_buildings(const tg_stage *stage, const tg_lots *lots, tg_building_record *records);

#endif

// A world's buildings, places and schedules, as the game describes them.
#ifndef THRONG_TOWN_TOWN_H
#define THRONG_TOWN_TOWN_H

#include "base/names.h"
#include "throng/schedules.h"

#define TG_SNAP 0.002 // metres within which two walls are one

typedef struct tg_plan_spot {
    double x, z;
    uint32_t place; // from 0
    uint32_t index; // within its place, whose queue comes last
} tg_plan_spot;

// A room's spots follow one another, and so do a suite's.
typedef struct tg_spot_runs {
    uint32_t first, count, suite_first, suite_count;
} tg_spot_runs;

typedef struct tg_blueprint {
    throng_plan_info info;
    tg_plan_spot *spots;
    tg_spot_runs *runs; // by room
    uint32_t entrance_count;
} tg_blueprint;

typedef struct tg_lot {
    throng_building_def def;
    uint32_t first_room, first_spot; // from 0
} tg_lot;

typedef struct tg_town {
    throng_place_kind_def kinds[THRONG_MAX_PLACE_KINDS]; // which own their names
    throng_schedule_def schedules[THRONG_MAX_SCHEDULES]; // and their activities
    tg_blueprint *plans;
    tg_lot *lots;
    size_t plan_room, lot_room;
    uint32_t kind_count, schedule_count, plan_count, lot_count;
    uint32_t plan_parts, plan_spots, room_count, doorway_count, spot_count;
    tg_names plan_names, building_names;
    struct tg_town_survey *checked;   // from its last check, which its start can use
    uint32_t opening_count;           // once it has been surveyed
    uint32_t node_count, label_words; // once it has started
    uint32_t door_stamp;              // a hash of the doors that the device was last told are shut
} tg_town;

void tg_town_free(const tg_host *host, tg_town *town);
void tg_blueprint_free(const tg_host *host, tg_blueprint *plan);

// Whether agents have the records that towns and schedules need.
bool tg_has_residents(const tg_town *town);
throng_status tg_check_building(throng_world *world, throng_building building);
throng_status tg_check_place_kind(throng_world *world, const char *field, throng_place_kind kind);
// From 1, or 0 unless the kind is kept.
uint32_t tg_kept_number(const tg_town *town, throng_place_kind kind);

// A unit step out through that side.
throng_vec3 tg_outwards(throng_side side);
throng_side tg_turned_side(throng_side side, uint32_t turns);
double tg_floor_at(const throng_room_def *room, double x, double z);
throng_room_def tg_room_in_world(const throng_building_def *building, const throng_room_def *room);
throng_spot_info tg_spot_in_world(const tg_town *town, const tg_lot *lot, uint32_t spot);

#endif

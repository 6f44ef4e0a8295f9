// A town's floors and walls, worked out from its public description alone, to judge the engine by.
#ifndef TESTS_TOWN_FLOOR_PLAN_H
#define TESTS_TOWN_FLOOR_PLAN_H

#include "../sim/fixture.h"

#define NO_ROOM UINT32_MAX

// A doorway, or the edge where two streets meet. Rooms count from 0 here.
typedef struct gap {
    throng_vec3 ends[2]; // the lesser first
    uint32_t rooms[2];
} gap;

typedef struct wall {
    throng_vec3 ends[2];
} wall;

typedef struct chamber {
    throng_room_info info;
    uint32_t *gaps;
    wall *walls; // what the gaps leave of its sides
    uint32_t gap_count, wall_count;
} chamber;

typedef struct floor_plan {
    chamber *rooms;
    gap *gaps;
    uint32_t room_count, gap_count;
} floor_plan;

floor_plan read_floor_plan(const throng_world *world);
void free_floor_plan(floor_plan *plan);

double floor_height(const throng_room_def *room, throng_vec3 point);
bool is_on_floor(const chamber *room, throng_vec3 point);
// The room on whose floor a point is, or NO_ROOM. `guess` is tried first.
uint32_t room_under(const floor_plan *plan, throng_vec3 point, uint32_t guess);
uint32_t room_beyond(const gap *through, uint32_t from);
// These two ignore heights. The first is to the middle of the nearest wall.
double wall_distance(const floor_plan *plan, uint32_t room, throng_vec3 point);
double line_distance(const throng_vec3 ends[2], throng_vec3 point);
// Whether a walk of `metres` from a point can pass from the one room to the other.
bool can_step(const floor_plan *plan, throng_vec3 point, uint32_t from, uint32_t to, double metres);

#endif

// A small town for tests: a ring of streets, a house of two storeys and a shop.
#ifndef TESTS_TOWN_SUPPORT_H
#define TESTS_TOWN_SUPPORT_H

#include "../sim/fixture.h"
#include "base/host.h"

enum { HALL = 1, KITCHEN, STAIRS, LANDING, BEDROOM, BEDS = 4, TILLS = 1, QUEUE = 5, SEATS = 3 };
enum { RATE = 60, HOUR_SECONDS = 20 };

typedef struct village {
    throng_world *world;
    throng_species person;
    throng_place_kind bed, seat, till;
    throng_building house, shop;
    uint32_t sleep, commute, buy, sit; // states
} village;

// The streets run round the block from (6, 6) to (34, 26). The clock starts at midnight.
village describe_village(uint64_t seed);
throng_activity activity_at(double hour, uint32_t state, throng_place_kind place);
void add_schedule(const village *v, throng_species species, const throng_activity *activities,
                  uint32_t count);
throng_agent spawn_in_beds(const village *v, uint32_t count);
throng_fixture add_door(throng_world *world, throng_vec3 least, throng_vec3 most);

throng_room_info room_of(const throng_world *world, const throng_agent_info *agent);
// Runs one tick, and fails if anybody leaps, leaves the floor, enters a wall or shares a spot.
agent_list run_watched(throng_world *world, agent_list before);
void run_watched_for(throng_world *world, double seconds);

#endif

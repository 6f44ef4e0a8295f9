// Shorthand for building worlds in tests. Whatever fails here fails the test.
#ifndef THRONG_TESTS_SIM_FIXTURE_H
#define THRONG_TESTS_SIM_FIXTURE_H

#include "throng/throng.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define assert_ok(world, call)                                                                     \
    do {                                                                                           \
        if ((call) != THRONG_OK) fail_msg("%s: %s", #call, throng_world_message(world));           \
    } while (0)

#define assert_between(value, least, most) check_between(#value, value, least, most)

typedef struct agent_list {
    uint32_t count;
    throng_agent_info *at; // in order of id; free it
} agent_list;

void check_between(const char *what, double value, double least, double most);
// The call gave this status, with a message that holds these words.
void assert_refused(const throng_world *world, throng_status got, throng_status wanted,
                    const char *words);

throng_vec3 vec(double x, double y, double z);
throng_vec3 subtract(throng_vec3 a, throng_vec3 b);
double dot(throng_vec3 a, throng_vec3 b);
double length(throng_vec3 v);
double distance(throng_vec3 a, throng_vec3 b);
throng_shape box(throng_vec3 a, throng_vec3 b);
throng_shape sphere(throng_vec3 centre, double radius);
// Negative inside.
double distance_to_shape(const throng_shape *shape, throng_vec3 point);
// The same sequence on every machine.
double uniform(uint64_t *seed, double least, double most);

throng_world_def tank_def(throng_vec3 size, uint32_t capacity);
throng_world *create_world(throng_world_def def);
throng_species_def fish_def(const char *name);
throng_species add_species(throng_world *world, throng_species_def def);
throng_group add_group(throng_world *world);
// THRONG_TEST_DEVICE picks the device, and PoCL is the default.
throng_device_def test_device(void);
void start(throng_world *world);

throng_agent send(throng_world *world, throng_command command);
throng_command spawn_in(throng_species species, uint32_t count, throng_shape region);
// `points` must last until the command is sent.
throng_command spawn_at(throng_species species, uint32_t count, const throng_vec3 *points);
throng_command go_to(throng_vec3 point, double within);
void run(throng_world *world, uint64_t ticks);
void run_seconds(throng_world *world, double seconds);

agent_list read_agents(throng_world *world);
void assert_every_x_between(throng_world *world, double least, double most);
throng_agent_info read_agent(throng_world *world, throng_agent agent);
uint64_t hash_of(throng_world *world);
double closest_pair(agent_list agents);
double farthest_from(agent_list agents, throng_vec3 point);
// The next event is of this kind.
throng_event next_event(throng_world *world, throng_event_kind kind);
void assert_no_event(throng_world *world);

#endif

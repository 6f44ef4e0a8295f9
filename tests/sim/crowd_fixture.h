// Shorthand for worlds of walkers.
#ifndef THRONG_TESTS_SIM_CROWD_FIXTURE_H
#define THRONG_TESTS_SIM_CROWD_FIXTURE_H

#include "fixture.h"

enum { SECOND = 60 };

// Every yard has these two species, so that all share one compiled program.
extern const throng_species person, cart;

throng_species_def walker_def(const char *name);
// Flat, from the origin. The cart has a radius of 0.6 m.
throng_world *create_yard(double width, double depth, double cell, uint32_t capacity);
void add_wall(throng_world *world, double x0, double z0, double x1, double z1);
throng_fixture add_fixture(throng_world *world, throng_fixture_kind kind, throng_shape shape);
throng_command fixture_command(throng_command_kind kind, throng_fixture fixture);

throng_vec3 spot(double x, double z);
throng_agent put(throng_world *world, throng_species species, double x, double z);
// People 0.6 m apart, in a new group.
throng_group put_block(throng_world *world, double x, double z, int columns, int rows);
// `kind` is THRONG_GO or THRONG_CLIMB.
void direct(throng_world *world, throng_command_kind kind, throng_agent agent, double x, double z);
// Runs until the agent arrives, and gives the metres it walked, or infinity if it takes too long.
double walk_to_arrival(throng_world *world, throng_agent agent, double seconds);
const char *state_of(throng_world *world, throng_agent agent);
double distance_to(throng_world *world, throng_agent agent, double x, double z);
bool is_in_wall(const throng_world *world, throng_vec3 position);

#endif

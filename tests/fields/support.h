// Shorthand for tests of fields. Whatever fails here fails the test.
#ifndef THRONG_TESTS_FIELDS_SUPPORT_H
#define THRONG_TESTS_FIELDS_SUPPORT_H

#include "tests/sim/fixture.h"
#include "throng/scene.h"

#define STEP (1.0 / 65536) // the least amount

typedef struct grid {
    int columns, rows;
    double *at; // free it
} grid;

// 8 m by 6 m, with one species that swims.
throng_world *create_pond(void);
// With cells of 0.25 m.
throng_field_def field_def(const char *name);
throng_field add_field(throng_world *world, throng_field_def def);
void add_layer(throng_world *world, throng_field field, throng_field_layer layer);
void fill_evenly(throng_world *world, throng_field field, double amount);
// A third of the cells get up to `most`.
void fill_at_random(throng_world *world, throng_field field, uint64_t seed, double most);
throng_command field_command(throng_command_kind kind, throng_field field, double amount,
                             throng_shape region);
// `agents` may be 0.
throng_scene *load_scene(const char *text, uint32_t agents);

grid read_field(throng_world *world, throng_field field);
// What a world that has not started will start with.
grid read_start(const throng_world *world, const char *name);
double total_of(throng_world *world, throng_field field);

// Each runs the tests of one file. `mode` is "", "long" or "races".
int test_claims(const char *mode);
int test_description(const char *mode);
int test_lasting(const char *mode);
int test_updates(const char *mode);

#endif

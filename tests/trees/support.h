// What the tests of trees share.
#ifndef TESTS_TREES_SUPPORT_H
#define TESTS_TREES_SUPPORT_H

#include "../render/studio.h"
#include "base/host.h"
#include "base/vector.h"

// Asserts success. `agents` and `setting` may be 0.
throng_scene *load_scene(const char *yaml, uint32_t agents, const char *setting);
void start_on(throng_world *world, const char *device);
void assert_ok(throng_world *world, throng_status status);
void assert_between(double value, double least, double most);

double distance_between(throng_vec3 a, throng_vec3 b);
// The nearest point of the line from a to b, as a share of it.
double share_along(throng_vec3 a, throng_vec3 b, throng_vec3 point);
// From a limb's bark to a point of its form, and the way out through the bark there.
double gap_to_limb(const throng_limb *limb, throng_vec3 point, throng_vec3 *outwards);

int test_growth(void);
int test_pictures(void);
int test_climbing(void);
int test_contest(void);

#endif

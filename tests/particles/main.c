#include "support.h"

#define LIST_TEST(name) cmocka_unit_test_teardown(name, close_scene),

// An argument picks tests by name.
int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {PARTICLE_TESTS(LIST_TEST)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "test_*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}

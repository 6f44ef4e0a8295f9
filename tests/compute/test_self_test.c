#include "compute/self_test.h"
#include "tests/compute/fixture.h"

// Plays a faulty driver, by putting a macro in front of the self-test's own source.
static void assert_caught(const char *fault, const char *operation) {
    const tg_file files[] = {
        source_file("fault.h", fault), tg_self_test_files[0], tg_self_test_files[1], {0}};
    assert_fails(tg_self_test_run(fx.compute, files), THRONG_DEVICE_ERROR, operation);
    assert_holds(fx.host.error.message, "fault in the OpenCL driver");
    assert_holds(fx.host.error.message, tg_compute_describe(fx.compute)->driver);
}

TEST(a_sound_device_passes_and_counts_no_traffic) {
    assert_ok(tg_compute_self_test(fx.compute));
    assert_memory_equal(tg_compute_counters(fx.compute), &(tg_counters){0}, sizeof(tg_counters));
    assert_int_equal(fx.logged[THRONG_LOG_WARNING], 0);
}

TEST(ties_rounded_the_wrong_way_are_caught) {
    assert_caught("#undef convert_int_rte\n#define convert_int_rte(x) (int)round(x)",
                  "self-test: convert_int_rte");
}

TEST(a_fused_multiply_add_is_caught) {
    assert_caught("#undef as_uint\n#define as_uint(x) (operation == TEST_UNFUSED ? "
                  "(uint)as_int(fma(f.s0, f.s1, f.s2)) : (uint)as_int(x))",
                  "self-test: a * b + c");
}

TEST(a_wrong_atomic_is_caught) {
    assert_caught("#undef atomic_max\n#define atomic_max(p, x) atomic_or(p, x)",
                  "self-test: global atomic_max");
}

TEST(a_loop_that_is_cut_short_gets_a_warning) {
    const tg_file files[] = {tg_self_test_files[0],
                             source_file("fault.h", "#define TEST_TURNS 1234"),
                             tg_self_test_files[1],
                             {0}};
    assert_ok(tg_self_test_run(fx.compute, files));
    assert_holds(fx.last_warning.message, "ends loops after 1234 turns");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DEVICE_TEST(a_sound_device_passes_and_counts_no_traffic),
        DEVICE_TEST(ties_rounded_the_wrong_way_are_caught),
        DEVICE_TEST(a_fused_multiply_add_is_caught),
        DEVICE_TEST(a_wrong_atomic_is_caught),
        DEVICE_TEST(a_loop_that_is_cut_short_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

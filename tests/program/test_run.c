// What run, bench and devices report.
#include "launch.h"

#include <stdio.h>
#include <string.h>

static void assert_timing(const cJSON *report, const char *name) {
    char p99[64], max[64];
    snprintf(p99, sizeof p99, "%s_p99", name);
    snprintf(max, sizeof max, "%s_max", name);
    assert_true(number_in(report, name) > 0);
    assert_true(number_in(report, p99) >= number_in(report, name));
    assert_true(number_in(report, max) >= number_in(report, p99));
}

static void json_describes_the_run(void **state) {
    (void)state;
    const cJSON *report = REPORT(TANK, "--ticks", "10");
    assert_int_equal(strspn(text_in(report, "hash"), "0123456789abcdef"), 16);
    assert_int_equal(number_in(report, "ticks"), 10);
    assert_int_equal(number_in(report, "agents"), 40);
    assert_int_equal(number_in(report, "crowded_agents"), 0);
    assert_int_equal(number_in(object_in(object_in(report, "states"), "fish"), "cruise"), 40);
    assert_int_equal(number_in(object_in(report, "events"), "removed"), 10);
    assert_contains(text_in(report, "platform"), "Portable");
    assert_string_not_equal(text_in(report, "device"), "");
    assert_string_equal(text_in(report, "path"), "none");
    assert_string_not_equal(text_in(report, "path_reason"), "");
    assert_true(number_in(report, "device_bytes") > 0);
    assert_timing(report, "tick_ms");
    assert_timing(report, "begin_ms");
    assert_timing(report, "collect_ms");
    assert_false(cJSON_HasObjectItem(report, "phases"));

    finished plain = THRONG(TANK, "--ticks", "10");
    assert_contains(plain.out, text_in(report, "hash"));
    assert_contains(plain.out, "(p99 ");
    assert_contains(plain.out, " cruise 40\n");
}

static void length_follows_the_scenes_tick_rate(void **state) {
    (void)state;
    assert_int_equal(number_in(REPORT(TANK), "ticks"), 200);
    assert_int_equal(number_in(REPORT(TANK, "--seconds", "0.35"), "ticks"), 7);
    const cJSON *idle = REPORT(TANK, "--ticks", "0");
    assert_int_equal(number_in(idle, "ticks"), 0);
    assert_true(number_in(idle, "tick_ms") == 0 && number_in(idle, "bytes_to_device") == 0);
}

static void watching_a_run_changes_neither_hash_nor_bus_figures(void **state) {
    (void)state;
    const cJSON *plain = REPORT(TANK, "--ticks", "10");
    const cJSON *watched = REPORT(TANK, "--ticks", "10", "--trace", "t.csv", "--profile");
    assert_string_equal(text_in(watched, "hash"), text_in(plain, "hash"));
    assert_true(number_in(watched, "bytes_from_device") == number_in(plain, "bytes_from_device"));
    assert_timing(object_in(watched, "phases"), "flock_ms");

    const cJSON *reseeded = REPORT(TANK, "--ticks", "10", "--set", "seed=2");
    assert_string_not_equal(text_in(reseeded, "hash"), text_in(plain, "hash"));
}

static void agents_scales_the_populations(void **state) {
    (void)state;
    const cJSON *report = REPORT(TANK, "--ticks", "10", "--agents", "100");
    assert_int_equal(number_in(report, "agents"), 80);
    assert_int_equal(number_in(object_in(report, "events"), "removed"), 20);
}

static void an_unknown_device_lists_the_real_ones(void **state) {
    (void)state;
    finished run = THRONG("run", "tank.yaml", "--device", "Abacus");
    assert_refused(run, 1, "Abacus");
    assert_contains(run.err, "Portable");
}

static void the_crowd_bench_times_its_routes(void **state) {
    (void)state;
    const cJSON *bench =
        REPORT("bench", "crowd", "--agents", "640", "--ticks", "60", "--device", "Portable",
               "--set", "world.cell=6", "--set", "world.route_work=32");
    assert_int_equal(number_in(bench, "ticks"), 60);
    assert_int_equal(number_in(bench, "routes"), 64);
    assert_int_equal(number_in(object_in(bench, "ground"), "columns"), 64);
    assert_true(number_in(bench, "moving_share") > 0.9);
    assert_true(number_in(bench, "spawn_tick_ms") > 0);
    assert_float_equal(number_in(bench, "device_bytes_per_agent"),
                       number_in(bench, "device_bytes") / 640, 0.01);
    assert_timing(bench, "tick_ms");
    assert_timing(object_in(bench, "phases"), "bin_ms");
    assert_in_range(number_in(bench, "bytes_per_added_agent"), 64, 192);
    const cJSON *field = object_in(bench, "one_field"), *door = object_in(bench, "door_change");
    assert_true(number_in(field, "device_ms") > 0);
    assert_true(number_in(door, "ticks") > number_in(field, "ticks"));
    assert_timing(door, "tick_ms");
}

static void devices_gives_self_test_and_sharing(void **state) {
    (void)state;
    const cJSON *list = cJSON_GetObjectItem(REPORT("devices", "--device", "portable"), "devices");
    assert_true(cJSON_GetArraySize(list) >= 1);
    const cJSON *device = NULL;
    cJSON_ArrayForEach(device, list) {
        assert_contains(text_in(device, "platform"), "Portable");
        assert_true(cJSON_IsTrue(cJSON_GetObjectItem(device, "passed_self_test")));
        assert_true(cJSON_IsFalse(cJSON_GetObjectItem(device, "shares_buffers")));
        assert_string_not_equal(text_in(device, "sharing_note"), "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(json_describes_the_run),
        SCRATCH_TEST(length_follows_the_scenes_tick_rate),
        SCRATCH_TEST(watching_a_run_changes_neither_hash_nor_bus_figures),
        SCRATCH_TEST(agents_scales_the_populations),
        SCRATCH_TEST(an_unknown_device_lists_the_real_ones),
        SCRATCH_TEST(the_crowd_bench_times_its_routes),
        SCRATCH_TEST(devices_gives_self_test_and_sharing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

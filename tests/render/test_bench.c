// The frame benchmarks, from outside.
#include "../program/launch.h"

static double all_drawn(const cJSON *camera) {
    double sum = 0;
    const cJSON *level;
    cJSON_ArrayForEach(level, object_in(camera, "drawn")) sum += level->valuedouble;
    return sum;
}

static void one_camera_is_among_the_agents_and_one_shows_them_all(void **state) {
    (void)state;
    const char *const scenes[] = {"reef", "fence"};
    for (int i = 0; i < 2; i++) {
#define SMALL scenes[i], "--agents", "2000", "--ticks", "4", "--device", "Portable"
        const cJSON *bench = REPORT("bench", SMALL);
        assert_string_equal(text_in(bench, "hash"), text_in(REPORT("run", SMALL), "hash"));
        assert_int_equal(number_in(bench, "frames"), 2);
        const cJSON *among = object_in(bench, "among"), *all = object_in(bench, "all");
        assert_int_equal(all_drawn(all), 2000);
        assert_in_range(all_drawn(among), 1, 1999);
        assert_true(number_in(object_in(among, "drawn"), "full") > 0);
        assert_true(number_in(all, "frame_ms") > number_in(all, "draw_ms"));
        const cJSON *part = NULL, *parts = object_in(all, "part_ms");
        double sum = 0;
        cJSON_ArrayForEach(part, parts) sum += part->valuedouble;
        assert_non_null(cJSON_GetObjectItem(parts, "ground"));
        assert_true(sum > 0);
    }
}

static void a_hand_over_is_timed_with_and_without_the_games_work(void **state) {
    (void)state;
#define FEW "--agents", "500", "--device", "Portable", "--ticks"
    const cJSON *bench = REPORT("bench", "handover", FEW, "2");
    assert_string_equal(text_in(bench, "hash"), text_in(REPORT("run", "flock", FEW, "5"), "hash"));
    assert_string_equal(text_in(bench, "path"), "copy");
    assert_true(number_in(object_in(bench, "idle"), "frame_ms") > 0);
    assert_true(number_in(object_in(bench, "working"), "begin_ms") > 0);
    assert_true(number_in(object_in(bench, "working"), "collect_ms") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(one_camera_is_among_the_agents_and_one_shows_them_all),
        SCRATCH_TEST(a_hand_over_is_timed_with_and_without_the_games_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

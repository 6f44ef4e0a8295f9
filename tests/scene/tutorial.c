// What docs/tutorial.md says of its butterflies.
#include "worlds/support.h"

#include <stdio.h>

#define MEADOW SCENES "../../demo/examples/butterflies.yaml"

enum { SPAWNED = 400, SEEDS = 3, SECONDS = 300 };

static void starve_with_nothing_to_eat(void **state) {
    (void)state;
    const char *const barren[] = {"fields.nectar.start=0", "commands.1.count=0", NULL};
    throng_scene *scene = open_scene(MEADOW, 1, 0, barren);
    throng_world *world = throng_scene_world(scene);
    run_seconds(world, 19);
    assert_int_equal(count_in_state(world, "butterfly", NULL), SPAWNED);
    run_seconds(world, 47 - 19);
    assert_int_equal(count_in_state(world, "butterfly", NULL), 0);
    assert_int_equal(times_raised(world, "starved"), SPAWNED);
    throng_scene_destroy(scene);
}

static uint32_t butterflies_at_the_end(uint64_t seed, const char *regrowth) {
    throng_scene *scene = open_scene(MEADOW, seed, 0, (const char *const[]){regrowth, NULL});
    throng_world *world = throng_scene_world(scene);
    uint32_t feeding = 0, dodging = 0;
    for (int second = 0; second < SECONDS; second += 10) {
        run_seconds(world, 10);
        feeding += count_in_state(world, "butterfly", "feed");
        dodging += count_in_state(world, "butterfly", "dodge");
    }
    uint32_t alive = count_in_state(world, "butterfly", NULL);
    printf("seed %d, %s: %u alive, %d hatched, %d starved, %d caught\n", (int)seed, regrowth, alive,
           (int)times_raised(world, "hatched"), (int)times_raised(world, "starved"),
           (int)times_raised(world, "caught"));
    assert_true(feeding > 100 && dodging > 10);
    assert_true(times_raised(world, "hatched") > SPAWNED);
    assert_true(times_raised(world, "caught") > 20);
    assert_true(times_raised(world, "starved") > times_raised(world, "caught"));
    throng_scene_destroy(scene);
    return alive;
}

static void are_as_many_as_the_heather_feeds(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        uint32_t rich = butterflies_at_the_end(seed, "fields.nectar.regrow=0.03");
        uint32_t poor = butterflies_at_the_end(seed, "fields.nectar.regrow=0.01");
        assert_between(rich, SPAWNED, 2000); // well short of the capacity
        assert_between(poor, 50, 0.6 * rich);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(starve_with_nothing_to_eat),
                                       cmocka_unit_test(are_as_many_as_the_heather_feeds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

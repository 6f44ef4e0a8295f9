// One description, seed and list of commands gives one outcome, however it is run.
#include "busy_world.h"

#include <stdlib.h>
#include <string.h>

enum { SCHOOL = 1500, TICKS = 120 };

// Changes with the rules. It shows that other machines and compilers agree, not that it is right.
static const uint64_t known_outcome = 0xb02893ccacd93b38;

static throng_world *run_world(throng_device_def def, uint64_t seed) {
    throng_world *world = create_busy_world(seed, SCHOOL);
    assert_ok(world, throng_world_start(world, &def));
    run(world, 2);
    assert_in_range(throng_get_stats(world).crowded_agents, 300, SCHOOL);
    run(world, TICKS - 2);
    assert_true(throng_get_event_total(world, THRONG_EVENT_EVENTS_DROPPED) > 1);
    return world;
}

static uint64_t run_on(throng_device_def def, uint64_t seed) {
    throng_world *world = run_world(def, seed);
    uint64_t outcome = outcome_of(world);
    throng_world_destroy(world);
    return outcome;
}

static void test_the_outcome_follows_the_seed(void **state) {
    (void)state;
    assert_int_equal(run_on(test_device(), 1), known_outcome);
    assert_int_not_equal(run_on(test_device(), 2), known_outcome);
    assert_int_not_equal(run_on(test_device(), 1 + (1ull << 32)), known_outcome);
}

// rusticl also runs smaller work-groups than PoCL does.
static void test_another_compiler_agrees(void **state) {
    (void)state;
    throng_device_def def = test_device();
    def.device = "rusticl";
    assert_int_equal(run_on(def, 1), known_outcome);
}

// Lanes that run together leave the loop that frees them at different turns.
static uint64_t spawn_in_and_beside_a_rock(const char *device) {
    const throng_vec3 points[] = {{10, 10, 10}, {25.5, 10, 25}, {40, 5, 40}, {25, 10, 23.5}};
    const throng_shape rock = {THRONG_SHAPE_SPHERE, .a = {25, 10, 25}, .radius = 2};
    throng_world *world = create_world(tank_def(vec(50, 24, 50), 4));
    assert_ok(world, throng_add_solid(world, &rock));
    send(world, spawn_at(add_species(world, fish_def("fish")), 4, points));
    throng_device_def def = test_device();
    def.device = device;
    assert_ok(world, throng_world_start(world, &def));
    run(world, 1);
    agent_list agents = read_agents(world);
    for (uint32_t i = 0; i < 4; i++) {
        assert_true(distance(agents.at[i].position, rock.a) > rock.radius);
        assert_between(distance(agents.at[i].position, points[i]), 0, i % 2 ? 2 : 0.1);
    }
    free(agents.at);
    uint64_t hash = hash_of(world);
    throng_world_destroy(world);
    return hash;
}

static void test_both_compilers_spawn_outside_a_rock(void **state) {
    (void)state;
    assert_int_equal(spawn_in_and_beside_a_rock("Portable"), spawn_in_and_beside_a_rock("rusticl"));
}

static void study_every_work_group_size(void **state) {
    (void)state;
    throng_device_def def = test_device();
    for (def.work_group_size = 16; def.work_group_size <= 1024; def.work_group_size *= 2)
        assert_int_equal(run_on(def, 1), known_outcome);
}

// Returns the most candidates that any kernel has, and how `flock` ran.
static uint32_t survey_tuning(const throng_world *world, throng_tuned_kernel *flock) {
    uint32_t most = 0;
    throng_tuned_kernel kernel;
    for (uint32_t i = 0; throng_get_tuned_kernel(world, i, &kernel); i++) {
        if (kernel.candidates > most) most = kernel.candidates;
        if (!strcmp(kernel.name, "flock")) *flock = kernel;
    }
    return most;
}

static void study_every_candidate_of_the_tuner(void **state) {
    (void)state;
    throng_device_def def = test_device();
    def.tuning = THRONG_TUNING_FORCED;
    throng_tuned_kernel flock = {.variant = ""};
    for (uint32_t candidates = 1; def.candidate < candidates; def.candidate++) {
        throng_tuned_kernel before = flock;
        throng_world *world = run_world(def, 1);
        assert_int_equal(outcome_of(world), known_outcome);
        candidates = survey_tuning(world, &flock);
        assert_true(flock.work_group_size != before.work_group_size ||
                    strcmp(flock.variant, before.variant) != 0);
        throng_world_destroy(world);
    }
    assert_true(def.candidate > 1);
}

static void study_tuning_in_mid_run(void **state) {
    (void)state;
    throng_device_def def = test_device();
    def.tuning = THRONG_TUNING_CYCLE;
    assert_int_equal(run_on(def, 1), known_outcome);

    def.tuning = THRONG_TUNING_MEASURE;
    def.cache_folder = "";
    throng_world *world = run_world(def, 1);
    assert_true(throng_get_tuning_trials(world) > 0);
    assert_int_equal(outcome_of(world), known_outcome);
    throng_world_destroy(world);
}

static void test_inspection_and_step_lengths_change_nothing(void **state) {
    (void)state;
    throng_world *world = create_busy_world(1, SCHOOL);
    throng_device_def def = test_device();
    def.profile = true;
    assert_ok(world, throng_world_start(world, &def));
    for (uint32_t done = 0, step = 1; done < TICKS; done += step, step = step % 5 + 1) {
        run(world, step);
        double mean;
        assert_ok(world, throng_read_mean_neighbours(world, &mean));
        free(read_agents(world).at);
        hash_of(world);
    }
    assert_int_equal(outcome_of(world), known_outcome);
    throng_world_destroy(world);
}

static uint64_t hash_after_order(throng_command order, uint32_t tag) {
    throng_world *world = create_world(tank_def(vec(20, 20, 20), 1));
    throng_command spawn = spawn_in(add_species(world, fish_def("fish")), 1, (throng_shape){0});
    spawn.tag = tag;
    send(world, spawn);
    send(world, order);
    start(world);
    run(world, 1);
    uint64_t hash = hash_of(world);
    throng_world_destroy(world);
    return hash;
}

static void test_the_hash_covers_what_has_yet_to_show(void **state) {
    (void)state;
    throng_command go = go_to(vec(99, 0, 0), 1);
    uint64_t plain = hash_after_order(go, 0);
    assert_int_not_equal(hash_after_order(go, 1), plain);
    go.then = THRONG_THEN_REMOVE;
    assert_int_not_equal(hash_after_order(go, 0), plain);
}

// An argument picks tests by name: the long study, or those whose devices a machine has.
int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_outcome_follows_the_seed),
        cmocka_unit_test(test_another_compiler_agrees),
        cmocka_unit_test(test_both_compilers_spawn_outside_a_rock),
        cmocka_unit_test(study_every_work_group_size),
        cmocka_unit_test(study_every_candidate_of_the_tuner),
        cmocka_unit_test(study_tuning_in_mid_run),
        cmocka_unit_test(test_inspection_and_step_lengths_change_nothing),
        cmocka_unit_test(test_the_hash_covers_what_has_yet_to_show),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "test_*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The grid finds exactly the neighbours that comparing every pair does.
#include "fixture.h"

#include "sim/inspect.h"
#include "sim/world.h"

#include <math.h>
#include <stdlib.h>

static int compare_ids(const void *a, const void *b) {
    return (int)((const tg_survey *)a)->id - (int)((const tg_survey *)b)->id;
}

static tg_survey *survey(throng_world *world, uint32_t count) {
    tg_survey *surveys = calloc(count + 1, sizeof *surveys);
    assert_ok(world, tg_survey_agents(world, surveys));
    qsort(surveys, count, sizeof *surveys, compare_ids);
    return surveys;
}

static throng_vec3 in_sense_units(const throng_world *world, throng_species seen, throng_vec3 at) {
    uint64_t scale = world->rules.grids[world->rules.species[seen.id - 1].grid].scale;
    tg_int3 p = tg_to_position(&world->space, at);
    return vec((double)(p.x * scale >> 32), (double)(p.y * scale >> 32),
               (double)(p.z * scale >> 32));
}

typedef struct expectation {
    uint32_t mates;                // after rounding positions as the device does
    throng_vec3 offsets, headings; // summed over those
    uint32_t surely, possibly;     // mates, measured in metres with an allowance for rounding
    bool surely_alarmed, possibly_alarmed;
} expectation;

static void add(throng_vec3 *sum, throng_vec3 v, double scale) {
    *sum = vec(sum->x + v.x * scale, sum->y + v.y * scale, sum->z + v.z * scale);
}

static double rounding_allowance(const throng_world *world, throng_species seen) {
    const tg_grid *grid = world->rules.grids + world->rules.species[seen.id - 1].grid;
    return sqrt(3) * world->space.unit * 0x1p32 / grid->scale;
}

static expectation brute_force(const throng_world *world, agent_list agents,
                               const throng_agent_info *self) {
    expectation e = {0};
    uint32_t own = self->species.id - 1;
    double range = world->roster.defs[own].flock.range;
    throng_vec3 here = in_sense_units(world, self->species, self->position);
    for (const throng_agent_info *other = agents.at; other < agents.at + agents.count; other++) {
        if (other == self) continue;
        double metres = distance(self->position, other->position);
        double slack = rounding_allowance(world, other->species);
        double fear = world->roster.fears[own][other->species.id - 1];
        e.surely_alarmed |= metres < fear - slack;
        e.possibly_alarmed |= fear > 0 && metres < fear + slack;
        if (other->species.id != self->species.id || metres > 2 * range) continue;
        e.surely += metres < range - slack;
        e.possibly += metres < range + slack;
        throng_vec3 offset = subtract(in_sense_units(world, self->species, other->position), here);
        if (dot(offset, offset) >= world->rules.species[own].range_squared) continue;
        e.mates++;
        add(&e.offsets, offset, 1);
        add(&e.headings, other->velocity, 128 / length(other->velocity));
    }
    return e;
}

static throng_vec3 widen(tg_int3 v) {
    return vec(v.x, v.y, v.z);
}

// Returns the mean count of neighbours.
static double check_against_brute_force(throng_world *world) {
    agent_list agents = read_agents(world);
    tg_survey *surveys = survey(world, agents.count);
    double total = 0, mean = 0;
    for (uint32_t i = 0; i < agents.count; i++) {
        expectation e = brute_force(world, agents, agents.at + i);
        assert_int_equal(surveys[i].id, agents.at[i].agent.id);
        assert_false(surveys[i].crowded);
        assert_int_equal(surveys[i].mates, e.mates);
        assert_true(distance(widen(surveys[i].offsets), e.offsets) == 0);
        assert_between(distance(widen(surveys[i].headings), e.headings), 0, 2.0 * e.mates);
        assert_in_range(surveys[i].mates, e.surely, e.possibly);
        assert_in_range(surveys[i].alarmed, e.surely_alarmed, e.possibly_alarmed);
        total += e.mates;
    }
    assert_ok(world, throng_read_mean_neighbours(world, &mean));
    assert_true(mean == total / agents.count);
    free(surveys);
    free(agents.at);
    return mean;
}

static throng_species add_seer(throng_world *world, const char *name, double range) {
    throng_species_def def = fish_def(name);
    def.flock.range = range;
    def.radius = range / 20;
    def.speed = range;
    return add_species(world, def);
}

static double check_one_species(throng_vec3 min, throng_vec3 max, double range, uint32_t count,
                                uint32_t cluster_size) {
    throng_world_def def = tank_def(max, count);
    def.min = min;
    throng_world *world = create_world(def);
    throng_command spawn = spawn_in(add_seer(world, "fish", range), count, box(min, max));
    spawn.cluster_size = cluster_size;
    spawn.cluster_radius = 2 * range;
    send(world, spawn);
    start(world);
    run(world, 3);
    double mean = check_against_brute_force(world);
    throng_world_destroy(world);
    return mean;
}

static void test_odd_sized_world(void **state) {
    (void)state;
    assert_between(check_one_species(vec(0, 0, 0), vec(13.7, 5.3, 9.01), 1.3, 1500, 0), 10, 25);
}

static void test_negative_world(void **state) {
    (void)state;
    assert_between(check_one_species(vec(-1e5, -9, -3), vec(-99990, -2, 4), 2, 800, 0), 30, 60);
}

static void test_world_smaller_than_the_range(void **state) {
    (void)state;
    assert_between(check_one_species(vec(0, 0, 0), vec(0.5, 0.3, 0.4), 2, 40, 0), 39, 39);
}

static void test_world_of_millimetres(void **state) {
    (void)state;
    assert_between(check_one_species(vec(0, 0, 0), vec(0.1, 0.001, 0.07), 0.02, 200, 0), 15, 40);
}

static void test_worlds_with_more_cells_than_memory(void **state) {
    (void)state;
    assert_between(check_one_species(vec(0, 0, 0), vec(900, 700, 800), 1, 2000, 100), 5, 15);
    assert_between(check_one_species(vec(0, 0, 0), vec(5e5, 3, 5e5), 2, 2000, 100), 5, 30);
    assert_between(check_one_species(vec(0, 0, 0), vec(1e5, 1, 1), 1, 2000, 50), 5, 30);
}

static void test_hundreds_in_range(void **state) {
    (void)state;
    assert_between(check_one_species(vec(0, 0, 0), vec(5, 5, 5), 2, 3000, 0), 400, 800);
}

// They see for 1 m, and hardly move from their points.
static throng_world *start_still_fish(double side, uint32_t count, const throng_vec3 *points) {
    throng_world *world = create_world(tank_def(vec(side, side, side), count));
    throng_species_def def = fish_def("fish");
    def.flock.range = 1;
    def.speed = 0.001;
    send(world, spawn_at(add_species(world, def), count, points));
    start(world);
    run(world, 1);
    return world;
}

// A lattice puts agents on cell edges, and at exactly the range from each other.
static void test_agents_on_cell_edges(void **state) {
    (void)state;
    enum { SIDE = 9, COUNT = SIDE * SIDE * SIDE };
    throng_vec3 points[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int column = i % SIDE, row = i / SIDE % SIDE, layer = i / SIDE / SIDE;
        points[i] = vec(1 + 0.5 * column, 1 + 0.5 * row, 1 + 0.5 * layer);
    }
    throng_world *world = start_still_fish(6, COUNT, points);
    assert_between(check_against_brute_force(world), 18, 32);
    throng_world_destroy(world);
}

static double whole(uint64_t *seed, double end) {
    return floor(uniform(seed, 0, end));
}

// A rough sift comes before the exact test. Each pair is as far apart as range allows, and lies
// where the sift's rounding, to 16 of the range's 1024 units, parts it most on every axis.
static void test_pairs_just_within_range(void **state) {
    (void)state;
    enum { SIDE = 16, COUNT = 2 * SIDE * SIDE * SIDE, PITCH = 5 };
    throng_vec3 *points = calloc(COUNT, sizeof *points);
    uint64_t seed = 1;
    for (int i = 0; i < COUNT; i += 2) {
        int column = i / 2 % SIDE, row = i / 2 / SIDE % SIDE, layer = i / 2 / SIDE / SIDE;
        points[i] = vec(PITCH * column, PITCH * row, PITCH * layer);
        add(points + i, vec(whole(&seed, 64), whole(&seed, 64), whole(&seed, 64)), 1.0 / 64);
        add(points + i, vec(2048.5, 2048.5, 2048.5), 1.0 / 1024);
        double x = 16 * whole(&seed, 45) + 1, y = 16 * whole(&seed, 45) + 1;
        double z = 16 * floor((sqrt(1023 * 1023 - x * x - y * y) - 1) / 16) + 1;
        points[i + 1] = points[i];
        add(points + i + 1, vec(x, y, z), -1.0 / 1024);
    }
    throng_world *world = start_still_fish(SIDE * PITCH, COUNT, points);
    tg_survey *surveys = survey(world, COUNT);
    for (int i = 0; i < COUNT; i++) assert_int_equal(surveys[i].mates, 1);
    free(surveys);
    free(points);
    throng_world_destroy(world);
}

// A flock counts its cells a tick ahead, and commands must keep those counts true.
static void test_spawns_and_removals_between_ticks(void **state) {
    (void)state;
    throng_world *world = create_world(tank_def(vec(8, 8, 8), 900));
    throng_command spawn = spawn_in(add_seer(world, "fish", 2), 300, (throng_shape){0});
    throng_command remove = throng_default_command(THRONG_REMOVE), leave = go_to(vec(6, 4, 4), 2);
    remove.region = box(vec(0, 0, 0), vec(3, 8, 8));
    leave.then = THRONG_THEN_REMOVE;
    start(world);
    const throng_command commands[] = {spawn, spawn, remove, leave, spawn};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        send(world, commands[i]);
        run(world, 1 + i);
        assert_between(check_against_brute_force(world), 5, 100);
        run(world, 2);
    }
    throng_world_destroy(world);
}

// A survey uses up the counts, so the tick after it counts every agent afresh.
static uint64_t hash_after_turnover(bool surveys) {
    throng_world *world = create_world(tank_def(vec(8, 8, 8), 400));
    throng_command spawn = spawn_in(add_seer(world, "fish", 2), 150, (throng_shape){0});
    throng_command remove = throng_default_command(THRONG_REMOVE), leave = go_to(vec(6, 4, 4), 2);
    throng_command tune = throng_default_command(THRONG_TUNE);
    throng_species_def def = throng_get_species_def(world, spawn.species);
    remove.region = box(vec(0, 0, 0), vec(3, 8, 8));
    leave.then = THRONG_THEN_REMOVE;
    tune.species = spawn.species;
    tune.tuning = &def;
    start(world);
    const throng_command commands[] = {spawn, remove, leave, tune};
    for (int mix = 0; mix < 4 * 4 * 4; mix++) {
        def.flock.range = 1 + mix % 3;
        for (int digit = 0; digit < 3; digit++) send(world, commands[mix >> 2 * digit & 3]);
        double mean;
        if (surveys) assert_ok(world, throng_read_mean_neighbours(world, &mean));
        run(world, 1);
    }
    send(world, spawn);
    run(world, 1);
    assert_between(check_against_brute_force(world), 1, 100);
    uint64_t hash = hash_of(world);
    throng_world_destroy(world);
    return hash;
}

static void test_amended_counts_match_fresh_ones(void **state) {
    (void)state;
    assert_int_equal(hash_after_turnover(false), hash_after_turnover(true));
}

static void test_random_worlds_of_many_species(void **state) {
    (void)state;
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k"};
    for (uint64_t trial = 1; trial <= 12; trial++) {
        uint64_t seed = trial * 7919;
        throng_world_def def =
            tank_def(vec(uniform(&seed, 1, 90), uniform(&seed, 1, 30), 40), 1200);
        def.min = vec(uniform(&seed, -60, 0), uniform(&seed, -5, 0), uniform(&seed, -9, 39));
        def.seed = trial;
        throng_world *world = create_world(def);
        uint32_t kinds = 2 + trial % 10;
        for (uint32_t i = 0; i < kinds; i++) {
            double range = trial == 9 ? 0.02 * pow(2.1, i) : pow(2, uniform(&seed, -2, 4));
            throng_species species = add_seer(world, names[i], range);
            if (i % 2) {
                throng_species feared = {1 + (uint32_t)uniform(&seed, 0, i)};
                assert_ok(world, throng_add_fear(world, species, feared, uniform(&seed, 0.5, 9)));
            }
            throng_command spawn = spawn_in(species, 1200 / kinds, box(def.min, def.max));
            spawn.cluster_size = 30;
            send(world, spawn);
        }
        start(world);
        run(world, 2);
        assert_between(check_against_brute_force(world), 5, 600);
        throng_world_destroy(world);
    }
}

static void test_tuning_can_widen_the_range(void **state) {
    (void)state;
    throng_world *world = create_world(tank_def(vec(20, 20, 20), 1000));
    throng_command tune = throng_default_command(THRONG_TUNE);
    tune.species = add_seer(world, "fish", 4);
    send(world, spawn_in(tune.species, 1000, (throng_shape){0}));
    start(world);
    throng_species_def def = throng_get_species_def(world, tune.species);
    tune.tuning = &def;
    const double ranges[] = {1, 8}, fewest[] = {0.2, 100}, most[] = {1, 300};
    for (int i = 0; i < 2; i++) {
        def.flock.range = ranges[i];
        send(world, tune);
        run(world, 1);
        assert_between(check_against_brute_force(world), fewest[i], most[i]);
    }
    throng_world_destroy(world);
}

// The work is counted, not timed: each agent meets one sample, however many share its cell.
static void test_ten_thousand_in_one_cell_meet_a_sample(void **state) {
    (void)state;
    enum { COUNT = 10000 };
    throng_world *world = create_world(tank_def(vec(60, 60, 60), COUNT));
    throng_species_def def = fish_def("fish");
    def.speed = 0.5;
    send(world, spawn_in(add_species(world, def), COUNT, sphere(vec(30.25, 31, 31), 0)));
    start(world);
    run(world, 1);
    assert_int_equal(throng_get_stats(world).crowded_agents, COUNT);
    tg_survey *surveys = survey(world, COUNT);
    for (int i = 0; i < COUNT; i++)
        assert_in_range(surveys[i].mates, TG_SAMPLE_SIZE - 1, TG_SAMPLE_SIZE);
    free(surveys);
    throng_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_odd_sized_world),
        cmocka_unit_test(test_negative_world),
        cmocka_unit_test(test_world_smaller_than_the_range),
        cmocka_unit_test(test_world_of_millimetres),
        cmocka_unit_test(test_worlds_with_more_cells_than_memory),
        cmocka_unit_test(test_hundreds_in_range),
        cmocka_unit_test(test_agents_on_cell_edges),
        cmocka_unit_test(test_pairs_just_within_range),
        cmocka_unit_test(test_spawns_and_removals_between_ticks),
        cmocka_unit_test(test_amended_counts_match_fresh_ones),
        cmocka_unit_test(test_random_worlds_of_many_species),
        cmocka_unit_test(test_tuning_can_widen_the_range),
        cmocka_unit_test(test_ten_thousand_in_one_cell_meet_a_sample),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What flocks do: keep together and apart, turn, flee, arrive, and stay out of the scenery.
#include "fixture.h"

#include <math.h>
#include <stdlib.h>

enum { SECOND = 60 };

static throng_vec3 mean_of(agent_list agents, bool headings) {
    throng_vec3 sum = {0};
    for (uint32_t i = 0; i < agents.count; i++) {
        throng_vec3 v = headings ? agents.at[i].velocity : agents.at[i].position;
        double share = 1.0 / agents.count / (headings ? length(v) : 1);
        sum = vec(sum.x + v.x * share, sum.y + v.y * share, sum.z + v.z * share);
    }
    return sum;
}

static agent_list school_after(throng_species_def def, uint64_t seed, double seconds) {
    throng_world_def tank = tank_def(vec(400, 400, 400), 300);
    tank.seed = seed;
    throng_world *world = create_world(tank);
    double half = 1.5 * def.flock.range;
    throng_shape middle =
        box(vec(200 - half, 200 - half, 200 - half), vec(200 + half, 200 + half, 200 + half));
    send(world, spawn_in(add_species(world, def), 300, middle));
    start(world);
    run(world, (uint64_t)(seconds * SECOND));
    agent_list agents = read_agents(world);
    throng_world_destroy(world);
    return agents;
}

static void test_a_scattered_group_becomes_one_school(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        throng_species_def def = throng_default_species_def(seed % 3 ? THRONG_SWIM : THRONG_FLY);
        def.name = "one";
        agent_list agents = school_after(def, seed, 15);
        assert_between(length(mean_of(agents, true)), 0.85, 1);
        assert_between(closest_pair(agents), 2 * def.radius, 5 * def.radius);
        free(agents.at);
    }
}

static void test_each_rule_has_its_own_effect(void **state) {
    (void)state;
    throng_species_def def = fish_def("fish");
    def.flock.alignment = 0;
    agent_list swarm = school_after(def, 1, 10);
    assert_between(length(mean_of(swarm, true)), 0, 0.4);

    def.flock.cohesion = 0;
    agent_list strays = school_after(def, 1, 10);
    assert_between(farthest_from(strays, mean_of(strays, false)), 15, 30);

    def = fish_def("fish");
    def.flock.separation = 0;
    agent_list huddle = school_after(def, 1, 10);
    assert_between(closest_pair(huddle), 0.05, 0.2);
    free(swarm.at);
    free(strays.at);
    free(huddle.at);
}

static void test_stacked_agents_part(void **state) {
    (void)state;
    throng_world *world = create_world(tank_def(vec(60, 60, 60), 1000));
    throng_command spawn =
        spawn_in(add_species(world, fish_def("fish")), 1000, sphere(vec(30, 30, 30), 0));
    spawn.heading = vec(1, 0, 0);
    send(world, spawn);
    start(world);
    run(world, 5 * (uint64_t)SECOND);
    agent_list agents = read_agents(world);
    assert_between(closest_pair(agents), 0.18, 0.5);
    assert_int_equal(throng_get_stats(world).crowded_agents, 0);
    free(agents.at);
    throng_world_destroy(world);
}

static void test_turning_and_speed_are_limited(void **state) {
    (void)state;
    throng_world *world = create_world(tank_def(vec(8, 4, 8), 200));
    throng_species fish = add_species(world, fish_def("fish"));
    throng_species_def def = throng_get_species_def(world, fish);
    send(world, spawn_in(fish, 200, (throng_shape){0}));
    throng_command flee = throng_default_command(THRONG_FLEE);
    flee.point = vec(4, 2, 4);
    flee.tick = 30;
    send(world, flee);
    start(world);
    run(world, 1);
    double sharpest = 0, fastest = 0, hardest = 0;
    agent_list before = read_agents(world);
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        run(world, 1);
        agent_list after = read_agents(world);
        for (uint32_t i = 0; i < after.count; i++) {
            throng_vec3 a = before.at[i].velocity, b = after.at[i].velocity;
            sharpest = fmax(sharpest, acos(fmin(dot(a, b) / length(a) / length(b), 1)) * SECOND);
            hardest = fmax(hardest, fabs(length(b) - length(a)) * SECOND);
            fastest = fmax(fastest, length(b));
        }
        free(before.at);
        before = after;
    }
    assert_between(sharpest / def.turn_rate, 0.98, 1.01);
    assert_between(hardest / def.acceleration, 0.98, 1.01);
    assert_between(fastest / def.sprint, 0.99, 1.001);
    free(before.at);
    throng_world_destroy(world);
}

static void test_prey_keep_away_from_what_they_fear(void **state) {
    (void)state;
    double nearest[2];
    for (int afraid = 0; afraid < 2; afraid++) {
        throng_world *world = create_world(tank_def(vec(100, 40, 40), 201));
        throng_species fish = add_species(world, fish_def("fish"));
        throng_species_def big = fish_def("shark");
        big.radius = 0.3;
        big.wander = 0;
        throng_species shark = add_species(world, big);
        if (afraid) assert_ok(world, throng_add_fear(world, fish, shark, 6));
        throng_command spawn = spawn_at(shark, 1, &(throng_vec3){40, 20, 20});
        spawn.heading = vec(1, 0, 0);
        send(world, spawn);
        spawn = spawn_in(fish, 200, sphere(vec(52, 20, 20), 2));
        spawn.heading = vec(-1, 0, 0);
        send(world, spawn);
        start(world);
        nearest[afraid] = INFINITY;
        uint32_t most_fleeing = 0, counts[THRONG_MAX_STATES];
        for (int i = 0; i < 60; i++) {
            run(world, 5);
            agent_list agents = read_agents(world);
            for (uint32_t j = 1; j < agents.count; j++)
                nearest[afraid] =
                    fmin(nearest[afraid], distance(agents.at[0].position, agents.at[j].position));
            free(agents.at);
            assert_ok(world, throng_read_state_counts(world, fish, counts));
            if (counts[2] > most_fleeing) most_fleeing = counts[2];
        }
        assert_string_equal(throng_state_name(world, fish, 2), "flee");
        assert_in_range(most_fleeing, afraid * 20, afraid * 200);
        throng_world_destroy(world);
    }
    assert_between(nearest[0], 0.35, 1.2);
    assert_between(nearest[1], 2.5, 6);
}

static void test_a_flight_ends_and_the_goal_remains(void **state) {
    (void)state;
    throng_world *world = create_world(tank_def(vec(100, 40, 40), 1));
    throng_species fish = add_species(world, fish_def("fish"));
    throng_agent agent = send(world, spawn_at(fish, 1, &(throng_vec3){50, 20, 20}));
    send(world, go_to(vec(55, 20, 20), 0.25));
    throng_command flee = throng_default_command(THRONG_FLEE);
    flee.point = vec(52, 20, 20);
    flee.seconds = 2;
    send(world, flee);
    start(world);
    run(world, 2 * (uint64_t)SECOND);
    assert_string_equal(throng_state_name(world, fish, read_agent(world, agent).state), "flee");
    assert_between(distance(read_agent(world, agent).position, flee.point), 6, 12);
    run(world, 1);
    assert_string_equal(throng_state_name(world, fish, read_agent(world, agent).state), "go");
    run(world, 12 * (uint64_t)SECOND);
    next_event(world, THRONG_EVENT_ARRIVED);
    assert_no_event(world);
    assert_between(distance(read_agent(world, agent).position, vec(55, 20, 20)), 0, 2);
    throng_world_destroy(world);
}

static void test_a_goal_far_outside_keeps_its_direction(void **state) {
    (void)state;
    throng_world *world = create_world(tank_def(vec(40, 20, 40), 1));
    throng_agent agent =
        send(world, spawn_at(add_species(world, fish_def("fish")), 1, &(throng_vec3){10, 10, 20}));
    send(world, go_to(vec(1e6, 10, 1e5), 1));
    start(world);
    run(world, 4 * (uint64_t)SECOND);
    throng_vec3 velocity = read_agent(world, agent).velocity;
    assert_between(velocity.z / velocity.x, 0.02, 0.18);
    throng_world_destroy(world);
}

// Among the goals are a corner of the bounds and a point behind a rock.
static void test_a_school_reaches_its_goal(void **state) {
    (void)state;
    const throng_vec3 goals[] = {{30, 5, 10}, {40, 0, 20}, {21, 9, 3}};
    for (int i = 0; i < 6; i++) {
        throng_world *world = create_world(tank_def(vec(40, 10, 20), 100));
        throng_species_def def = throng_default_species_def(i < 3 ? THRONG_SWIM : THRONG_FLY);
        def.name = "one";
        send(world, spawn_in(add_species(world, def), 100, sphere(vec(5, 5, 10), 3)));
        throng_shape rock = sphere(vec(20, 5, 10), 4);
        assert_ok(world, throng_add_solid(world, &rock));
        throng_command go = go_to(goals[i % 3], 0.5);
        go.then = THRONG_THEN_REMOVE;
        send(world, go);
        start(world);
        run(world, 45 * (uint64_t)SECOND);
        assert_int_equal(throng_get_event_total(world, THRONG_EVENT_ARRIVED), 100);
        assert_int_equal(throng_get_stats(world).agents, 0);
        throng_world_destroy(world);
    }
}

static void add_rough_scenery(throng_world *world, uint64_t seed) {
    enum { SIDE = 17 };
    float heights[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) heights[i] = (float)uniform(&seed, -1, i % 23 ? 2 : 7);
    throng_terrain_def terrain = {
        .size = sizeof terrain, .columns = SIDE, .rows = SIDE, .heights = heights};
    assert_ok(world, throng_set_terrain(world, &terrain));
    for (int i = 0; i < 40; i++) {
        throng_shape solid = {.kind = THRONG_SHAPE_BOX + i % 3};
        solid.a.x = uniform(&seed, 0, 30);
        solid.a.y = uniform(&seed, 0, 8);
        solid.a.z = uniform(&seed, 0, 30);
        solid.radius = uniform(&seed, 0.2, 2);
        solid.b = solid.a;
        if (solid.kind != THRONG_SHAPE_SPHERE) {
            solid.b.x += uniform(&seed, 0.01, 4);
            solid.b.y += uniform(&seed, 0.01, 4);
        }
        solid.b.z += solid.kind == THRONG_SHAPE_BOX ? solid.radius : 0;
        assert_ok(world, throng_add_solid(world, &solid));
    }
}

// The least distance from any agent's centre to the bounds, the ground or a solid.
static double least_clearance(throng_world *world, agent_list agents) {
    uint32_t count;
    const throng_shape *solids = throng_get_solids(world, &count);
    throng_world_def def = throng_get_world_def(world);
    throng_shape bounds = box(def.min, def.max);
    double least = INFINITY;
    for (uint32_t i = 0; i < agents.count; i++) {
        throng_vec3 p = agents.at[i].position;
        least = fmin(least, fmin(-distance_to_shape(&bounds, p),
                                 p.y - throng_get_ground_height(world, p.x, p.z)));
        for (uint32_t j = 0; j < count; j++) least = fmin(least, distance_to_shape(solids + j, p));
    }
    return least;
}

static void test_nothing_enters_the_scenery(void **state) {
    (void)state;
    const double speeds[] = {2, 8, 100};
    for (int i = 0; i < 3; i++) {
        throng_world *world = create_world(tank_def(vec(30, 14, 30), 400));
        add_rough_scenery(world, 11 + i);
        throng_species_def def = fish_def("fish");
        def.speed = speeds[i];
        send(world, spawn_in(add_species(world, def), 400, box(vec(0, 0, 0), vec(30, 6, 30))));
        throng_command press = go_to(vec(15, -20, 15), 1);
        press.tick = 150;
        send(world, press);
        start(world);
        for (int tick = 0; tick < 300; tick += 2) {
            run(world, 2);
            agent_list agents = read_agents(world);
            assert_between(least_clearance(world, agents), 0.45 * def.radius, INFINITY);
            free(agents.at);
        }
        throng_world_destroy(world);
    }
}

static void test_a_thin_wall_stops_any_speed(void **state) {
    (void)state;
    throng_world *world = create_world(tank_def(vec(40, 10, 10), 200));
    throng_shape wall = box(vec(20, 0, 0), vec(20.001, 10, 10));
    assert_ok(world, throng_add_solid(world, &wall));
    throng_command tune = throng_default_command(THRONG_TUNE);
    tune.species = add_species(world, fish_def("fish"));
    send(world, spawn_in(tune.species, 200, box(vec(0, 0, 0), vec(19, 10, 10))));
    send(world, go_to(vec(39, 5, 5), 1));
    throng_species_def bullet = fish_def(NULL);
    bullet.speed = 600;
    tune.tuning = &bullet;
    tune.tick = 10;
    send(world, tune);
    start(world);
    run(world, 200);
    assert_every_x_between(world, 0, 20);
    throng_world_destroy(world);
}

// A body that only collided would scrape along things, or stick in corners.
static void test_agents_steer_round_scenery_and_keep_moving(void **state) {
    (void)state;
    throng_world *world = create_world(tank_def(vec(30, 14, 30), 400));
    add_rough_scenery(world, 5);
    send(world, spawn_in(add_species(world, fish_def("fish")), 400, (throng_shape){0}));
    start(world);
    run(world, 10 * (uint64_t)SECOND);
    uint32_t touching = 0, slow = 0;
    for (int look = 0; look < 10; look++) {
        agent_list before = read_agents(world);
        run(world, 15);
        agent_list after = read_agents(world);
        for (uint32_t i = 0; i < after.count; i++) {
            touching += least_clearance(world, (agent_list){1, after.at + i}) < 0.11;
            slow += distance(before.at[i].position, after.at[i].position) < 0.2;
        }
        free(before.at);
        free(after.at);
    }
    assert_in_range(touching, 0, 40);
    assert_in_range(slow, 0, 20);
    throng_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_scattered_group_becomes_one_school),
        cmocka_unit_test(test_each_rule_has_its_own_effect),
        cmocka_unit_test(test_stacked_agents_part),
        cmocka_unit_test(test_turning_and_speed_are_limited),
        cmocka_unit_test(test_prey_keep_away_from_what_they_fear),
        cmocka_unit_test(test_a_flight_ends_and_the_goal_remains),
        cmocka_unit_test(test_a_goal_far_outside_keeps_its_direction),
        cmocka_unit_test(test_a_school_reaches_its_goal),
        cmocka_unit_test(test_nothing_enters_the_scenery),
        cmocka_unit_test(test_a_thin_wall_stops_any_speed),
        cmocka_unit_test(test_agents_steer_round_scenery_and_keep_moving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

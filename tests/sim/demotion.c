// Agents that steer only in some ticks.
#include "crowd_fixture.h"

#include <math.h>
#include <stdlib.h>

static void send_kind(throng_world *world, throng_command_kind kind) {
    send(world, throng_default_command(kind));
}

static void tune_period(throng_world *world, throng_species species, uint32_t ticks) {
    throng_species_def def = throng_get_species_def(world, species);
    def.demoted_ticks = ticks;
    throng_command tune = throng_default_command(THRONG_TUNE);
    tune.species = species;
    tune.tuning = &def;
    send(world, tune);
}

// Of the next 24 ticks. It must move in all of them.
static int ticks_that_change_velocity(throng_world *world, throng_agent agent) {
    int changes = 0;
    throng_agent_info last = read_agent(world, agent);
    for (int tick = 0; tick < 24; tick++) {
        run(world, 1);
        throng_agent_info now = read_agent(world, agent);
        changes += distance(now.velocity, last.velocity) > 0.002;
        assert_true(distance(now.position, last.position) > 0);
        last = now;
    }
    return changes;
}

static void test_a_walker_steers_once_in_its_period(void **state) {
    (void)state;
    throng_world *world = create_yard(40, 10, 0.2, 1);
    throng_agent walker = put(world, person, 20, 5);
    start(world);
    const uint32_t periods[] = {1, 3, 0, 8}, wanted[] = {24, 8, 6, 3};
    for (int i = 0; i < 4; i++) {
        send_kind(world, THRONG_PROMOTE);
        direct(world, THRONG_GO, walker, 39, 5);
        run_seconds(world, 2);
        tune_period(world, person, periods[i]);
        send_kind(world, THRONG_DEMOTE);
        direct(world, THRONG_GO, walker, read_agent(world, walker).position.x + 5, 9.5);
        assert_int_equal(ticks_that_change_velocity(world, walker), wanted[i]);
    }
    throng_world_destroy(world);
}

static void test_the_mark_goes_to_whom_it_names_and_outlasts_orders(void **state) {
    (void)state;
    throng_world *world = create_yard(20, 10, 0.2, 8);
    put(world, person, 1, 1);
    put(world, person, 3, 1);
    put(world, person, 15, 1);
    throng_command by_group = throng_default_command(THRONG_DEMOTE), by_agent = by_group,
                   by_region = by_group, flee = throng_default_command(THRONG_FLEE);
    by_group.group = put_block(world, 5, 5, 1, 1);
    by_agent.agent.id = 2;
    by_region.region = sphere(spot(15, 1), 1);
    flee.seconds = 0.1;
    const throng_command commands[] = {by_group, by_agent, by_region, flee};
    for (int i = 0; i < 4; i++) send(world, commands[i]);
    start(world);
    run(world, 1);
    assert_string_equal(state_of(world, by_agent.agent), "flee");
    run(world, 20);
    assert_string_equal(state_of(world, by_agent.agent), "idle");
    send_kind(world, THRONG_STOP);
    run(world, 1);
    for (uint64_t id = 1; id <= 4; id++)
        assert_int_equal(read_agent(world, (throng_agent){id}).is_demoted, id != 1);
    send_kind(world, THRONG_PROMOTE);
    run(world, 1);
    assert_false(read_agent(world, by_agent.agent).is_demoted);

    throng_species_def def = walker_def("person");
    def.demoted_ticks = THRONG_MAX_DEMOTED_TICKS + 1;
    throng_command tune = throng_default_command(THRONG_TUNE);
    tune.species = person;
    tune.tuning = &def;
    assert_refused(world, throng_send(world, &tune, NULL), THRONG_INVALID_ARGUMENT,
                   "demoted_ticks");
    throng_world_destroy(world);
}

// Seconds in which 36 people pass a door in a thin wall and then climb a fence.
static double time_to_cross(uint32_t period) {
    throng_world *world = create_yard(20, 8, 0.2, 36);
    add_wall(world, 8, 0, 8.2, 5);
    add_wall(world, 8, 6.4, 8.2, 8);
    throng_link_def fence = throng_default_link_def(THRONG_FENCE);
    fence.from = spot(13, 0);
    fence.to = spot(13, 8);
    assert_ok(world, throng_add_link(world, &fence));
    put_block(world, 3, 1, 6, 6);
    tune_period(world, person, period);
    send_kind(world, THRONG_DEMOTE);
    throng_command climb = go_to(spot(17, 4), 0.5);
    climb.kind = THRONG_CLIMB;
    climb.then = THRONG_THEN_REMOVE;
    send(world, climb);
    start(world);
    int ticks = 0;
    for (; throng_get_event_total(world, THRONG_EVENT_ARRIVED) < 36; ticks += 8) {
        assert_in_range(ticks, 0, 90 * SECOND);
        run(world, 8);
        agent_list agents = read_agents(world);
        for (uint32_t i = 0; i < agents.count; i++)
            assert_false(is_in_wall(world, agents.at[i].position));
        free(agents.at);
    }
    throng_world_destroy(world);
    return (double)ticks / SECOND;
}

static void test_a_crowd_passes_a_door_and_a_fence_about_as_fast(void **state) {
    (void)state;
    double usual = time_to_cross(1);
    assert_between(time_to_cross(4) / usual, 0.8, 1.25);
    assert_between(time_to_cross(8) / usual, 0.8, 1.25);
}

static void test_nothing_throws_a_coasting_walker_through_a_wall(void **state) {
    (void)state;
    throng_world *world = create_yard(10, 6, 0.2, 16);
    add_wall(world, 5, 0, 5.2, 6);
    put_block(world, 2.5, 2, 4, 4);
    tune_period(world, person, 8);
    send_kind(world, THRONG_DEMOTE);
    start(world);
    throng_command impulse = throng_default_command(THRONG_IMPULSE);
    impulse.velocity = vec(100, 0, 0);
    for (int i = 0; i < 20; i++) {
        send(world, impulse);
        run(world, 3);
    }
    assert_every_x_between(world, 3.5, 5);
    throng_world_destroy(world);
}

static void test_a_follower_keeps_its_leader_round_a_corner(void **state) {
    (void)state;
    throng_world *world = create_yard(14, 10, 0.2, 2);
    add_wall(world, 6, 0, 6.4, 7);
    throng_command follow = throng_default_command(THRONG_FOLLOW);
    follow.leader = put(world, person, 9, 1);
    follow.agent = put(world, person, 3, 1);
    follow.within = 1;
    send(world, follow);
    direct(world, THRONG_GO, follow.leader, 13, 2);
    tune_period(world, person, 8);
    send_kind(world, THRONG_DEMOTE);
    start(world);
    run_seconds(world, 18);
    assert_int_equal(throng_get_event_total(world, THRONG_EVENT_LEADER_LOST), 0);
    assert_between(distance_to(world, follow.leader, 13, 2), 0, 0.3);
    assert_between(distance_to(world, follow.agent, 13, 2), 0, 1.5);
    throng_world_destroy(world);
}

// Spread over a wide yard, about a quarter speed up in each tick, and neighbours do so together.
static void test_turns_are_even_and_go_by_place(void **state) {
    (void)state;
    enum { SIDE = 40, COUNT = SIDE * SIDE };
    static throng_vec3 points[COUNT];
    for (int z = 0; z < SIDE; z++)
        for (int x = 0; x < SIDE; x++)
            points[z * SIDE + x] = spot(2 + 4 * x, 2 + 4.3 * (z + (double)x / SIDE));
    throng_world *world = create_yard(180, 180, 2, 200000); // room for a cell in each place
    throng_species_def def = walker_def("person");
    def.acceleration = 0.5; // so that it is still speeding up when the routes are long ready
    throng_command tune = throng_default_command(THRONG_TUNE);
    tune.species = person;
    tune.tuning = &def;
    send(world, tune);
    send(world, spawn_at(person, COUNT, points));
    send_kind(world, THRONG_DEMOTE);
    send(world, go_to(spot(179, 90), 1));
    start(world);
    run(world, 40);
    agent_list last = read_agents(world);
    for (int tick = 0; tick < 4; tick++) {
        run(world, 1);
        agent_list now = read_agents(world);
        int steered = 0, edges = 0;
        bool before = false;
        for (int i = 0; i < COUNT; i++) {
            bool steers = distance(now.at[i].velocity, last.at[i].velocity) > 0.002;
            steered += steers;
            edges += steers != before;
            before = steers;
        }
        assert_between((double)steered / COUNT, 0.2, 0.3);
        assert_in_range(edges, 2, SIDE);
        free(last.at);
        last = now;
    }
    free(last.at);
    throng_world_destroy(world);
}

// Its velocity changes only when it steers, and it still turns in time and keeps out of a solid.
static void test_a_swimmer_steers_once_in_its_period_and_reaches_its_goal(void **state) {
    (void)state;
    throng_world *world = create_world(tank_def(vec(30, 10, 10), 1));
    throng_species fish = add_species(world, fish_def("fish"));
    throng_shape rock = sphere(vec(15, 5.2, 5), 2);
    assert_ok(world, throng_add_solid(world, &rock));
    throng_command spawn = spawn_at(fish, 1, &(throng_vec3){5, 5, 5});
    spawn.heading = vec(0, 0, 1);
    throng_agent swimmer = send(world, spawn);
    tune_period(world, fish, 8);
    send_kind(world, THRONG_DEMOTE);
    send(world, go_to(vec(25, 5, 5), 0.25));
    start(world);
    run(world, 1);
    assert_int_equal(ticks_that_change_velocity(world, swimmer), 3);
    for (int tick = 0; !throng_get_event_total(world, THRONG_EVENT_ARRIVED); tick++) {
        assert_in_range(tick, 0, 16 * SECOND);
        run(world, 1);
        throng_agent_info now = read_agent(world, swimmer);
        assert_true(distance_to_shape(&rock, now.position) > 0);
        assert_string_equal(state_of(world, swimmer), "go");
    }
    throng_world_destroy(world);
}

// How nearly a school has come to one heading, from 0 to 1.
static double order_of_school(uint32_t period) {
    throng_world *world = create_world(tank_def(vec(60, 60, 60), 100));
    throng_species fish = add_species(world, fish_def("fish"));
    send(world, spawn_in(fish, 100, sphere(vec(30, 30, 30), 1.5)));
    tune_period(world, fish, period);
    send_kind(world, THRONG_DEMOTE);
    start(world);
    run_seconds(world, 8);
    agent_list agents = read_agents(world);
    throng_vec3 sum = {0};
    double speeds = 0;
    for (uint32_t i = 0; i < agents.count; i++) {
        sum = subtract(sum, agents.at[i].velocity);
        speeds += length(agents.at[i].velocity);
    }
    assert_between(closest_pair(agents), 0.15, 1);
    free(agents.at);
    throng_world_destroy(world);
    return length(sum) / speeds;
}

static void test_a_demoted_school_still_forms(void **state) {
    (void)state;
    assert_between(order_of_school(1), 0.85, 1);
    assert_between(order_of_school(4), 0.85, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_walker_steers_once_in_its_period),
        cmocka_unit_test(test_the_mark_goes_to_whom_it_names_and_outlasts_orders),
        cmocka_unit_test(test_a_crowd_passes_a_door_and_a_fence_about_as_fast),
        cmocka_unit_test(test_nothing_throws_a_coasting_walker_through_a_wall),
        cmocka_unit_test(test_a_follower_keeps_its_leader_round_a_corner),
        cmocka_unit_test(test_a_swimmer_steers_once_in_its_period_and_reaches_its_goal),
        cmocka_unit_test(test_a_demoted_school_still_forms),
        cmocka_unit_test(test_turns_are_even_and_go_by_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

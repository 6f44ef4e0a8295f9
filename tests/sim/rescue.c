// Walkers that are spawned in walls, or have doors shut on them.
#include "crowd_fixture.h"

#include <math.h>
#include <stdlib.h>

static throng_fixture add_open_door(throng_world *world, throng_shape shape) {
    throng_fixture door = add_fixture(world, THRONG_DOOR, shape);
    send(world, fixture_command(THRONG_OPEN, door));
    return door;
}

static void test_spawns_in_walls_move_to_free_ground(void **state) {
    (void)state;
    throng_world *world = create_yard(60, 60, 0.2, 203);
    add_wall(world, 5, 5, 55, 55);
    throng_fixture door = add_open_door(world, box(vec(0, 0, 20), vec(5, 2, 20.4)));
    throng_agent shallow = put(world, person, 6, 40), deep = put(world, cart, 30, 35);
    throng_agent caught = put(world, person, 2.5, 20.3);
    send(world, spawn_in(person, 200, box(vec(40, 0, 0), vec(60, 0, 20))));
    start(world);
    run(world, 2);
    send(world, fixture_command(THRONG_CLOSE, door));
    run(world, 2);
    assert_between(distance_to(world, shallow, 4.8, 40), 0, 0.15);
    assert_between(distance_to(world, deep, 30, 35), 20.5, 21);
    assert_between(distance_to(world, caught, 2.5, 20.6), 0, 0.15);
    agent_list agents = read_agents(world);
    for (uint32_t i = 0; i < agents.count; i++)
        assert_false(is_in_wall(world, agents.at[i].position));
    free(agents.at);
    throng_world_destroy(world);
}

static void test_a_rescue_leaves_a_slit_and_crosses_no_fence(void **state) {
    (void)state;
    throng_world *world = create_yard(12, 10, 0.2, 2);
    add_wall(world, 0, 0, 4, 5);
    add_wall(world, 0, 5.2, 4, 10);
    throng_link_def fence = throng_default_link_def(THRONG_FENCE);
    fence.from = spot(8, 0);
    fence.to = spot(8, 10);
    assert_ok(world, throng_add_link(world, &fence));
    add_wall(world, 8.2, 0, 10, 10);
    throng_agent wedged = put(world, person, 2, 5.1), penned = put(world, person, 8.4, 5);
    start(world);
    run(world, 2);
    assert_between(distance_to(world, wedged, 4.2, 5.1), 0, 0.2);
    assert_between(distance_to(world, penned, 10.2, 5), 0, 0.2);
    throng_world_destroy(world);
}

// Crates drop on a crowd beside a barrier, some flush with it and some leaving a slit.
static void test_a_door_that_shuts_moves_nobody_past_a_wall_or_a_gate(void **state) {
    (void)state;
    enum { PEOPLE = 60, DROPS = 40 };
    throng_world *world = create_yard(20, 12, 0.2, PEOPLE);
    add_wall(world, 10, 0, 10.2, 6);
    add_fixture(world, THRONG_DOOR, box(spot(10, 6), spot(10.2, 12)));
    throng_command place =
        fixture_command(THRONG_PLACE, add_open_door(world, sphere(spot(1, 1), 1)));
    start(world);
    uint64_t seed = 1;
    for (int drop = 0; drop < DROPS; drop++) {
        double z = uniform(&seed, 2, 7), east = 10 - 0.2 * (drop % 3 - 1);
        send(world, fixture_command(THRONG_OPEN, place.fixture));
        send(world, throng_default_command(THRONG_REMOVE));
        send(world, spawn_in(person, PEOPLE, box(spot(7, z - 1), spot(9.8, z + 4))));
        run(world, 10);
        place.region = box(spot(uniform(&seed, 7, 9), z), spot(east, z + uniform(&seed, 1, 3)));
        send(world, place);
        run(world, 10);
        assert_every_x_between(world, 0, 10);
        agent_list agents = read_agents(world);
        assert_int_equal(agents.count, PEOPLE);
        for (uint32_t i = 0; i < agents.count; i++) {
            throng_vec3 waist = vec(agents.at[i].position.x, 0, agents.at[i].position.z);
            throng_shape crate = box(vec(place.region.a.x, -9, place.region.a.z),
                                     vec(place.region.b.x, 9, place.region.b.z));
            assert_true(distance_to_shape(&crate, waist) > 0);
        }
        free(agents.at);
    }
    throng_world_destroy(world);
}

static void test_one_shut_in_leaves_doors_that_overlap_or_else_waits(void **state) {
    (void)state;
    throng_world *world = create_yard(20, 10, 0.2, 2);
    add_wall(world, 1, 0, 1.2, 1.2);
    add_wall(world, 0, 1, 1.2, 1.2);
    throng_fixture doors[] = {add_open_door(world, box(spot(0, 0), spot(1, 1))),
                              add_open_door(world, box(spot(8, 3), spot(12, 7))),
                              add_open_door(world, box(spot(9, 4), spot(11, 6)))};
    throng_agent closeted = put(world, person, 0.5, 0.5), covered = put(world, person, 10.5, 5.1);
    start(world);
    run(world, 2);
    for (int i = 0; i < 3; i++) send(world, fixture_command(THRONG_CLOSE, doors[i]));
    run_seconds(world, 3);
    assert_between(distance_to(world, closeted, 0.5, 0.5), 0, 0.1);
    assert_between(distance_to(world, covered, 12.2, 5.1), 0, 0.2);
    send(world, fixture_command(THRONG_OPEN, doors[0]));
    direct(world, THRONG_GO, closeted, 0.25, 0.25);
    assert_between(walk_to_arrival(world, closeted, 5), 0.05, 0.5);
    throng_world_destroy(world);
}

static void test_a_door_that_shuts_puts_no_body_through_a_crack(void **state) {
    (void)state;
    throng_world *world = create_yard(20, 20, 0.2, 1);
    add_wall(world, 12, 0, 12.2, 10);
    add_wall(world, 12, 10.6, 12.2, 20);
    throng_fixture crate = add_open_door(world, box(spot(8, 8), spot(12, 12)));
    throng_agent wide = put(world, cart, 11.3, 10.3);
    start(world);
    run(world, 2);
    send(world, fixture_command(THRONG_CLOSE, crate));
    run(world, 2);
    assert_between(distance_to(world, wide, 11.3, 12.6), 0, 0.2);
    throng_world_destroy(world);
}

// Each stands against the wall or near it, and is left a gap that is narrower than its body.
static void test_a_door_leaves_nobody_wedged_against_a_wall(void **state) {
    (void)state;
    const struct {
        throng_species species;
        double x, gap;
    } cases[] = {{person, 11.8001, 0.2}, {person, 11.7999, 0.2}, {cart, 11.401, 1},
                 {cart, 11.45, 1},       {cart, 11.401, 0.8},    {cart, 11.399, 0.6}};
    throng_world *world = create_yard(20, 20, 0.2, 1);
    add_wall(world, 12, 0, 12.2, 20);
    throng_command place =
        fixture_command(THRONG_PLACE, add_open_door(world, sphere(spot(1, 1), 1)));
    start(world);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        send(world, fixture_command(THRONG_OPEN, place.fixture));
        send(world, throng_default_command(THRONG_REMOVE));
        throng_agent walker = put(world, cases[i].species, cases[i].x, 10);
        run(world, 2);
        place.region = box(spot(9, 7), spot(12 - cases[i].gap, 13));
        send(world, place);
        direct(world, THRONG_GO, walker, 10, 2);
        assert_between(walk_to_arrival(world, walker, 20), 4, 16);
    }
    throng_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_spawns_in_walls_move_to_free_ground),
        cmocka_unit_test(test_a_rescue_leaves_a_slit_and_crosses_no_fence),
        cmocka_unit_test(test_a_door_that_shuts_moves_nobody_past_a_wall_or_a_gate),
        cmocka_unit_test(test_one_shut_in_leaves_doors_that_overlap_or_else_waits),
        cmocka_unit_test(test_a_door_that_shuts_puts_no_body_through_a_crack),
        cmocka_unit_test(test_a_door_leaves_nobody_wedged_against_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Small runs of the trials in tests/validation, and what bodies do to each other.
#include "tests/validation/trials.h"

#include <math.h>

static void assert_orderly(outcome result, double most_seconds) {
    assert_between(result.seconds, 0, most_seconds);
    assert_good_conduct(result.conduct);
}

static void a_lone_walker_keeps_its_speed(void **state) {
    (void)state;
    assert_between(walk_corridor((setup){1, 40, 0}).seconds, 26, 34);
}

static void twenty_round_a_corner(void **state) {
    (void)state;
    assert_orderly(round_corner((setup){20, 2, 1}), 30);
}

static void a_perfectly_even_circle_swaps_sides(void **state) {
    (void)state;
    assert_orderly(swap_across_circle((setup){2, 3, 0}), 6);
    assert_orderly(swap_across_circle((setup){24, 6, 0}), 22);
}

static void a_bottleneck_passes_a_real_flow(void **state) {
    (void)state;
    outcome result = pass_bottleneck((setup){60, 1.6, 1});
    assert_orderly(result, 45);
    assert_between(result.figure, 1.4, 2.3);
}

static void opposing_streams_form_lanes(void **state) {
    (void)state;
    outcome result = pass_in_corridor((setup){100, 3, 1});
    assert_orderly(result, 65);
    assert_between(result.figure, 0.7, 1);
}

static void a_two_way_door_does_not_wedge(void **state) {
    (void)state;
    assert_orderly(pass_in_door((setup){20, 0.8, 1}), 50);
}

static void a_crowd_rests_in_a_disc(void **state) {
    (void)state;
    outcome result = gather((setup){100, 0.25, 1});
    assert_orderly(result, 30);
    assert_between(result.figure, 2, 6);
}

static void idlers_make_way(void **state) {
    (void)state;
    assert_orderly(pass_idlers((setup){40, 3, 1}), 25);
}

// The sine of the angle by which an idler has turned once someone has brushed past it. Its first
// step afterwards shows which way it faced.
static double turn_of_idler(double boldness) {
    throng_world *world = create_yard(10, 10, 0.2, 4);
    throng_species_def def = walker_def("idler");
    def.boldness = boldness;
    throng_vec3 place = spot(5, 5);
    throng_command spawn = spawn_at(add_species(world, def), 1, &place);
    spawn.heading = vec(1, 0, 0);
    throng_command flee = throng_default_command(THRONG_FLEE);
    flee.agent = send(world, spawn);
    def = walker_def("passer");
    def.boldness = 1;
    direct(world, THRONG_GO, put(world, add_species(world, def), 2, 5.2), 9, 5.2);
    start(world);
    run_seconds(world, 8);
    flee.point = subtract(read_agent(world, flee.agent).position, vec(1, 0, 0));
    send(world, flee);
    run(world, 1);
    throng_vec3 step = read_agent(world, flee.agent).velocity;
    throng_world_destroy(world);
    return fabs(step.z) / length(step);
}

static void a_bold_idler_does_not_turn_aside(void **state) {
    (void)state;
    assert_between(turn_of_idler(0), 0.3, 1);
    assert_between(turn_of_idler(0.9), 0, 0.05);
}

static void a_stack_parts(void **state) {
    (void)state;
    outcome result = unstack((setup){300, 20, 0});
    assert_between(result.seconds, 0, 8);
    assert_between(result.figure, 3, 6);
}

static void the_heavy_displaces_the_light(void **state) {
    (void)state;
    throng_world *world = create_yard(10, 10, 0.2, 4);
    throng_species_def def = walker_def("giant");
    def.mass = 9 * throng_get_species_def(world, person).mass;
    throng_agent giant = put(world, add_species(world, def), 2, 2);
    throng_agent beside_giant = put(world, person, 2.2, 2);
    throng_agent wide = put(world, cart, 7, 7), beside_wide = put(world, person, 7.4, 7);
    start(world);
    run_seconds(world, 1);
    assert_between(distance_to(world, giant, 2, 2), 0.01, 0.06);
    assert_between(distance_to(world, beside_giant, 2.2, 2), 0.14, 0.3);
    assert_between(distance_to(world, wide, 7, 7), 0.005, 0.06);
    assert_between(distance_to(world, beside_wide, 7.4, 7), 0.34, 0.5);
    throng_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_walker_keeps_its_speed),
        cmocka_unit_test(twenty_round_a_corner),
        cmocka_unit_test(a_perfectly_even_circle_swaps_sides),
        cmocka_unit_test(a_bottleneck_passes_a_real_flow),
        cmocka_unit_test(opposing_streams_form_lanes),
        cmocka_unit_test(a_two_way_door_does_not_wedge),
        cmocka_unit_test(a_crowd_rests_in_a_disc),
        cmocka_unit_test(idlers_make_way),
        cmocka_unit_test(a_bold_idler_does_not_turn_aside),
        cmocka_unit_test(a_stack_parts),
        cmocka_unit_test(the_heavy_displaces_the_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Fences, ladders and jumps.
#include "crowd_fixture.h"

#include "sim/world.h"

#include <math.h>
#include <stdlib.h>

static throng_link_def link_def(throng_link_kind kind, throng_vec3 from, throng_vec3 to) {
    throng_link_def def = throng_default_link_def(kind);
    def.from = from;
    def.to = to;
    return def;
}

static void add_link(throng_world *world, throng_link_def def) {
    assert_ok(world, throng_add_link(world, &def));
}

static tg_vertex first_vertex(throng_world *world) {
    tg_vertex vertex;
    assert_ok(world,
              tg_buffer_read(world->device.buffers[TG_BUFFER_vertices], 0, sizeof vertex, &vertex));
    return vertex;
}

// Follows a lone agent until it arrives. Writes a letter for each clip that it plays in turn, and
// gives its greatest height.
static double watch_crossing(throng_world *world, char *clips, size_t room) {
    double highest = 0;
    size_t count = 0;
    run(world, 1);
    tg_vertex last = first_vertex(world);
    for (int tick = 0; tick < 30 * SECOND && !throng_get_event_total(world, THRONG_EVENT_ARRIVED);
         tick++) {
        run(world, 1);
        tg_vertex now = first_vertex(world);
        throng_vec3 at = tg_to_metres(&world->space, now.position);
        assert_between(distance(at, tg_to_metres(&world->space, last.position)), 0, 0.1);
        highest = fmax(highest, at.y);
        if (now.clip >= THRONG_CLIP_CLIMB_UP) {
            assert_string_equal(throng_state_name(world, person, now.state), "climb");
            if (now.clip == last.clip) assert_true(now.phase > last.phase);
            if (now.clip != last.clip && count + 1 < room)
                clips[count++] = "uodj"[now.clip - THRONG_CLIP_CLIMB_UP];
        }
        if (last.clip >= THRONG_CLIP_CLIMB_UP && now.clip != last.clip)
            assert_in_range(last.phase, 65000, 65535);
        last = now;
    }
    clips[count] = 0;
    assert_int_equal(throng_get_event_total(world, THRONG_EVENT_ARRIVED), 1);
    return highest;
}

static void test_a_fence_is_a_wall_until_a_climb(void **state) {
    (void)state;
    const double cells[] = {0.2, 1, 0.13}, slants[] = {0, 0, 5};
    for (int i = 0; i < 3; i++) {
        throng_world *world = create_yard(14, 10, cells[i], 1);
        add_link(world, link_def(THRONG_FENCE, spot(5, 0), spot(5 + slants[i], 10)));
        throng_agent walker = put(world, person, 1, 4);
        direct(world, THRONG_GO, walker, 12, 5);
        start(world);
        run_seconds(world, 8);
        next_event(world, THRONG_EVENT_UNREACHABLE);
        direct(world, THRONG_CLIMB, walker, 12, 5);
        char clips[8];
        assert_between(watch_crossing(world, clips, sizeof clips), 1.499, 1.501);
        assert_string_equal(clips, "uod");
        throng_world_destroy(world);
    }
}

static void test_one_way_links_lead_one_way(void **state) {
    (void)state;
    for (int i = 0; i < 6; i++) {
        throng_link_kind kind = i / 2;
        bool goes_with_it = i % 2;
        throng_world *world = create_yard(12, 6, 0.2, 1);
        throng_link_def link = link_def(kind, spot(5, 3), spot(7, 3));
        // Walking towards the least z, the right hand points to the greatest x.
        if (kind == THRONG_FENCE) link = link_def(kind, spot(6, 6), spot(6, 0));
        if (kind != THRONG_FENCE) add_wall(world, 5.6, 0, 6.4, 6);
        link.one_way = true;
        add_link(world, link);
        direct(world, THRONG_CLIMB, put(world, person, goes_with_it ? 1 : 11, 1),
               goes_with_it ? 11 : 1, 5);
        start(world);
        run_seconds(world, 18);
        next_event(world, goes_with_it ? THRONG_EVENT_ARRIVED : THRONG_EVENT_UNREACHABLE);
        assert_no_event(world);
        throng_world_destroy(world);
    }
}

static void test_a_ladder_and_a_jump_in_one_route(void **state) {
    (void)state;
    throng_world *world = create_yard(30, 20, 0.2, 1);
    add_wall(world, 6, 0, 6.4, 20);
    add_wall(world, 16, 0, 17, 20);
    throng_link_def ladder = link_def(THRONG_LADDER, spot(6.65, 15), spot(5.75, 15));
    ladder.height = 2.5;
    throng_link_def jump = link_def(THRONG_JUMP, spot(15.5, 10), spot(17.5, 10));
    ladder.always = jump.always = true;
    add_link(world, ladder);
    add_link(world, jump);
    direct(world, THRONG_GO, put(world, person, 2, 12), 22, 8);
    start(world);
    char clips[8];
    assert_between(watch_crossing(world, clips, sizeof clips), 2.499, 2.501);
    assert_string_equal(clips, "uodj");
    throng_world_destroy(world);
}

static void test_a_ladder_scales_a_cliff(void **state) {
    (void)state;
    throng_world *world = create_yard(10, 6, 0.2, 1);
    float heights[2 * 21];
    for (int i = 0; i < 2 * 21; i++) heights[i] = i % 21 > 10 ? 3 : 0;
    throng_terrain_def terrain = {
        .size = sizeof terrain, .columns = 21, .rows = 2, .heights = heights};
    assert_ok(world, throng_set_terrain(world, &terrain));
    add_link(world, link_def(THRONG_LADDER, spot(4.7, 3), spot(5.9, 3)));
    throng_agent walker = put(world, person, 1, 1);
    direct(world, THRONG_CLIMB, walker, 9, 5);
    start(world);
    char clips[8];
    assert_between(watch_crossing(world, clips, sizeof clips), 2.999, 3.001);
    assert_between(read_agent(world, walker).position.y, 2.999, 3.001);
    throng_world_destroy(world);
}

static void test_an_open_gate_nearby_beats_a_climb(void **state) {
    (void)state;
    for (int is_near = 0; is_near < 2; is_near++) {
        throng_world *world = create_yard(10, 20, 0.2, 1);
        add_link(world, link_def(THRONG_FENCE, spot(5, 2), spot(5, 20)));
        double z = is_near ? 3 : 12;
        direct(world, THRONG_CLIMB, put(world, person, 1, z), 9, z);
        start(world);
        char clips[8];
        watch_crossing(world, clips, sizeof clips);
        assert_string_equal(clips, is_near ? "" : "uod");
        throng_world_destroy(world);
    }
}

typedef struct crossing_figures {
    double closest;
    uint32_t most_at_once;
} crossing_figures;

static crossing_figures cross_in_numbers(throng_world *world, uint32_t count, double seconds) {
    crossing_figures figures = {INFINITY, 0};
    for (int look = 0;
         look < seconds * SECOND / 6 && throng_get_event_total(world, THRONG_EVENT_ARRIVED) < count;
         look++) {
        run(world, 6);
        agent_list agents = read_agents(world);
        uint32_t aloft = 0;
        for (uint32_t i = 0; i < agents.count; i++) {
            aloft += agents.at[i].position.y > 0.01;
            if (agents.at[i].position.y < 0.01)
                assert_false(is_in_wall(world, agents.at[i].position));
        }
        if (aloft > figures.most_at_once) figures.most_at_once = aloft;
        figures.closest = fmin(figures.closest, closest_pair(agents));
        free(agents.at);
    }
    assert_int_equal(throng_get_event_total(world, THRONG_EVENT_ARRIVED), count);
    return figures;
}

static void climb_and_leave(throng_world *world, throng_group group, double x, double z) {
    throng_command climb = go_to(spot(x, z), 1.5);
    climb.kind = THRONG_CLIMB;
    climb.group = group;
    climb.then = THRONG_THEN_REMOVE;
    send(world, climb);
}

// Six metres of fence have ten stretches.
static void test_a_crowd_spreads_along_a_fence_and_queues(void **state) {
    (void)state;
    throng_world *world = create_yard(22, 12, 0.2, 100);
    add_wall(world, 12, 0, 12.2, 3);
    add_wall(world, 12, 9, 12.2, 12);
    add_link(world, link_def(THRONG_FENCE, spot(12.1, 3), spot(12.1, 9)));
    climb_and_leave(world, put_block(world, 3, 3.3, 10, 10), 18, 6);
    start(world);
    crossing_figures figures = cross_in_numbers(world, 100, 100);
    assert_in_range(figures.most_at_once, 9, 10);
    assert_between(figures.closest, 0.32, 1);
    throng_world_destroy(world);
}

static void test_crowds_cross_one_fence_both_ways(void **state) {
    (void)state;
    throng_world *world = create_yard(24, 8, 0.2, 80);
    add_link(world, link_def(THRONG_FENCE, spot(12, 0), spot(12, 8)));
    climb_and_leave(world, put_block(world, 5, 2, 5, 8), 22, 4);
    climb_and_leave(world, put_block(world, 16, 2, 5, 8), 2, 4);
    start(world);
    assert_between(cross_in_numbers(world, 80, 100).closest, 0.3, 1);
    throng_world_destroy(world);
}

static void test_a_ladder_takes_one_at_a_time(void **state) {
    (void)state;
    throng_world *world = create_yard(14, 8, 0.2, 12);
    add_wall(world, 7, 0, 7.2, 8);
    throng_link_def ladder = link_def(THRONG_LADDER, spot(6.7, 4), spot(7.5, 4));
    ladder.height = 1;
    add_link(world, ladder);
    climb_and_leave(world, put_block(world, 2, 3, 3, 4), 12, 4);
    start(world);
    crossing_figures figures = cross_in_numbers(world, 12, 100);
    assert_int_equal(figures.most_at_once, 1);
    assert_between(figures.closest, 0.3, 1);
    throng_world_destroy(world);
}

static void test_a_climber_who_is_removed_frees_the_link(void **state) {
    (void)state;
    throng_world *world = create_yard(6, 0.6, 0.2, 2);
    add_link(world, link_def(THRONG_FENCE, spot(3, 0), spot(3, 0.6)));
    throng_command removal = throng_default_command(THRONG_REMOVE);
    removal.agent = put(world, person, 2, 0.3);
    put(world, person, 1, 0.3);
    climb_and_leave(world, (throng_group){0}, 5.5, 0.3);
    start(world);
    run_seconds(world, 2.5);
    assert_string_equal(state_of(world, removal.agent), "climb");
    send(world, removal);
    cross_in_numbers(world, 1, 10);
    throng_world_destroy(world);
}

static void test_bad_links_are_refused(void **state) {
    (void)state;
    throng_world *world = create_yard(10, 10, 0.2, 1);
    add_wall(world, 4, 0, 6, 10);
    const struct {
        throng_link_def def;
        const char *words;
    } bad[] = {{link_def(THRONG_FENCE, spot(1, 1), spot(11, 1)), "to: (11, 1) is outside"},
               {link_def(THRONG_FENCE, spot(NAN, 1), spot(1, 1)), "from: "},
               {link_def(THRONG_JUMP, spot(1, 1), spot(1, 1)), "to: must be another"},
               {link_def(THRONG_LADDER, spot(3, 1), spot(5, 1)), "to: (5, 1) is in a wall"}};
    for (int i = 0; i < 4; i++)
        assert_refused(world, throng_add_link(world, &bad[i].def), THRONG_INVALID_ARGUMENT,
                       bad[i].words);
    add_link(world, link_def(THRONG_JUMP, spot(3, 1), spot(7, 1)));
    add_link(world, link_def(THRONG_JUMP, spot(3, 1), spot(7, 9)));
    throng_device_def def = test_device();
    assert_refused(world, throng_world_start(world, &def), THRONG_INVALID_ARGUMENT, "(3, 1)");
    throng_world_destroy(world);
}

// A fence fills whole cells, which may hold a goal on either side of it.
static void test_a_goal_beside_a_fence_takes_one_climb_at_most(void **state) {
    (void)state;
    const double cells[] = {0.2, 1, 1}, fences[] = {6, 6, 6.9}, goals[] = {5.85, 6.8, 6.3};
    for (int i = 0; i < 3; i++) {
        throng_world *world = create_yard(12, 10, cells[i], 1);
        add_link(world, link_def(THRONG_FENCE, spot(fences[i], 0), spot(fences[i], 10)));
        direct(world, THRONG_CLIMB, put(world, person, 2, 5), goals[i], 5);
        start(world);
        char clips[8];
        watch_crossing(world, clips, sizeof clips);
        assert_string_equal(clips, goals[i] > fences[i] ? "uod" : "");
        throng_world_destroy(world);
    }
}

static void test_a_double_fence_and_a_narrow_one_are_crossed(void **state) {
    (void)state;
    for (int is_double = 0; is_double < 2; is_double++) {
        throng_world *world = create_yard(12, 12, 0.2, 1);
        add_link(world, link_def(THRONG_FENCE, spot(6.1, 0), spot(6.1, 12)));
        if (is_double) add_link(world, link_def(THRONG_FENCE, spot(6.4, 0), spot(6.4, 12)));
        if (!is_double) add_wall(world, 6, 0, 6.4, 4.6);
        if (!is_double) add_wall(world, 6, 5, 6.4, 12);
        direct(world, THRONG_CLIMB, put(world, person, 2, 5), 10, 5);
        start(world);
        char clips[8];
        watch_crossing(world, clips, sizeof clips);
        assert_string_equal(clips, "uod");
        throng_world_destroy(world);
    }
}

static void test_nobody_sticks_at_a_slanting_fence_on_coarse_cells(void **state) {
    (void)state;
    throng_world *world = create_yard(30, 30, 1.5, 40);
    add_link(world, link_def(THRONG_FENCE, spot(0, 3), spot(30, 24)));
    send(world, spawn_in(person, 40, box(spot(1, 10), spot(6, 29))));
    climb_and_leave(world, (throng_group){0}, 29, 19);
    start(world);
    cross_in_numbers(world, 40, 90);
    throng_world_destroy(world);
}

static void test_those_who_queue_do_not_count_as_arrived(void **state) {
    (void)state;
    throng_world *world = create_yard(16, 10, 0.2, 100);
    add_link(world, link_def(THRONG_FENCE, spot(8, 0), spot(8, 10)));
    send(world, spawn_in(person, 100, box(spot(1, 1), spot(6, 9))));
    direct(world, THRONG_CLIMB, (throng_agent){0}, 9, 5);
    start(world);
    cross_in_numbers(world, 100, 150);
    assert_every_x_between(world, 8, 16);
    throng_world_destroy(world);
}

static void test_a_ladder_may_end_on_the_face_of_a_wall(void **state) {
    (void)state;
    throng_world *world = create_yard(15, 12, 1.5, 1);
    add_wall(world, 4.5, 0, 6, 12);
    add_link(world, link_def(THRONG_LADDER, spot(4, 5), spot(6, 5)));
    throng_agent walker = put(world, person, 2, 5);
    direct(world, THRONG_CLIMB, walker, 6, 9);
    start(world);
    assert_between(walk_to_arrival(world, walker, 15), 7, 9);
    throng_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_fence_is_a_wall_until_a_climb),
        cmocka_unit_test(test_one_way_links_lead_one_way),
        cmocka_unit_test(test_a_ladder_and_a_jump_in_one_route),
        cmocka_unit_test(test_a_ladder_scales_a_cliff),
        cmocka_unit_test(test_an_open_gate_nearby_beats_a_climb),
        cmocka_unit_test(test_a_crowd_spreads_along_a_fence_and_queues),
        cmocka_unit_test(test_crowds_cross_one_fence_both_ways),
        cmocka_unit_test(test_a_ladder_takes_one_at_a_time),
        cmocka_unit_test(test_a_climber_who_is_removed_frees_the_link),
        cmocka_unit_test(test_bad_links_are_refused),
        cmocka_unit_test(test_a_goal_beside_a_fence_takes_one_climb_at_most),
        cmocka_unit_test(test_a_double_fence_and_a_narrow_one_are_crossed),
        cmocka_unit_test(test_nobody_sticks_at_a_slanting_fence_on_coarse_cells),
        cmocka_unit_test(test_those_who_queue_do_not_count_as_arrived),
        cmocka_unit_test(test_a_ladder_may_end_on_the_face_of_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// A day in the life of the bats. Times are hours of the scene's clock, counted on past midnight.
#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double start_hour = 18.65, seconds_an_hour = 25;
static const double all_out = 19.9, midnight = 24, before_sunrise = 28.9, noon = 36;
static const double before_dusk = 42.6;
static const double tile_side = 260, swarm_size = 20;
static const uint64_t first_born_id = 1ULL << 31;

typedef struct colony {
    throng_scene *scene;
    throng_world *world;
    uint32_t bats, moths; // as spawned; the bats have the lowest ids
} colony;

static colony open_colony(uint64_t seed, uint32_t agents, const char *const *settings) {
    colony made = {.scene = open_scene(SCENES "bats.yaml", seed, agents, settings)};
    made.world = throng_scene_world(made.scene);
    run(made.world, 1);
    made.bats = count_in_state(made.world, "bat", NULL);
    agent_list all = read_agents(made.world);
    for (uint32_t i = made.bats; i < all.count; i++)
        made.moths += all.at[i].agent.id < first_born_id;
    free(all.at);
    return made;
}

// The last swarm may have been spawned short, and then breeds up to the size of the rest.
static double share_of_full_swarms(const colony *it) {
    return count_in_state(it->world, "moth", NULL) / (ceil(it->moths / swarm_size) * swarm_size);
}

static double hour_of(const colony *it) {
    double ticks = (double)throng_get_stats(it->world).ticks;
    return start_hour + ticks / throng_get_world_def(it->world).tick_rate / seconds_an_hour;
}

static void run_until(const colony *it, double hour) {
    run_seconds(it->world, (hour - hour_of(it)) * seconds_an_hour);
}

static throng_vec3 from_nearest_mouth(throng_vec3 position) {
    return vec(remainder(position.x, tile_side), position.y, remainder(position.z, tile_side));
}

static bool is_in_cave(throng_vec3 position) {
    throng_vec3 at = from_nearest_mouth(position);
    return at.x > -27 && at.x < 0 && fabs(at.z) < 9 && at.y < 9;
}

static bool is_before_mouth(throng_vec3 position) {
    throng_vec3 at = from_nearest_mouth(position);
    return at.x >= 0 && at.x < 4 && fabs(at.z) < 6 && at.y < 8;
}

static double share_of_bats(const colony *it, const char *state, bool in_cave) {
    agent_list all = read_agents(it->world);
    uint32_t count = 0;
    for (uint32_t i = 0; i < it->bats; i++)
        count +=
            is_in_state(it->world, all.at + i, state) && is_in_cave(all.at[i].position) == in_cave;
    free(all.at);
    return (double)count / it->bats;
}

// Of those in the stream: how well their headings agree, from 0 to 1, and how many times as far
// they spread along their mean heading as across it.
static void measure_ribbon(const colony *it, double *order, double *slenderness) {
    agent_list all = read_agents(it->world);
    uint32_t count = 0;
    for (uint32_t i = 0; i < it->bats; i++)
        if (is_in_state(it->world, all.at + i, "stream")) all.at[count++] = all.at[i];
    throng_vec3 middle = {0}, heading = {0};
    for (uint32_t i = 0; i < count; i++) {
        throng_vec3 at = from_nearest_mouth(all.at[i].position), way = all.at[i].velocity;
        double share = 1 / (length(way) * count);
        middle = vec(middle.x + at.x / count, middle.y + at.y / count, middle.z + at.z / count);
        heading =
            vec(heading.x + way.x * share, heading.y + way.y * share, heading.z + way.z * share);
    }
    double along = 0, spread = 0;
    for (uint32_t i = 0; i < count; i++) {
        throng_vec3 offset = subtract(from_nearest_mouth(all.at[i].position), middle);
        along += pow(dot(offset, heading) / length(heading), 2);
        spread += dot(offset, offset);
    }
    *order = length(heading);
    *slenderness = sqrt(along / (spread - along));
    free(all.at);
}

// From a roosting colony, on the evening `days` after the first.
static void check_emergence(const colony *it, int days) {
    const double glance = 0.25, ribbon_hour = 19.45 + 24 * days;
    bool *has_left = calloc(it->bats, sizeof *has_left);
    assert_non_null(has_left);
    uint32_t by_mouth = 0, most_at_once = 0;
    double order = 0, slenderness = 0;
    while (hour_of(it) < all_out + 24 * days) {
        run_seconds(it->world, glance);
        agent_list all = read_agents(it->world);
        uint32_t leaving = 0;
        for (uint32_t i = 0; i < it->bats; i++) {
            if (has_left[i] || is_in_cave(all.at[i].position)) continue;
            has_left[i] = true;
            leaving++;
            by_mouth += is_before_mouth(all.at[i].position);
        }
        if (leaving > most_at_once) most_at_once = leaving;
        free(all.at);
        if (order == 0 && hour_of(it) >= ribbon_hour) measure_ribbon(it, &order, &slenderness);
    }
    free(has_left);
    double left = (double)by_mouth / it->bats, burst = (double)most_at_once / it->bats;
    print_message("  dusk: %.1f%% left by the mouth, at most %.1f%% in %g s; ribbon order %.2f, "
                  "%.1f times as long as wide\n",
                  100 * left, 100 * burst, glance, order, slenderness);
    assert_between(left, 0.99, 1);
    assert_between(burst, 0, 0.05);
    assert_between(order, 0.85, 1);
    assert_between(slenderness, 4, INFINITY);
}

// By day, when the latest moth to be born is still alive, so that its id counts the births.
static void check_catches(const colony *it) {
    agent_list all = read_agents(it->world);
    uint64_t caught = 0, fed = 0, alive = all.count - it->bats;
    for (uint32_t i = 0; i < it->bats; i++) {
        double own = variable_of(it->world, all.at + i, "caught");
        caught += (uint64_t)own;
        fed += own > 0;
    }
    uint64_t born = all.at[all.count - 1].agent.id + 1 - first_born_id;
    free(all.at);
    print_message("  %.1f moths a bat, %.0f%% fed; moths are back to %.0f%%\n",
                  (double)caught / it->bats, 100.0 * (double)fed / it->bats,
                  100 * share_of_full_swarms(it));
    assert_int_equal(caught, it->moths + born - alive);
    assert_between((double)caught / it->bats, 0.5, INFINITY);
    assert_between(share_of_full_swarms(it), 0.7, 1.3);
}

static void check_day(uint64_t seed, uint32_t agents, const char *const *settings) {
    colony it = open_colony(seed, agents, settings);
    print_message("seed %d, %u bats\n", (int)seed, it.bats);
    check_emergence(&it, 0);
    run_until(&it, midnight);
    double hunting = share_of_bats(&it, "hunt", false);
    double moths = share_of_full_swarms(&it);
    run_until(&it, before_sunrise);
    double home = share_of_bats(&it, "roost", true);
    print_message("  midnight: %.1f%% hunt, moths at %.0f%%; sunrise: %.1f%% roost\n",
                  100 * hunting, 100 * moths, 100 * home);
    assert_between(hunting, 0.95, 1);
    assert_between(moths, 0.25, 1.3);
    assert_between(home, 0.98, 1);
    run_until(&it, noon);
    assert_between(share_of_bats(&it, "roost", true), 0.995, 1);
    check_catches(&it);
    run_until(&it, before_dusk);
    assert_between(share_of_bats(&it, "roost", true), 0.995, 1);
    check_emergence(&it, 1);
    assert_int_equal(count_in_state(it.world, "bat", NULL), it.bats);
    throng_scene_destroy(it.scene);
}

static void bats_stream_from_the_mouth_at_dusk(void **state) {
    (void)state;
    colony it = open_colony(1, 300, NULL);
    check_emergence(&it, 0);
    throng_scene_destroy(it.scene);
}

static void small_colonies_keep_their_hours(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 6; seed++) check_day(seed, seed % 2 ? 300 : 500, NULL);
}

static void the_whole_colony_keeps_its_hours(void **state) {
    (void)state;
    check_day(7, 0, NULL);
}

static void nine_caves_each_keep_their_own(void **state) {
    (void)state;
    const char *const few[] = {"commands.0.count=80", "commands.1.count=20", "world.capacity=150",
                               NULL};
    check_day(8, 900, few);
}

int main(int count, char **arguments) {
    const struct CMUnitTest quick[] = {cmocka_unit_test(bats_stream_from_the_mouth_at_dusk)};
    const struct CMUnitTest studies[] = {
        cmocka_unit_test(small_colonies_keep_their_hours),
        cmocka_unit_test(the_whole_colony_keeps_its_hours),
        cmocka_unit_test(nine_caves_each_keep_their_own),
    };
    if (count > 1 && strcmp(arguments[1], "long") == 0)
        return cmocka_run_group_tests(studies, NULL, NULL);
    return cmocka_run_group_tests(quick, NULL, NULL);
}

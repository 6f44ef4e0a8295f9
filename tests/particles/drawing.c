// Particles in pictures.
#include "../render/test_guest_state.h"

#include <math.h>
#include <stdio.h>

static const char one[] =
    "world: {max: [100, 30, 100]}\n"
    "emitters: {one: {gravity: 0, lifetime: 1, velocity: [6, 0, 0]}}\n"
    "commands: [{do: burst, emitter: one, count: 1, at: [48, 10, 50]}]\n"
    "look: {medium: air, emitters: {one: {style: dust, size: 1.5, opacity: 1}}}";
static const throng_vec3 middle = {50, 10, 50}; // where it is after 20 more ticks
static picture shot, other;

static studio open_one(const char *setting, const char *other_setting) {
    studio set = studio_open(one, setting, other_setting);
    assert_int_equal(throng_run_ticks(set.world, 20), THRONG_OK);
    face(&set, middle, 8);
    return set;
}

static double sum_of(const picture *of, int channel) {
    double sum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) sum += of->rgba[y][x][channel] / 255.0;
    return sum;
}

static void test_each_style_is_drawn_in_its_place_and_colour(void **state) {
    (void)state;
    const char *const styles[] = {"dust", "sparks", "rain", "leaves"};
    for (int i = 0; i < THRONG_PARTICLE_STYLES; i++) {
        char setting[96];
        snprintf(setting, sizeof setting,
                 "look.emitters.one={style: %s, size: 0.6, color: \"#ff2000\"}", styles[i]);
        studio set = open_one(setting, NULL);
        shoot(&set, &shot);
        blot drawn = find_blot(&shot);
        spot wanted = project(&set, middle);
        assert_in_range(drawn.pixels, 5, 300);
        assert_true(hypot(drawn.middle.x - wanted.x, drawn.middle.y - wanted.y) < 4.5);
        assert_true(sum_of(&shot, 0) > 2 * sum_of(&shot, 2));
        set.frame.particles = false;
        shoot(&set, &shot);
        assert_int_equal(find_blot(&shot).pixels, 0);
        studio_close(&set);
    }
}

static void test_a_frame_lies_between_two_ticks(void **state) {
    (void)state;
    studio set = open_one("look.emitters.one={style: sparks, size: 0.05}", NULL);
    face(&set, middle, 1);
    shoot(&set, &shot);
    assert_int_equal(throng_begin_frame(set.world, 0.5 / 60), THRONG_OK);
    assert_int_equal(throng_collect(set.world), THRONG_OK);
    shoot(&set, &other);
    double wanted = project(&set, (throng_vec3){50.05, 10, 50}).x - project(&set, middle).x;
    assert_true(fabs(find_blot(&other).middle.x - find_blot(&shot).middle.x - wanted) < 0.5);
    studio_close(&set);
}

static void test_scenery_fog_and_night_hide_dust(void **state) {
    (void)state;
    studio set = open_one(NULL, NULL);
    shoot(&set, &shot);
    double by_day = sum_of(&shot, 0);
    studio_close(&set);

    set = open_one("clock={start: \"2026-12-09T00:00\"}", NULL);
    shoot(&set, &shot);
    assert_true(sum_of(&shot, 0) > 0 && sum_of(&shot, 0) < by_day / 3);
    studio_close(&set);

    // Under water, since air is clearer from a height.
    set = open_one("look.medium=water", "look.visibility=7");
    shoot(&set, &shot);
    assert_int_equal(find_blot(&shot).pixels, 0);
    studio_close(&set);

    set = open_one("world.solids=[{box: [[46, 6, 53], [54, 14, 55]]}]", NULL);
    set.frame.scenery = true;
    shoot(&set, &shot);
    set.frame.particles = false;
    shoot(&set, &other);
    assert_int_equal(count_differences(&shot, &other, 0), 0);
    studio_close(&set);
}

static void test_the_far_corner_of_a_large_world_looks_the_same(void **state) {
    (void)state;
    studio set = open_one("look.visibility=1000", NULL);
    shoot(&set, &shot);
    studio_close(&set);
    set = open_one("look.visibility=1000", "world.min=[-400000, 0, -400000]");
    shoot(&set, &other);
    assert_true(find_blot(&shot).pixels > 100);
    assert_int_equal(count_differences(&shot, &other, 8), 0);
    studio_close(&set);
}

static double layers_of_cloud(const char *burst, double *cover) {
    studio set = open_one(burst, NULL);
    GLuint query, samples;
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    shoot(&set, &shot);
    glEndQuery(GL_SAMPLES_PASSED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &samples);
    glDeleteQueries(1, &query);
    *cover = sum_of(&shot, 3) / (WIDTH * HEIGHT);
    studio_close(&set);
    return (double)samples / (WIDTH * HEIGHT);
}

// Drawn in full, the thicker cloud would be 160 times as deep as the thinner.
static void test_thick_dust_is_opaque_without_being_drawn_deep(void **state) {
    (void)state;
    const char *const clouds[] = {
        "commands.0={do: burst, emitter: one, count: 100, box: [[40, 5, 49], [56, 15, 51]]}",
        "commands.0={do: burst, emitter: one, count: 16000, box: [[40, 5, 49], [56, 15, 51]]}"};
    double thin, thick;
    assert_true(layers_of_cloud(clouds[0], &thin) < 2);
    assert_true(layers_of_cloud(clouds[1], &thick) < 20);
    assert_true(thin > 0.05 && thin < 0.5 && thick > 0.9);
}

static void test_plain_gl_draws_the_same_particles(void **state) {
    (void)state;
    studio set =
        open_one("commands.0={do: burst, emitter: one, count: 12000, box: [30, 40, 66, 51]}",
                 "look.emitters.one.size=0.4");
    shoot(&set, &shot);
    throng_renderer_def def = throng_default_renderer_def();
    def.plain_gl = true;
    studio_light(&set, def);
    shoot(&set, &other);
    assert_true(find_blot(&shot).pixels > WIDTH * HEIGHT / 2);
    // The order of blending differs, which changes the colours a little but not the cover.
    assert_true(fabs(sum_of(&shot, 3) / sum_of(&other, 3) - 1) < 0.002);
    assert_int_equal(count_differences(&shot, &other, 20), 0);
    studio_close(&set);
}

static void test_the_games_state_is_kept_and_changes_nothing(void **state) {
    (void)state;
    static state_record before;
    studio set = open_one(NULL, NULL);
    shoot(&set, &shot);
    glClear(GL_COLOR_BUFFER_BIT);
    set_hostile_state();
    record_state(&before);
    assert_int_equal(throng_draw(set.renderer, &set.frame), THRONG_OK);
    assert_same_state(&before);
    read_picture(&other);
    assert_int_equal(count_differences(&shot, &other, 0), 0);
    studio_close(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_style_is_drawn_in_its_place_and_colour),
        cmocka_unit_test(test_a_frame_lies_between_two_ticks),
        cmocka_unit_test(test_scenery_fog_and_night_hide_dust),
        cmocka_unit_test(test_the_far_corner_of_a_large_world_looks_the_same),
        cmocka_unit_test(test_thick_dust_is_opaque_without_being_drawn_deep),
        cmocka_unit_test(test_plain_gl_draws_the_same_particles),
        cmocka_unit_test(test_the_games_state_is_kept_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}

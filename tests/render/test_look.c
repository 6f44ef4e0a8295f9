// A scene's `look` section.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "throng/scene.h"

#include <cmocka.h>
#include <stdio.h>
#include <string.h>

static throng_error error;
static throng_scene *scene; // the last one loaded, which owns its look's texts

// `section` begins on line 6.
static throng_status load(const char *section, uint32_t agents, throng_look *look) {
    char text[1024];
    throng_scene_def def = throng_default_scene_def();
    def.path = "water/pond.yaml";
    def.text = text;
    def.text_bytes = (size_t)snprintf(
        text, sizeof text,
        "grow: area\n"
        "world: {min: [0, 0, 0], max: [10, 10, 10]}\n"
        "species: {carp: {}, gull: {moves: fly}, eel: {model: a/eel.glb, stride: 3},"
        " ray: {model: {file: disc, up: -Z, clips: {flee: dash}, width: 3}}}\n"
        "commands: [{do: spawn, species: carp, count: 100}]\n"
        "look:\n  %s\n",
        section);
    def.agents = agents;
    throng_scene_destroy(scene);
    throng_status status = throng_scene_load(&def, &scene, &error);
    if (status == THRONG_OK) *look = *throng_scene_look(scene);
    return status;
}

static throng_look look_of(const char *section, uint32_t agents) {
    throng_look look = {0};
    if (load(section, agents, &look) != THRONG_OK) fail_msg("%s", error.message);
    return look;
}

static void defaults_suit_the_world(void **state) {
    (void)state;
    throng_look look = look_of("", 0);
    assert_int_equal(look.medium, THRONG_WATER);
    assert_string_equal(look.species[0].model, "fish");
    assert_string_equal(look.species[1].model, "bird");
    assert_int_equal(look.camera_count, 2);

    look = look_of("medium: Air", 0);
    assert_float_equal(look.horizon.r, throng_default_look(THRONG_AIR).horizon.r, 0);
    assert_string_equal(look.species[0].model, "fish");
    assert_int_equal(look.camera_count, 2);
}

static void colours_read_alike_however_they_are_written(void **state) {
    (void)state;
    const char *const ways[] = {"rock: '#FF3300'", "rock: ff3300", "Rock: [1, 0.2, 0]"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        throng_color rock = look_of(ways[i], 0).rock;
        assert_float_equal(rock.r, 1, 1e-6);
        assert_float_equal(rock.g, 0.2, 1e-6);
        assert_float_equal(rock.b, 0, 1e-6);
    }
    assert_float_equal(look_of("rock: null", 0).rock.r, look_of("", 0).rock.r, 0);
}

static void a_model_brings_its_own_defaults(void **state) {
    (void)state;
    throng_species_look carp =
        look_of("species: {CARP: {length: 2, pattern: tips, model: shark}}", 0).species[0];
    assert_string_equal(carp.model, "shark");
    assert_int_equal(carp.pattern, THRONG_PATTERN_TIPS);
    assert_float_equal(carp.length, 2, 0);
    assert_float_equal(carp.rays, 0, 0);
    assert_float_equal(look_of("", 0).species[0].rays, 1, 0);
    assert_float_equal(carp.back.b, throng_default_species_look("shark", 0).back.b, 0);
}

static void a_species_names_its_own_model(void **state) {
    (void)state;
    throng_look look = look_of("species: {ray: {length: 2, facing: +x}}", 0);
    throng_species_look eel = look.species[2], ray = look.species[3];
    assert_string_equal(eel.model, "water/a/eel.glb");
    assert_string_equal(eel.origin, "water/pond.yaml:3");
    assert_float_equal(eel.stride, 3, 0);
    assert_float_equal(eel.back.r, THRONG_OWN_COLOR, 0);
    assert_string_equal(ray.model, "disc");
    assert_true(ray.up == THRONG_AXIS_MINUS_Z && ray.facing == THRONG_AXIS_X);
    assert_true(ray.width == 3 && ray.length == 2 && ray.clip_count == 1);
    assert_string_equal(ray.clips ? ray.clips->when : "", "flee");
    assert_string_equal(ray.clips ? ray.clips->clip : "", "dash");
}

static void cameras_follow_a_growing_scene(void **state) {
    (void)state;
    throng_look look = look_of("cameras: {near: {eye: [5, 6, 8], target: [5, 5, 5]},"
                               " all: {eye: [5, 6, 8], target: [5, 5, 5], backs_off: true}}",
                               400);
    assert_int_equal(look.camera_count, 2);
    assert_string_equal(look.cameras[1].name, "all");
    assert_float_equal(look.cameras[0].target.z, 10, 1e-6);
    assert_float_equal(look.cameras[0].eye.z, 13, 1e-6);
    assert_float_equal(look.cameras[1].eye.z, 16, 1e-6);
    assert_float_equal(look.cameras[1].eye.y, 7, 1e-6);
}

static void faults_name_the_line_and_the_cause(void **state) {
    (void)state;
    const char *const faults[][2] = {
        {"visibilty: 5", "\"visibility\""},
        {"visibility: 0", "visibility"},
        {"rock: #ff3300", "quotes"},
        {"rock: red", "#rrggbb"},
        {"rock: [255, 0, 0]", "rock"},
        {"sun: [0, 0, 0]", "direction"},
        {"species: {crap: {}}", "\"carp\""},
        {"species: {eel: {model: shark}}", "has one already"},
        {"species: {carp: {length: 1, scale: 1}}", "scale"},
        {"species: {carp: {rays: 2}}", "rays"},
        {"species: {carp: {facing: north}}", "-z"},
        {"species: {carp: {clips: [swim]}}", "clips"},
        {"cameras: {a: {eye: [1, 1, 1]}}", "target"},
        {"cameras: {a: {eye: [1, 1, 1], target: [1, 1, 1]}}", "at the target"},
        {"cameras: {a: {eye: [1e30, 1, 1], target: [1, 1, 1]}}", "from the origin"},
        {"cameras: {a: {eye: [1, 1, 1], target: [1, 1, 2], fov: 60}}", "fov"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        throng_look look;
        assert_int_equal(load(faults[i][0], 0, &look), THRONG_BAD_FILE);
        if (!strstr(error.message, "pond.yaml:6: ") || !strstr(error.message, faults[i][1]))
            fail_msg("%s gave: %s", faults[i][0], error.message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_suit_the_world),
        cmocka_unit_test(colours_read_alike_however_they_are_written),
        cmocka_unit_test(a_model_brings_its_own_defaults),
        cmocka_unit_test(a_species_names_its_own_model),
        cmocka_unit_test(cameras_follow_a_growing_scene),
        cmocka_unit_test(faults_name_the_line_and_the_cause),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    throng_scene_destroy(scene);
    return failures;
}

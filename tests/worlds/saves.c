// Each world goes on from a save and a stop, in the thick of its action, as if it had never
// stopped.
#include "support.h"
#include "tests/replay/story.h"

#include <string.h>

static void resume(const char *path, double seconds, size_t rows[TG_TABLE_COUNT]) {
    throng_scene *scene = open_scene(path, 1, 300, NULL);
    throng_world *unbroken = throng_scene_world(scene), *resumed;
    run_seconds(unbroken, seconds);
    run(unbroken, 1); // so that fields are between updates
    throng_bytes save = save_of(unbroken), counted = forge(save, 0, count_rows, rows);
    throng_source source = source_of(save);
    source.allow_code = true;
    assert_int_equal(throng_load(&source, &resumed, NULL), THRONG_OK);
    start(resumed);
    run_seconds(unbroken, 4);
    run_seconds(resumed, 2);
    assert_ok(resumed, throng_world_stop(resumed));
    start(resumed);
    run_seconds(resumed, 2);
    assert_same_world(unbroken, resumed);
    throng_world_destroy(resumed);
    throng_scene_destroy(scene);
    throng_free_bytes(&save);
    throng_free_bytes(&counted);
}

static void the_savanna_resumes_in_a_stampede(void **state) {
    (void)state;
    size_t rows[TG_TABLE_COUNT] = {0};
    resume(SCENES "savanna.yaml", 7, rows);
    assert_true(rows[TG_POOLED] > 0);
}

static void all_resume_and_fill_every_table(void **state) {
    (void)state;
    size_t rows[TG_TABLE_COUNT] = {0};
    resume(SCENES "savanna.yaml", 7, rows);
    resume(SCENES "anthill.yaml", 15, rows);
    resume(SCENES "leafcutters.yaml", 15, rows);
    resume(SCENES "bats.yaml", 30, rows);
    resume(SCENES "city.yaml", 20, rows);
    resume(SCENES "../../demo/examples/orbit.yaml", 1, rows);
    for (tg_table_id id = 0; id < (int)TG_STATE_END; id++)
        if (!rows[id] && !is_in_the_story(id)) fail_msg("no save had any %s", tg_schema[id].name);
}

int main(int argc, char **argv) {
    const struct CMUnitTest quick[] = {cmocka_unit_test(the_savanna_resumes_in_a_stampede)};
    const struct CMUnitTest slow[] = {cmocka_unit_test(all_resume_and_fill_every_table)};
    if (argc == 2 && !strcmp(argv[1], "long")) return cmocka_run_group_tests(slow, NULL, NULL);
    return cmocka_run_group_tests(quick, NULL, NULL);
}

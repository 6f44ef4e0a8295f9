#include "tests/interop/layered.h"

canvas cv;

int set_up_layer(void **state) {
    set_up(state);
    fx.def.device = "Portable";
    uint32_t count = 0;
    assert_ok(throng_list_devices(&fx.def, NULL, NULL, 0, &count, NULL)); // wakes the loader
    assert_true(layer_is_active);
    layer = (layer_state){0};
    fx.def.gl_loader = layer_gl_loader;
    assert_true(gl_context_use(GL_CONTEXT_MAIN));
    return 0;
}

int tear_down_layer(void **state) {
    canvas_close(&cv);
    if (layer.violations) fail_msg("%s", layer.first_violation);
    assert_int_equal(layer.live_objects, 0);
    assert_int_equal(layer_open_descriptors(), 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return tear_down(state);
}

int run_layered(int argc, char **argv, const struct CMUnitTest *tests, size_t count) {
    if (!gl_context_open(argc > 1 ? argv[1] : "")) return 2;
    int failures = _cmocka_run_group_tests(argv[0], tests, count, NULL, NULL);
    gl_context_close();
    return failures;
}

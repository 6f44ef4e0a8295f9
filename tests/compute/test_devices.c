#include "compute/errors.h"
#include "tests/compute/fixture.h"

#include <ctype.h>
#include <string.h>

static tg_device find_first(const char *text) {
    tg_device_list list;
    assert_ok(tg_devices_find(&fx.host, text, &list));
    tg_device first = list.devices[0];
    tg_devices_free(&fx.host, &list);
    return first;
}

TEST(part_of_either_name_in_any_case_finds_a_device) {
    tg_device device = find_first(test_device());
    char *names[] = {device.info.platform, device.info.name};
    for (size_t i = 0; i < TG_COUNT(names); i++) {
        for (char *c = names[i]; *c; c++) *c = (char)(isupper(*c) ? tolower(*c) : toupper(*c));
        assert_ptr_equal(find_first(names[i] + 1).id, device.id);
    }
}

TEST(an_unknown_name_lists_what_there_is) {
    tg_device known = find_first(test_device());
    fx.def.device = "abacus %s";
    assert_fails(tg_compute_open(&fx.host, &fx.def, &fx.compute), THRONG_NO_DEVICE,
                 "\"abacus %s\"");
    assert_holds(fx.host.error.message, known.info.name);
    assert_holds(fx.host.error.message, known.info.platform);
}

TEST(the_first_gpu_is_best_or_else_the_first_device) {
    static tg_device devices[3];
    const tg_device_list list = {devices, TG_COUNT(devices)};
    assert_ptr_equal(tg_devices_best(&list), &devices[0]);
    devices[1].info.is_gpu = devices[2].info.is_gpu = true;
    assert_ptr_equal(tg_devices_best(&list), &devices[1]);
}

TEST(odd_work_group_sizes_are_refused) {
    const uint32_t sizes[] = {1, 8, 48, 2048, UINT32_MAX};
    for (size_t i = 0; i < TG_COUNT(sizes); i++) {
        fx.def.work_group_size = sizes[i];
        assert_fails(tg_compute_open(&fx.host, &fx.def, &fx.compute), THRONG_INVALID_ARGUMENT,
                     "power of two");
    }
}

TEST(every_error_of_opencl_1_2_has_a_name) {
    for (cl_int error = CL_DEVICE_NOT_FOUND; error >= CL_INVALID_DEVICE_PARTITION_COUNT; error--) {
        bool is_defined = error >= CL_KERNEL_ARG_INFO_NOT_AVAILABLE || error <= CL_INVALID_VALUE;
        assert_int_equal(strncmp(tg_cl_error_name(error), "CL_", 3) == 0, is_defined);
    }
}

TEST(a_failure_gives_call_error_device_and_remedy) {
    tg_device device = find_first(test_device());
    assert_fails(tg_cl_status(&fx.host, &device, -5, "clFinish", "agents"), THRONG_DEVICE_ERROR,
                 "clFinish for agents failed with CL_OUT_OF_RESOURCES (-5)");
    assert_holds(fx.host.error.message, device.info.name);
    assert_holds(fx.host.error.message, "fewer agents");
    assert_int_equal(fx.logged[THRONG_LOG_ERROR], 1);
    assert_fails(tg_cl_status(&fx.host, &device, -4, "clFinish", NULL), THRONG_OUT_OF_MEMORY,
                 "CL_MEM_OBJECT_ALLOCATION_FAILURE");
    assert_fails(tg_cl_status(&fx.host, NULL, -9999, "clFinish", NULL), THRONG_DEVICE_ERROR,
                 "driver's own (-9999)");
}

TEST(the_list_describes_and_tests_devices) {
    throng_device_info info;
    uint32_t count = 0;
    assert_ok(throng_list_devices(&fx.def, &fx.host.hooks, &info, 1, &count, &fx.host.error));
    assert_true(count >= 1);
    assert_string_equal(info.name, find_first(test_device()).info.name);
    assert_true(info.passed_self_test && info.compute_units > 0 && info.memory_bytes > 0);
    assert_false(info.shares_buffers || info.shares_textures);
    assert_holds(info.sharing_note, "not tested");

    uint32_t counted = 0;
    assert_ok(throng_list_devices(&fx.def, NULL, NULL, 0, &counted, NULL));
    assert_int_equal(counted, count);
}

TEST(the_list_refuses_bad_arguments) {
    throng_error *error = &fx.host.error;
    uint32_t count = 0;
    assert_fails(throng_list_devices(&fx.def, NULL, NULL, 0, NULL, error), THRONG_INVALID_ARGUMENT,
                 "count");
    assert_fails(throng_list_devices(&fx.def, NULL, NULL, 1, &count, error),
                 THRONG_INVALID_ARGUMENT, "devices");
    fx.def.path = THRONG_PATH_NONE;
    assert_fails(throng_list_devices(&fx.def, NULL, NULL, 0, &count, error),
                 THRONG_INVALID_ARGUMENT, "auto, shared, copy or external");
    fx.def.size = 0;
    assert_fails(throng_list_devices(&fx.def, NULL, NULL, 0, &count, error),
                 THRONG_INVALID_ARGUMENT, "defaults");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(part_of_either_name_in_any_case_finds_a_device),
        HOST_TEST(an_unknown_name_lists_what_there_is),
        HOST_TEST(the_first_gpu_is_best_or_else_the_first_device),
        HOST_TEST(odd_work_group_sizes_are_refused),
        HOST_TEST(every_error_of_opencl_1_2_has_a_name),
        HOST_TEST(a_failure_gives_call_error_device_and_remedy),
        HOST_TEST(the_list_describes_and_tests_devices),
        HOST_TEST(the_list_refuses_bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

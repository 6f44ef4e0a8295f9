#include "commands.h"
#include "outcome.h"
#include "report.h"
#include "view/window.h"

#include <stdlib.h>

enum { MAX_DEVICES = 64, WINDOW_PIXELS = 64 };

// `no_gl` is why sharing went untested, or null.
static cJSON *describe(const throng_device_info *info, const char *no_gl) {
    cJSON *device = cJSON_CreateObject();
    cJSON_AddStringToObject(device, "device", info->name);
    cJSON_AddStringToObject(device, "platform", info->platform);
    cJSON_AddStringToObject(device, "driver", info->driver);
    cJSON_AddBoolToObject(device, "gpu", info->is_gpu);
    cJSON_AddNumberToObject(device, "compute_units", info->compute_units);
    cJSON_AddNumberToObject(device, "memory_bytes", (double)info->memory_bytes);
    cJSON_AddBoolToObject(device, "passed_self_test", info->passed_self_test);
    if (*info->self_test_note)
        cJSON_AddStringToObject(device, "self_test_note", info->self_test_note);
    cJSON_AddBoolToObject(device, "shares_buffers", info->shares_buffers);
    cJSON_AddBoolToObject(device, "shares_textures", info->shares_textures);
    if (!info->shares_buffers || !info->shares_textures)
        cJSON_AddStringToObject(device, "sharing_note", no_gl ? no_gl : info->sharing_note);
    cJSON_AddBoolToObject(device, "external_path", info->has_external_path);
    if (!info->has_external_path)
        cJSON_AddStringToObject(device, "external_note", no_gl ? no_gl : info->external_note);
    return device;
}

static int list_devices(const options *opts, const char *no_gl, throng_device_info *devices) {
    throng_device_def def = throng_default_device_def();
    def.device = opts->device;
    def.gl_loader = no_gl ? NULL : window_gl_loader;
    uint32_t count = 0;
    throng_error error;
    if (throng_list_devices(&def, NULL, devices, MAX_DEVICES, &count, &error) != THRONG_OK)
        return FAIL(EXIT_FAILED, "%s", error.message);
    if (count > MAX_DEVICES) {
        say("showing %d of %u devices; choose others with --device", MAX_DEVICES, count);
        count = MAX_DEVICES;
    }

    cJSON *report = cJSON_CreateObject(), *list = cJSON_AddArrayToObject(report, "devices");
    bool usable = false;
    for (uint32_t i = 0; i < count; i++) {
        cJSON_AddItemToArray(list, describe(&devices[i], no_gl));
        usable |= devices[i].passed_self_test;
    }
    report_print(report, opts);
    cJSON_Delete(report);
    return usable ? EXIT_DONE : FAIL(EXIT_FAILED, "no device passed the self-test");
}

int devices_command(const options *opts) {
    view_window window;
    throng_error no_gl;
    bool has_gl = window_open(&window, "Throng", WINDOW_PIXELS, WINDOW_PIXELS, true, &no_gl);
    throng_device_info *devices = resize_or_exit(NULL, MAX_DEVICES, sizeof *devices);
    int code = list_devices(opts, has_gl ? NULL : no_gl.message, devices);
    free(devices);
    if (has_gl) window_close(&window);
    return code;
}

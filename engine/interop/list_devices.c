#include "compute/context.h"
#include "interop/choice.h"

#include <stdio.h>

// Records a failed self-test, where a world would stop.
static throng_status test_arithmetic(tg_host *host, const throng_device_def *def,
                                     const tg_device *device, throng_device_info *info) {
    tg_host quiet = tg_quiet_host(host);
    tg_compute *compute = NULL;
    throng_status status = tg_compute_open_device(&quiet, def, device, NULL, &compute);
    if (status == THRONG_OK) status = tg_compute_self_test(compute);
    info->passed_self_test = status == THRONG_OK;
    snprintf(info->self_test_note, sizeof info->self_test_note, "%.511s",
             info->passed_self_test ? compute->caveat.message : quiet.error.message);
    tg_compute_close(compute);
    if (status == THRONG_INVALID_ARGUMENT) return TG_FAIL(host, status, "%s", quiet.error.message);
    return THRONG_OK;
}

static throng_status test_sharing(tg_host *host, const throng_device_def *def,
                                  const tg_device *device, const tg_gl *gl,
                                  throng_device_info *info) {
    tg_verdict verdict = {.note = "not tested, since no gl_loader was given"};
    tg_compute *compute = NULL;
    if (def->gl_loader) TG_TRY(tg_probe(host, def, device, gl, &verdict, &compute));
    tg_compute_close(compute);
    info->shares_buffers = verdict.shares_buffers;
    info->shares_textures = verdict.shares_textures;
    snprintf(info->sharing_note, sizeof info->sharing_note, "%s", verdict.note);
    if (def->gl_loader) TG_TRY(tg_probe_external(host, def, device, gl, &verdict, &compute));
    info->has_external_path = verdict.external != NULL;
    snprintf(info->external_note, sizeof info->external_note, "%s", verdict.note);
    tg_external_close(verdict.external);
    tg_compute_close(compute);
    return THRONG_OK;
}

static throng_status describe(tg_host *host, const throng_device_def *def, const tg_device *device,
                              const tg_gl *gl, throng_device_info *info) {
    const tg_compute_info *known = &device->info;
    *info = (throng_device_info){.is_gpu = known->is_gpu,
                                 .compute_units = known->compute_units,
                                 .memory_bytes = known->memory_bytes};
    snprintf(info->platform, sizeof info->platform, "%s", known->platform);
    snprintf(info->name, sizeof info->name, "%s", known->name);
    snprintf(info->driver, sizeof info->driver, "%s", known->driver);
    TG_TRY(test_arithmetic(host, def, device, info));
    return test_sharing(host, def, device, gl, info);
}

static throng_status list_devices(tg_host *host, const throng_device_def *given,
                                  throng_device_info *devices, uint32_t capacity, uint32_t *count) {
    if (!count || (!devices && capacity > 0))
        return TG_FAIL(host, THRONG_INVALID_ARGUMENT, "throng_list_devices: `%s` is null",
                       count ? "devices" : "count");
    throng_device_def def;
    TG_TRY(tg_read_device_def(host, given, &def));
    tg_gl gl = {0};
    if (def.gl_loader) TG_TRY(tg_gl_open(host, def.gl_loader, &gl));
    tg_device_list list;
    throng_status status = tg_devices_find(host, def.device, &list);
    for (size_t i = 0; status == THRONG_OK && i < list.count && i < capacity; i++)
        status = describe(host, &def, &list.devices[i], &gl, &devices[i]);
    if (status == THRONG_OK) *count = (uint32_t)list.count;
    tg_devices_free(host, &list);
    tg_gl_close(&gl);
    return status;
}

throng_status throng_list_devices(const throng_device_def *def, const throng_hooks *hooks,
                                  throng_device_info *devices, uint32_t capacity, uint32_t *count,
                                  throng_error *error) {
    if (count) *count = 0;
    tg_host host;
    throng_status status = tg_host_init(&host, hooks);
    if (status == THRONG_OK) status = list_devices(&host, def, devices, capacity, count);
    if (error) *error = host.error;
    return status;
}

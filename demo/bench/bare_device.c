#include "bench/bare_device.h"

#include "compute/devices.h"
#include "outcome.h"

static throng_status open_device(bare_device *device, const options *opts, const tg_file *files) {
    throng_device_def def = throng_default_device_def();
    def.device = opts->device;
    def.tuning = THRONG_TUNING_OFF; // so that its queue keeps no times
    TG_TRY(tg_host_init(&device->host, &(throng_hooks){.log = relay_warning}));
    TG_TRY(tg_compute_open(&device->host, &def, &device->compute));
    return tg_program_build(device->compute, files, &device->program);
}

int with_bare_device(const options *opts, const tg_file *files,
                     throng_status (*work)(bare_device *device, void *user), void *user) {
    bare_device device = {0};
    throng_status status = open_device(&device, opts, files);
    if (status == THRONG_OK) status = work(&device, user);
    int code = outcome_of_error(&device.host.error, status);
    for (int i = 0; i < BARE_BUFFERS; i++) tg_memory_destroy(device.buffers[i]);
    tg_program_destroy(device.program);
    tg_compute_close(device.compute);
    return code;
}

int find_whether_gpu(const options *opts, bool *is_gpu) {
    tg_host host = {0};
    tg_device_list list;
    TRY(outcome_of_error(&host.error, tg_devices_find(&host, opts->device, &list)));
    *is_gpu = tg_devices_best(&list)->info.is_gpu;
    tg_devices_free(&host, &list);
    return EXIT_DONE;
}

#include "compute/context.h"

#include "compute/cache.h"
#include "compute/timers.h"

enum { MIN_WORK_GROUP = 16, MAX_WORK_GROUP = 1024, MAX_PROPERTIES = 17 };

static throng_status check_work_group(tg_host *host, uint32_t size) {
    bool power_of_two = (size & (size - 1)) == 0;
    if (size == 0 || (power_of_two && size >= MIN_WORK_GROUP && size <= MAX_WORK_GROUP))
        return THRONG_OK;
    return TG_FAIL(host, THRONG_INVALID_ARGUMENT,
                   "work_group_size is %u; give a power of two from %d to %d, or 0 to let the "
                   "engine choose",
                   size, MIN_WORK_GROUP, MAX_WORK_GROUP);
}

static throng_status create_context(tg_compute *compute, const cl_context_properties *extra) {
    const tg_device *device = &compute->device;
    cl_context_properties properties[MAX_PROPERTIES] = {CL_CONTEXT_PLATFORM,
                                                        (cl_context_properties)device->platform};
    for (size_t used = 2; extra && *extra; used += 2, extra += 2) {
        if (used + 2 >= MAX_PROPERTIES)
            return tg_cl_check(compute, CL_INVALID_PROPERTY, "clCreateContext", NULL);
        properties[used] = extra[0];
        properties[used + 1] = extra[1];
    }
    cl_int error = CL_SUCCESS;
    compute->context = device->cl.clCreateContext(properties, 1, &device->id, NULL, NULL, &error);
    return tg_cl_check(compute, error, "clCreateContext", NULL);
}

static throng_status start(tg_compute *compute, const throng_device_def *def,
                           const cl_context_properties *properties) {
    TG_TRY(tg_cache_choose_folder(compute->host, def->cache_folder, &compute->cache_folder));
    TG_TRY(tg_timers_create(compute, def));
    TG_TRY(create_context(compute, properties));
    cl_int error = CL_SUCCESS;
    compute->queue = compute->device.cl.clCreateCommandQueue(
        compute->context, compute->device.id, compute->timers ? CL_QUEUE_PROFILING_ENABLE : 0,
        &error);
    return tg_cl_check(compute, error, "clCreateCommandQueue", NULL);
}

// Passes `status` on, and leaves no compute behind a failure.
static throng_status close_on_failure(throng_status status, tg_compute **compute) {
    if (status == THRONG_OK) return status;
    tg_compute_close(*compute);
    *compute = NULL;
    return status;
}

throng_status tg_compute_open_device(tg_host *host, const throng_device_def *def,
                                     const tg_device *device,
                                     const cl_context_properties *properties,
                                     tg_compute **compute) {
    *compute = NULL;
    TG_TRY(check_work_group(host, def->work_group_size));
    *compute = tg_alloc(host, 1, sizeof **compute);
    if (!*compute) return THRONG_OUT_OF_MEMORY;
    **compute = (tg_compute){.host = host, .device = *device};
    return close_on_failure(start(*compute, def, properties), compute);
}

throng_status tg_compute_open(tg_host *host, const throng_device_def *def, tg_compute **compute) {
    *compute = NULL;
    tg_device_list list;
    TG_TRY(tg_devices_find(host, def->device, &list));
    throng_status status = tg_compute_open_device(host, def, tg_devices_best(&list), NULL, compute);
    tg_devices_free(host, &list);
    if (status != THRONG_OK) return status;
    return close_on_failure(tg_compute_self_test(*compute), compute);
}

void tg_compute_close(tg_compute *compute) {
    if (!compute) return;
    const tg_opencl *cl = &compute->device.cl;
    tg_pinned_destroy(&compute->staging);
    if (compute->queue) cl->clFinish(compute->queue);
    tg_timers_destroy(compute);
    if (compute->queue) cl->clReleaseCommandQueue(compute->queue);
    if (compute->context) cl->clReleaseContext(compute->context);
    tg_free(compute->host, compute->cache_folder);
    tg_free(compute->host, compute);
}

const tg_compute_info *tg_compute_describe(const tg_compute *compute) {
    return &compute->device.info;
}

tg_counters *tg_compute_counters(tg_compute *compute) {
    return &compute->counters;
}

throng_status tg_compute_flush(tg_compute *compute) {
    return TG_CL(compute, NULL, clFlush, compute->queue);
}

throng_status tg_compute_finish(tg_compute *compute) {
    return TG_CL(compute, NULL, clFinish, compute->queue);
}

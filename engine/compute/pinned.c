#include "compute/pinned.h"

#include "compute/context.h"

// OpenCL has no call for pinned memory, but drivers pin the host memory of a mapped buffer.
throng_status tg_pinned_create(tg_compute *compute, const char *name, size_t bytes, void *existing,
                               tg_pinned *pinned) {
    const tg_opencl *cl = &compute->device.cl;
    *pinned = (tg_pinned){0};
    cl_int error = CL_SUCCESS;
    cl_mem handle =
        cl->clCreateBuffer(compute->context, existing ? CL_MEM_USE_HOST_PTR : CL_MEM_ALLOC_HOST_PTR,
                           bytes, existing, &error);
    TG_TRY(tg_cl_check(compute, error, "clCreateBuffer", name));
    TG_TRY(tg_memory_adopt(compute, name, handle, bytes, &pinned->memory));
    compute->counters.device_bytes -= bytes; // they are the host's
    pinned->data =
        cl->clEnqueueMapBuffer(compute->queue, handle, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                               bytes, 0, NULL, NULL, &error);
    return tg_cl_check(compute, error, "clEnqueueMapBuffer", name);
}

static void forget_arrival(tg_pinned *pinned) {
    if (pinned->arrival) pinned->memory->compute->device.cl.clReleaseEvent(pinned->arrival);
    pinned->arrival = NULL;
}

void tg_pinned_destroy(tg_pinned *pinned) {
    tg_memory *memory = pinned->memory;
    if (!memory) return;
    tg_compute *compute = memory->compute;
    forget_arrival(pinned);
    if (pinned->data)
        compute->device.cl.clEnqueueUnmapMemObject(compute->queue, memory->handle, pinned->data, 0,
                                                   NULL, NULL);
    compute->counters.device_bytes += memory->bytes;
    tg_memory_destroy(memory);
    *pinned = (tg_pinned){0};
}

throng_status tg_pinned_fetch(tg_pinned *pinned, tg_memory *buffer, size_t bytes) {
    tg_compute *compute = buffer->compute;
    TG_TRY(tg_memory_check_range(buffer, 0, bytes));
    TG_TRY(tg_memory_check_range(pinned->memory, 0, bytes));
    forget_arrival(pinned);
    cl_event arrival = NULL;
    TG_TRY(TG_CL(compute, buffer->name, clEnqueueReadBuffer, compute->queue, buffer->handle,
                 CL_FALSE, 0, bytes, pinned->data, 0, NULL, &arrival));
    pinned->arrival = arrival;
    compute->counters.bytes_from_device += bytes;
    return THRONG_OK;
}

throng_status tg_pinned_await(tg_pinned *pinned) {
    const tg_memory *memory = pinned->memory;
    cl_event arrival = pinned->arrival;
    throng_status status = TG_CL(memory->compute, memory->name, clWaitForEvents, 1, &arrival);
    forget_arrival(pinned);
    return status;
}

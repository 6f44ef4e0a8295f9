#include "compute/program.h"
#include "compute/timers.h"

#include <stdio.h>

struct tg_kernel {
    tg_compute *compute;
    tg_kernel *next;
    cl_kernel handle;
    size_t max_work_group;
    char label[96]; // for messages
};

throng_status tg_kernel_create(tg_program *program, const char *name, tg_kernel **kernel) {
    tg_compute *compute = program->compute;
    *kernel = NULL;
    tg_kernel *made = tg_alloc(compute->host, 1, sizeof *made);
    if (!made) return THRONG_OUT_OF_MEMORY;
    // The program owns it from here, even if the rest fails.
    *made = (tg_kernel){.compute = compute, .next = program->kernels};
    program->kernels = made;
    snprintf(made->label, sizeof made->label, "kernel %s", name);

    cl_int error = CL_SUCCESS;
    made->handle = compute->device.cl.clCreateKernel(program->handle, name, &error);
    TG_TRY(tg_cl_check(compute, error, "clCreateKernel", made->label));
    TG_TRY(TG_CL(compute, made->label, clGetKernelWorkGroupInfo, made->handle, compute->device.id,
                 CL_KERNEL_WORK_GROUP_SIZE, sizeof(size_t), &made->max_work_group, NULL));
    if (made->max_work_group > compute->device.info.max_work_group)
        made->max_work_group = compute->device.info.max_work_group;
    *kernel = made;
    return THRONG_OK;
}

void tg_program_destroy_kernels(tg_program *program) {
    while (program->kernels) {
        tg_kernel *kernel = program->kernels;
        program->kernels = kernel->next;
        if (kernel->handle) program->compute->device.cl.clReleaseKernel(kernel->handle);
        tg_free(program->compute->host, kernel);
    }
}

size_t tg_kernel_max_work_group(const tg_kernel *kernel) {
    return kernel->max_work_group;
}

throng_status tg_kernel_set_value(tg_kernel *kernel, uint32_t index, const void *value,
                                  size_t bytes) {
    cl_int error = kernel->compute->device.cl.clSetKernelArg(kernel->handle, index, bytes, value);
    if (error == CL_SUCCESS) return THRONG_OK;
    char subject[sizeof kernel->label + 64];
    snprintf(subject, sizeof subject, "argument %u (%zu bytes) of %s", index, bytes, kernel->label);
    return tg_cl_check(kernel->compute, error, "clSetKernelArg", subject);
}

throng_status tg_kernel_set_memory(tg_kernel *kernel, uint32_t index, tg_memory *memory) {
    cl_mem handle = memory ? memory->handle : NULL;
    return tg_kernel_set_value(kernel, index, &handle, sizeof(cl_mem));
}

throng_status tg_kernel_launch(tg_kernel *kernel, size_t items, size_t work_group, int timer) {
    return tg_kernel_launch_timed(kernel, items, work_group, timer, NULL);
}

throng_status tg_kernel_launch_timed(tg_kernel *kernel, size_t items, size_t work_group, int timer,
                                     double *own_ms) {
    tg_compute *compute = kernel->compute;
    if (work_group == 0 || work_group > kernel->max_work_group)
        return TG_FAIL(compute->host, THRONG_INVALID_ARGUMENT,
                       "%s runs in work-groups of 1 to %zu on %s (%s), not %zu; use a smaller "
                       "work_group_size, or 0 to let the engine choose",
                       kernel->label, kernel->max_work_group, compute->device.info.name,
                       compute->device.info.platform, work_group);
    if (items == 0) return THRONG_OK;
    size_t rounded = ((items - 1) / work_group + 1) * work_group;
    cl_event *event = NULL;
    TG_TRY(tg_timers_next_event(compute, timer, own_ms, &event));
    return TG_CL(compute, kernel->label, clEnqueueNDRangeKernel, compute->queue, kernel->handle, 1,
                 NULL, &rounded, &work_group, 0, NULL, event);
}

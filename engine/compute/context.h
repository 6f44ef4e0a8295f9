// What lies behind tg_compute and tg_memory, for this folder and for interop.
#ifndef THRONG_COMPUTE_CONTEXT_H
#define THRONG_COMPUTE_CONTEXT_H

#include "compute/errors.h"
#include "compute/pinned.h"

typedef struct tg_timers tg_timers;

struct tg_compute {
    tg_host *host;
    tg_device device; // device.cl holds the entry points
    cl_context context;
    cl_command_queue queue;
    tg_counters counters;
    throng_error caveat; // what the self-test warned of, or empty
    char *cache_folder;  // null keeps no programs
    tg_timers *timers;   // null unless launches may be timed
    tg_pinned staging;   // zeroed until something is streamed
};

struct tg_memory {
    tg_compute *compute;
    cl_mem handle;
    const char *name;
    size_t bytes;
    uint32_t width; // of an image, in pixels; 0 for a buffer
};

// Makes a context and a queue, with no self-test yet. `properties` is null, or pairs ended by zero
// that are added to CL_CONTEXT_PLATFORM. It checks work_group_size, and uses cache_folder and
// profile.
throng_status tg_compute_open_device(tg_host *host, const throng_device_def *def,
                                     const tg_device *device,
                                     const cl_context_properties *properties, tg_compute **compute);

// Compares the device's arithmetic with the host's. Every device must pass before it simulates.
throng_status tg_compute_self_test(tg_compute *compute);

// Refuses what the device has no room for.
throng_status tg_memory_check_room(tg_compute *compute, const char *name, size_t bytes);
throng_status tg_memory_check_range(const tg_memory *buffer, size_t offset, size_t bytes);
// Takes over `handle`, even on failure, and counts its bytes. `name` is a literal.
throng_status tg_memory_adopt(tg_compute *compute, const char *name, cl_mem handle, size_t bytes,
                              tg_memory **memory);

// For a call that hands its error back through a pointer. `subject` may be null.
static inline throng_status tg_cl_check(tg_compute *compute, cl_int error, const char *call,
                                        const char *subject) {
    return tg_cl_status(compute->host, &compute->device, error, call, subject);
}

// Makes a call that returns its error, and checks it: TG_CL(compute, NULL, clFlush, queue).
#define TG_CL(compute, subject, call, ...)                                                         \
    tg_cl_check(compute, (compute)->device.cl.call(__VA_ARGS__), #call, subject)

#endif

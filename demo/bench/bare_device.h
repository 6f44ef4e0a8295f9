// A device with one program and no world, for the kernels that the engine is measured against.
#ifndef DEMO_BENCH_BARE_DEVICE_H
#define DEMO_BENCH_BARE_DEVICE_H

#include "compute/compute.h"
#include "options.h"

enum { BARE_BUFFERS = 8 };

typedef struct bare_device {
    tg_host host;
    tg_compute *compute;
    tg_program *program;
    tg_memory *buffers[BARE_BUFFERS]; // destroyed with it
} bare_device;

// Opens the device that a world without OpenGL would take, calls `work`, and closes it.
int with_bare_device(const options *opts, const tg_file *files,
                     throng_status (*work)(bare_device *device, void *user), void *user);

// Of that same device, without opening it.
int find_whether_gpu(const options *opts, bool *is_gpu);

#endif

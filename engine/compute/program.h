// What lies behind tg_program.
#ifndef THRONG_COMPUTE_PROGRAM_H
#define THRONG_COMPUTE_PROGRAM_H

#include "compute/cache.h"
#include "compute/context.h"

struct tg_program {
    tg_compute *compute;
    cl_program handle;
    tg_kernel *kernels; // a list, newest first
    tg_cache_key key;   // covers the source, the device and the driver
    bool from_cache;
};

void tg_program_destroy_kernels(tg_program *program);

#endif

// Host memory that the device can write by itself. With any other, a driver makes a copy of its
// own, and may keep the caller waiting even when asked not to.
#ifndef THRONG_COMPUTE_PINNED_H
#define THRONG_COMPUTE_PINNED_H

#include "compute/compute.h"

typedef struct tg_pinned {
    tg_memory *memory;
    void *data;
} tg_pinned;

// Waits for the queue. `name` is a literal. After a failure it must still be destroyed.
throng_status tg_pinned_create(tg_compute *compute, const char *name, size_t bytes,
                               tg_pinned *pinned);
// Leaves it zeroed. A zeroed one is ignored.
void tg_pinned_destroy(tg_pinned *pinned);

// Does not wait: the first `bytes` are there after the next finish.
throng_status tg_pinned_fetch(tg_pinned *pinned, tg_memory *buffer, size_t bytes);

#endif

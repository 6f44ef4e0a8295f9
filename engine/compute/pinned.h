// Host memory that the device can write by itself. With any other, a driver makes a copy of its
// own, and may keep the caller waiting even when asked not to.
#ifndef THRONG_COMPUTE_PINNED_H
#define THRONG_COMPUTE_PINNED_H

#include "compute/compute.h"

typedef struct tg_pinned {
    tg_memory *memory;
    void *data;
    void *arrival; // the event of a fetch that has not been waited for
} tg_pinned;

// Pins `existing`, or if that is null, memory of its own. Waits for the queue. `name` is a literal.
// After a failure it must still be destroyed.
throng_status tg_pinned_create(tg_compute *compute, const char *name, size_t bytes, void *existing,
                               tg_pinned *pinned);
// Leaves it zeroed. A zeroed one is ignored.
void tg_pinned_destroy(tg_pinned *pinned);

// Does not wait: the first `bytes` are there after tg_pinned_await, with all earlier work done.
throng_status tg_pinned_fetch(tg_pinned *pinned, tg_memory *buffer, size_t bytes);
throng_status tg_pinned_await(tg_pinned *pinned);

#endif

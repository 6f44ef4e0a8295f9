// A copy, on the device, of all that is in use in a world's lasting buffers.
#ifndef THRONG_REPLAY_DEVICE_COPY_H
#define THRONG_REPLAY_DEVICE_COPY_H

#include "sim/device.h"

typedef struct tg_copied_span {
    tg_buffer_id buffer;
    size_t offset, bytes;
} tg_copied_span;

// Starts zeroed. Each buffer's spans lie end to end in its own store.
typedef struct tg_device_copy {
    tg_memory *stores[TG_LASTING_COUNT];
    size_t store_bytes[TG_LASTING_COUNT];
    tg_copied_span *spans;
    size_t span_count, span_room;
} tg_device_copy;

throng_status tg_copy_device_state(throng_world *world, tg_device_copy *copy);
// The vertices must have been acquired.
throng_status tg_return_device_state(throng_world *world, const tg_device_copy *copy);
void tg_device_copy_free(const tg_host *host, tg_device_copy *copy);

#endif

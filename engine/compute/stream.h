// Reads large buffers and images back at the speed of the bus. Ordinary memory would cost the
// driver a copy of its own, so they come in pieces through pinned memory, and the next pieces
// travel while the caller handles one.
#ifndef THRONG_COMPUTE_STREAM_H
#define THRONG_COMPUTE_STREAM_H

#include "compute/compute.h"

enum { TG_PIECE_BYTES = 2 << 20 };

// `data` lasts until it returns. An image's pieces are whole rows.
typedef void tg_piece_handler(void *user, size_t offset, size_t bytes, const void *data);

// Hands over the first `bytes` in order, once the queue has done its earlier work.
throng_status tg_memory_stream(tg_memory *memory, size_t bytes, tg_piece_handler *handle,
                               void *user);

#endif

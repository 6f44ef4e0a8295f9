// Reads large buffers and images back at the speed of the bus. They come in pieces through pinned
// memory, and the next pieces travel while the caller handles one.
#ifndef THRONG_COMPUTE_STREAM_H
#define THRONG_COMPUTE_STREAM_H

#include "compute/opencl.h"
#include "compute/pinned.h"

enum { TG_PIECE_BYTES = 2 << 20, TG_MOST_PIECES = 8 };

// `data` lasts until it returns. An image's pieces are whole rows.
typedef void tg_piece_handler(void *user, size_t offset, size_t bytes, const void *data);

// Hands over the first `bytes` in order, once the queue has done its earlier work. It needs only
// a few pieces' worth of pinned memory, which the device keeps.
throng_status tg_memory_stream(tg_memory *memory, size_t bytes, tg_piece_handler *handle,
                               void *user);

// A read that goes on without the caller, into pinned memory as large as its source.
typedef struct tg_transfer {
    tg_memory *memory;
    unsigned char *landing;
    size_t first, end, piece_bytes;
    size_t slots;                      // how many pieces may be under way
    bool wraps;                        // the landing holds only that many
    cl_event arrivals[TG_MOST_PIECES]; // null where no read is under way
} tg_transfer;

// Does not wait. Bytes land at the offsets that they come from. End it even after a failure.
throng_status tg_transfer_begin(tg_transfer *job, tg_memory *memory, size_t first, size_t end,
                                tg_pinned *landing);
// Waits for the first `bytes` piece by piece, and ends the transfer. What it does not cover, or all
// if it is zeroed, is read now. `handle` may be null.
throng_status tg_transfer_complete(tg_transfer *job, tg_memory *memory, size_t bytes,
                                   tg_pinned *landing, tg_piece_handler *handle, void *user);
// Leaves it zeroed. Pieces that were not received still land.
void tg_transfer_end(tg_transfer *job);

#endif

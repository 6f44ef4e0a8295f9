// Keeps a buffer's contents in pinned host memory, for a game that draws without OpenGL. There are
// two copies, so that the game may read one while the next step fills the other.
#ifndef THRONG_INTEROP_READBACK_H
#define THRONG_INTEROP_READBACK_H

#include "compute/stream.h"

typedef struct tg_readback {
    tg_memory *from;
    tg_pinned copies[2];
    int shown; // the one that was last delivered
    tg_transfer ahead;
} tg_readback;

// Close it after a failure too.
throng_status tg_readback_open(tg_readback *readback, tg_memory *from);
// A zeroed one is ignored.
void tg_readback_close(tg_readback *readback);

// These are as a courier's.
throng_status tg_readback_send_ahead(tg_readback *readback, size_t bytes);
void tg_readback_forget(tg_readback *readback);
throng_status tg_readback_deliver(tg_readback *readback, size_t bytes);

#endif

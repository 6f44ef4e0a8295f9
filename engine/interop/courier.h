// The copy path for one GL object. OpenCL reads into a relay, which is a GL buffer that stays
// mapped in host memory, and OpenGL copies from there. The processor touches no byte.
#ifndef THRONG_INTEROP_COURIER_H
#define THRONG_INTEROP_COURIER_H

#include "compute/stream.h"
#include "interop/gl_object.h"

typedef struct tg_relay {
    tg_gl_object buffer;
    tg_pinned pinned;
    void *fence; // GL may be reading until it is signalled; null once that has been seen
} tg_relay;

typedef struct tg_courier {
    tg_memory *from;
    const tg_gl_object *to;
    tg_relay relays[2];
    int relay_count; // with none, bytes are streamed and uploaded
    int turn;
    tg_transfer ahead;
} tg_courier;

// It goes without relays where either driver cannot make them. Close it after a failure too.
throng_status tg_courier_open(tg_courier *courier, tg_memory *from, const tg_gl_object *to);
// Waits for the queue. A zeroed one is ignored.
void tg_courier_close(tg_courier *courier);

// Starts the first `bytes` on their way if that takes no waiting, so that a delivery waits less.
throng_status tg_courier_send_ahead(tg_courier *courier, size_t bytes);
// What was sent ahead is about to go out of date.
void tg_courier_forget(tg_courier *courier);
throng_status tg_courier_deliver(tg_courier *courier, size_t bytes);

#endif

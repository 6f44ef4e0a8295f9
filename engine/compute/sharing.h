// OpenCL's half of cl_khr_gl_sharing. Nothing here calls OpenGL.
#ifndef THRONG_COMPUTE_SHARING_H
#define THRONG_COMPUTE_SHARING_H

#include "compute/devices.h"

typedef enum tg_window_system { TG_UNKNOWN_SYSTEM, TG_GLX, TG_EGL, TG_WGL } tg_window_system;

typedef struct tg_gl_context {
    tg_window_system system;
    void *handle;
    void *display; // under WGL, the device context
} tg_gl_context;

// Shared objects that change hands together.
typedef struct tg_shared_set {
    cl_mem *handles;
    size_t count, capacity;
} tg_shared_set;

// Succeeds only if the device's platform says that it is the one behind `gl`. Wrapping an object
// on any other device may end the process.
throng_status tg_device_drives_gl(tg_host *host, const tg_device *device, const tg_gl_context *gl);
// As tg_compute_open_device, for a device that drives `gl`.
throng_status tg_compute_open_shared(tg_host *host, const throng_device_def *def,
                                     const tg_device *device, const tg_gl_context *gl,
                                     tg_compute **compute);

// The GL object must have its storage, and outlive the memory. `width` is 0 for a buffer.
throng_status tg_memory_wrap_gl(tg_compute *compute, const char *name, uint32_t gl_name,
                                size_t bytes, uint32_t width, tg_memory **memory);

// GL must have finished first, unless the device has_gl_event. Does not wait.
throng_status tg_shared_acquire(tg_compute *compute, const tg_shared_set *set);
// Does not wait, and GL may go on only once the queue has finished.
throng_status tg_shared_release(tg_compute *compute, const tg_shared_set *set);

#endif

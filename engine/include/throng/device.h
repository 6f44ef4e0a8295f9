/* Where a world runs, and how its agents reach OpenGL. */
#ifndef THRONG_DEVICE_H
#define THRONG_DEVICE_H

#include "throng/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How agents get from OpenCL to OpenGL. See docs/sharing.md. */
typedef enum throng_path {
    THRONG_PATH_AUTO = 0, /* the fastest that works, at the world's size */
    THRONG_PATH_SHARED,   /* kernels write the GL objects themselves */
    THRONG_PATH_COPY,     /* what drawing needs is read back and uploaded */
    THRONG_PATH_EXTERNAL, /* as shared, in memory that both sides import, with no waiting */
    THRONG_PATH_NONE      /* no GL; reported, never asked for */
} throng_path;

/* How a world chooses among its kernels' variants and work-group sizes. None changes a result. */
typedef enum throng_tuning {
    THRONG_TUNING_AUTO = 0, /* as the cache says; where it is silent, a GPU measures */
    THRONG_TUNING_OFF,      /* the defaults */
    THRONG_TUNING_MEASURE,  /* measures afresh, on any device, and keeps the winners */
    THRONG_TUNING_CYCLE,    /* for tests: each launch takes its kernel's next candidate */
    THRONG_TUNING_FORCED    /* for tests: always the def's `candidate` */
} throng_tuning;

/* Finds a GL function by name, as SDL_GL_GetProcAddress does. */
typedef void *(*throng_gl_loader)(const char *name);

/* Where and how to start a world. Its strings are read only during the call. */
typedef struct throng_device_def {
    uint32_t size;
    /* Part of a platform's or device's name, in any letter case. Null takes the GL context's own
     * device, or else the first GPU, or else the first device. */
    const char *device;
    /* Null runs without GL. Otherwise the game's GL 3.3 context must be current on the calling
     * thread for every call that starts, steps, inspects or destroys the world. */
    throng_gl_loader gl_loader;
    throng_path path;
    /* Where compiled programs are kept. Null is the user's cache folder, and "" keeps none. */
    const char *cache_folder;
    /* A power of two from 16 to 1024, or 0 to let the engine choose. It is halved until the
     * device can run it, rules out measuring, and never changes a result. */
    uint32_t work_group_size;
    /* Time each phase on the device, which costs a few microseconds a kernel. */
    bool profile;
    throng_tuning tuning;
    uint32_t candidate; /* from 0; a kernel that has fewer counts round again */
    /* For a game that draws without GL: each step brings the agents' and particles' vertices to
     * host memory, and the views point at them. gl_loader must be null. */
    bool reads_back;
    uint64_t reserved[16];
} throng_device_def;

/* What throng_list_devices found out about one device. */
typedef struct throng_device_info {
    char platform[128], name[128], driver[128];
    bool is_gpu;
    uint32_t compute_units;
    uint64_t memory_bytes; /* the device's own */
    bool passed_self_test;
    char self_test_note[512]; /* why not, or a warning */
    bool shares_buffers, shares_textures;
    char sharing_note[512]; /* why not */
    bool has_external_path;
    char external_note[512]; /* why not */
    uint64_t reserved[64];
} throng_device_info;

/* The best device, with no GL. */
throng_device_def throng_default_device_def(void);

/* "auto", "shared", "copy", "external" or "none". */
const char *throng_path_name(throng_path path);

/* Tests the OpenCL devices that match def->device. If def->gl_loader is set, it tests their
 * sharing with the GL context that is current on this thread. Fills at most `capacity` entries
 * and sets *count to the number of devices. `hooks` and `error` may be null. */
throng_status throng_list_devices(const throng_device_def *def, const throng_hooks *hooks,
                                  throng_device_info *devices, uint32_t capacity, uint32_t *count,
                                  throng_error *error);

#ifdef __cplusplus
}
#endif
#endif

// Chooses the device for a GL context.
#ifndef THRONG_INTEROP_CHOICE_H
#define THRONG_INTEROP_CHOICE_H

#include "interop/probe.h"

// Lays `given`, which may be null, over the defaults.
throng_status tg_read_device_def(tg_host *host, const throng_device_def *given,
                                 throng_device_def *def);

static inline bool tg_demands_sharing(throng_path path) {
    return path == THRONG_PATH_SHARED || path == THRONG_PATH_EXTERNAL;
}

// Opens and self-tests the matching device that does most for `gl`, on whichever platform. It fails
// if def->path demands sharing and none can. The caller closes *compute, and the verdict's
// external, even then.
throng_status tg_choose_device(tg_host *host, const throng_device_def *def, const tg_gl *gl,
                               tg_verdict *verdict, tg_compute **compute);

#endif

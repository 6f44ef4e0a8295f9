#include "base/host.h"
#include "throng/device.h"

throng_device_def throng_default_device_def(void) {
    return (throng_device_def){.size = sizeof(throng_device_def), .path = THRONG_PATH_AUTO};
}

const char *throng_path_name(throng_path path) {
    static const char *const names[] = {
        [THRONG_PATH_AUTO] = "auto", [THRONG_PATH_SHARED] = "shared",
        [THRONG_PATH_COPY] = "copy", [THRONG_PATH_EXTERNAL] = "external",
        [THRONG_PATH_NONE] = "none",
    };
    return (size_t)path < TG_COUNT(names) ? names[path] : "unknown path";
}

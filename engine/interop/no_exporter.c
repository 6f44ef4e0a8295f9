// Takes the place of exporter.c off Linux, and where Vulkan's headers are missing.
#include "interop/exporter.h"

static throng_status refuse(tg_host *host) {
    return TG_FAIL(host, THRONG_NO_SHARING,
                   "this build has no external path, which needs Linux and Vulkan's headers");
}

throng_status tg_exporter_open(tg_host *host, const tg_uuid *device, tg_exporter **exporter) {
    (void)device;
    *exporter = NULL;
    return refuse(host);
}

void tg_exporter_close(const tg_host *host, tg_exporter *exporter) {
    (void)host, (void)exporter;
}

throng_status tg_export_memory(tg_host *host, tg_exporter *exporter, size_t bytes,
                               tg_export *made) {
    (void)exporter, (void)bytes, (void)made;
    return refuse(host);
}

throng_status tg_export_semaphore(tg_host *host, tg_exporter *exporter, tg_export *made) {
    (void)exporter, (void)made;
    return refuse(host);
}

void tg_export_close(tg_export *made) {
    (void)made;
}

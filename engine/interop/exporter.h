// Device memory and semaphores that both OpenCL and OpenGL can import. Neither can export them, so
// Vulkan does, and does nothing else. It is found at run time.
#ifndef THRONG_INTEROP_EXPORTER_H
#define THRONG_INTEROP_EXPORTER_H

#include "compute/external.h"

typedef struct tg_exporter tg_exporter;

// File descriptors, each of which keeps the thing alive. Whoever takes one over sets it to -1.
typedef struct tg_export {
    int for_gl, for_cl;
    uint64_t bytes; // of memory, which may be more than was asked for
} tg_export;

// Fails with THRONG_NO_SHARING where Vulkan cannot export from that device. Close it even then.
throng_status tg_exporter_open(tg_host *host, const tg_uuid *device, tg_exporter **exporter);
// Null is ignored.
void tg_exporter_close(const tg_host *host, tg_exporter *exporter);

// Close the export after a failure too.
throng_status tg_export_memory(tg_host *host, tg_exporter *exporter, size_t bytes, tg_export *made);
throng_status tg_export_semaphore(tg_host *host, tg_exporter *exporter, tg_export *made);
// Closes the descriptors that were not taken over.
void tg_export_close(tg_export *made);

#endif

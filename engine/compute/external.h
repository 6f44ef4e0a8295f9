// OpenCL's half of the external path: cl_khr_external_memory and cl_khr_external_semaphore, by
// file descriptor. Nothing here calls OpenGL or Vulkan.
#ifndef THRONG_COMPUTE_EXTERNAL_H
#define THRONG_COMPUTE_EXTERNAL_H

#include "compute/sharing.h"

typedef struct tg_uuid {
    uint8_t bytes[16];
} tg_uuid;

typedef enum tg_direction { TG_TO_CL, TG_TO_GL, TG_DIRECTIONS } tg_direction;

// The extensions are newer than some headers, so their calls are declared here.
typedef cl_int CL_API_CALL tg_memory_call(cl_command_queue, cl_uint, const cl_mem *, cl_uint,
                                          const cl_event *, cl_event *);
typedef cl_int CL_API_CALL tg_semaphore_call(cl_command_queue, cl_uint, void *const *,
                                             const cl_ulong *, cl_uint, const cl_event *,
                                             cl_event *);

typedef struct tg_importer {
    tg_memory_call *clEnqueueAcquireExternalMemObjectsKHR, *clEnqueueReleaseExternalMemObjectsKHR;
    tg_semaphore_call *clEnqueueWaitSemaphoresKHR, *clEnqueueSignalSemaphoresKHR;
    void *(CL_API_CALL *clCreateSemaphoreWithPropertiesKHR)(cl_context, const cl_ulong *, cl_int *);
    cl_int(CL_API_CALL *clReleaseSemaphoreKHR)(void *);
    tg_uuid uuid;
    void *semaphores[TG_DIRECTIONS];
} tg_importer;

// Fails with THRONG_NO_SHARING if the device lacks an extension. It needs no context.
throng_status tg_importer_open(tg_host *host, const tg_device *device, tg_importer *importer);
// The queue must have finished.
void tg_importer_close(tg_importer *importer);

// On success, each takes over the descriptor and sets it to -1.
throng_status tg_import_semaphore(tg_compute *compute, tg_importer *importer,
                                  tg_direction direction, int *descriptor);
throng_status tg_import_buffer(tg_compute *compute, const char *name, size_t bytes, int *descriptor,
                               tg_memory **buffer);

// None of these waits on the host.
throng_status tg_imported_wait(tg_compute *compute, const tg_importer *importer);
throng_status tg_imported_acquire(tg_compute *compute, const tg_importer *importer,
                                  const tg_shared_set *set);
throng_status tg_imported_release(tg_compute *compute, const tg_importer *importer,
                                  const tg_shared_set *set);
throng_status tg_imported_signal(tg_compute *compute, const tg_importer *importer);

#endif

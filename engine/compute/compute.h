// The engine's one wrapper around OpenCL: a device with an in-order queue, its buffers and its
// programs. A failure leaves the call, the error's name, the device and a remedy in the host.
#ifndef THRONG_COMPUTE_COMPUTE_H
#define THRONG_COMPUTE_COMPUTE_H

#include "base/embedded.h"
#include "base/host.h"
#include "throng/device.h"

typedef struct tg_compute tg_compute;
typedef struct tg_memory tg_memory; // a buffer or an image
typedef struct tg_program tg_program;
typedef struct tg_kernel tg_kernel; // lives as long as its program

enum { TG_TIMERS = 16, TG_UNTIMED = -1, TG_PIXEL_BYTES = 4 };

typedef struct tg_compute_info {
    char platform[128], name[128], driver[128];
    bool is_gpu;
    bool has_ptx_dot; // kernels may use NVIDIA's dp4a instruction
    uint32_t compute_units;
    size_t max_work_group;
    uint64_t memory_bytes, max_buffer_bytes;
} tg_compute_info;

typedef struct tg_counters {
    uint64_t bytes_to_device, bytes_from_device; // every write and read
    uint64_t device_bytes;                       // buffers and images alive now, wrapped ones too
} tg_counters;

// Opens the device that def->device names, or the best one, without GL, and runs the self-test.
throng_status tg_compute_open(tg_host *host, const throng_device_def *def, tg_compute **compute);
// Waits for the queue. Memory and programs must already be destroyed. Null is ignored.
void tg_compute_close(tg_compute *compute);
const tg_compute_info *tg_compute_describe(const tg_compute *compute);
tg_counters *tg_compute_counters(tg_compute *compute);

throng_status tg_compute_flush(tg_compute *compute);
throng_status tg_compute_finish(tg_compute *compute);
// Adds to ms[timer] the device time of the timed launches since the last call. They must have
// finished. It adds nothing unless the device was opened with def->profile.
throng_status tg_compute_take_times(tg_compute *compute, double ms[TG_TIMERS]);

// The buffer starts zeroed. `name` is a literal, for messages.
throng_status tg_buffer_create(tg_compute *compute, const char *name, size_t bytes,
                               tg_memory **buffer);
// The same for an image of normalized RGBA bytes.
throng_status tg_image_create(tg_compute *compute, const char *name, uint32_t width,
                              uint32_t height, tg_memory **image);
// Null is ignored.
void tg_memory_destroy(tg_memory *memory);
// Does not wait: `data` must stay as it is until the next read or finish.
throng_status tg_buffer_write(tg_memory *buffer, size_t offset, size_t bytes, const void *data);
// Waits for the queue and the data.
throng_status tg_buffer_read(tg_memory *buffer, size_t offset, size_t bytes, void *data);
// Between two buffers, on the device. Does not wait.
throng_status tg_buffer_copy(tg_memory *to, size_t to_offset, tg_memory *from, size_t from_offset,
                             size_t bytes);
// The whole of an image, as rows of bytes. Does not wait.
throng_status tg_buffer_copy_image(tg_memory *to, tg_memory *image);
// Does not wait. `offset` and `bytes` are multiples of 4.
throng_status tg_buffer_fill(tg_memory *buffer, size_t offset, size_t bytes, uint32_t word);

// Builds the files, joined in order, as OpenCL C 1.2, or loads the result from the cache. The list
// ends with a null name. Build logs point at each file's own name and lines.
throng_status tg_program_build(tg_compute *compute, const tg_file *files, tg_program **program);
// Null is ignored.
void tg_program_destroy(tg_program *program);

throng_status tg_kernel_create(tg_program *program, const char *name, tg_kernel **kernel);
// The largest work-group that this kernel can run with.
size_t tg_kernel_max_work_group(const tg_kernel *kernel);
throng_status tg_kernel_set_memory(tg_kernel *kernel, uint32_t index, tg_memory *memory);
throng_status tg_kernel_set_value(tg_kernel *kernel, uint32_t index, const void *value,
                                  size_t bytes);
// Runs `items` work-items, rounded up to whole groups; none is no error. Does not wait.
throng_status tg_kernel_launch(tg_kernel *kernel, size_t items, size_t work_group, int timer);
// The same, and the next tg_compute_take_times sets *own_ms to this launch's device time. A device
// that holds trials can do this without def->profile. Null asks for no time.
throng_status tg_kernel_launch_timed(tg_kernel *kernel, size_t items, size_t work_group, int timer,
                                     double *own_ms);

#endif

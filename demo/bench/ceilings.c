// The most that a device can do: bytes moved, operations, and the round trip of an empty launch.
#include "bench/bare_device.h"
#include "bench/bench.h"

#include <math.h>

extern const tg_file ceiling_files[];

enum {
    GPU_COPY_BYTES = 1 << 30, // far more than any cache holds
    CPU_COPY_BYTES = 1 << 27,
    QUAD_BYTES = 16,
    GPU_LANES_PER_UNIT = 1 << 14,
    CPU_LANES_PER_UNIT = 1 << 12,
    ROUNDS = 2048,
    OPERATIONS_PER_ROUND = 64,
    GROUP = 256,
    RUNS = 8,
    EMPTY_RUNS = 1000
};

static throng_status time_launch(bare_device *device, tg_kernel *kernel, size_t items, double *ms) {
    size_t group = GROUP;
    while (group > tg_kernel_max_work_group(kernel)) group /= 2;
    double began = now_ms();
    TG_TRY(tg_kernel_launch(kernel, items, group, TG_UNTIMED));
    TG_TRY(tg_compute_finish(device->compute));
    *ms = now_ms() - began;
    return THRONG_OK;
}

static throng_status add_best_rate(bare_device *device, tg_kernel *kernel, size_t items,
                                   double work_per_item, const char *name, cJSON *report) {
    double least_ms = INFINITY, ms = 0;
    for (int run = 0; run < RUNS; run++) {
        TG_TRY(time_launch(device, kernel, items, &ms));
        least_ms = fmin(least_ms, ms);
    }
    cJSON_AddNumberToObject(report, name, round((double)items * work_per_item * 1e3 / least_ms));
    return THRONG_OK;
}

static throng_status measure_memory(bare_device *device, cJSON *report) {
    const tg_compute_info *info = tg_compute_describe(device->compute);
    size_t bytes = info->is_gpu ? GPU_COPY_BYTES : CPU_COPY_BYTES;
    while (bytes > info->max_buffer_bytes || bytes > info->memory_bytes / 4) bytes /= 2;
    tg_kernel *kernel = NULL;
    TG_TRY(tg_kernel_create(device->program, "copy", &kernel));
    for (int i = 0; i < 2; i++) {
        TG_TRY(tg_buffer_create(device->compute, "copied", bytes, device->buffers + i));
        TG_TRY(tg_kernel_set_memory(kernel, i, device->buffers[i]));
    }
    return add_best_rate(device, kernel, bytes / QUAD_BYTES, 2 * QUAD_BYTES, "bytes_per_second",
                         report);
}

static throng_status measure_arithmetic(bare_device *device, cJSON *report) {
    const tg_compute_info *info = tg_compute_describe(device->compute);
    size_t lanes =
        (size_t)info->compute_units * (info->is_gpu ? GPU_LANES_PER_UNIT : CPU_LANES_PER_UNIT);
    uint32_t rounds = ROUNDS;
    float scale = 0.5f;
    tg_kernel *kernel = NULL;
    tg_memory **sums = device->buffers + 2;
    TG_TRY(tg_kernel_create(device->program, "multiply_add", &kernel));
    TG_TRY(tg_buffer_create(device->compute, "sums", lanes * sizeof(float), sums));
    TG_TRY(tg_kernel_set_memory(kernel, 0, *sums));
    TG_TRY(tg_kernel_set_value(kernel, 1, &rounds, sizeof rounds));
    TG_TRY(tg_kernel_set_value(kernel, 2, &scale, sizeof scale));
    return add_best_rate(device, kernel, lanes, (double)ROUNDS * OPERATIONS_PER_ROUND,
                         "operations_per_second", report);
}

static throng_status measure_launch(bare_device *device, cJSON *report) {
    tg_kernel *kernel = NULL;
    throng_status status = tg_kernel_create(device->program, "nothing", &kernel);
    series times = {0};
    for (int run = 0; run < EMPTY_RUNS && status == THRONG_OK; run++) {
        double ms = 0;
        status = time_launch(device, kernel, 1, &ms);
        series_add(&times, ms);
    }
    report_add_timing(report, "launch_ms", &times);
    series_free(&times);
    return status;
}

static throng_status measure(bare_device *device, void *report) {
    const tg_compute_info *info = tg_compute_describe(device->compute);
    cJSON_AddStringToObject(report, "platform", info->platform);
    cJSON_AddStringToObject(report, "device", info->name);
    cJSON_AddStringToObject(report, "driver", info->driver);
    cJSON_AddBoolToObject(report, "gpu", info->is_gpu);
    cJSON_AddNumberToObject(report, "compute_units", info->compute_units);
    TG_TRY(measure_memory(device, report));
    TG_TRY(measure_arithmetic(device, report));
    return measure_launch(device, report);
}

int bench_ceilings(bench *run) {
    return with_bare_device(&run->opts, ceiling_files, measure, run->report);
}

// The yardstick for flocks: boids.cl, which shares no kernel with the engine and is never tuned.
#include "bench/bare_device.h"
#include "bench/bench.h"
#include "outcome.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

extern const tg_file baseline_files[];

enum { SPAWN, COUNT, SUM_BLOCKS, SCAN, SCATTER, STEER, KERNELS };
enum { BUFFERS = 7, GROUP = 256, AGENTS_PER_CELL = 8, AGENT_WORDS = 4, BLOCK_CELLS = 4 * GROUP };

typedef struct boids {
    uint32_t agents;
    int32_t side; // of the cubic world, in cells
    size_t cells; // padded to whole blocks
    uint64_t ticks;
    tg_kernel *kernels[KERNELS];
    series tick_ms;
    cJSON *report;
} boids;

// Rounds up, so that the baseline never has more agents to a cell than the engine's flock has.
static void fit_world(boids *flock) {
    size_t side = 1;
    while (AGENTS_PER_CELL * side * side * side < flock->agents) side++;
    flock->side = (int32_t)side;
    flock->cells = (side * side * side + BLOCK_CELLS) / BLOCK_CELLS * BLOCK_CELLS;
}

static throng_status set_up(bare_device *device, boids *flock) {
    static const char *const names[KERNELS] = {"spawn", "count",   "sum_blocks",
                                               "scan",  "scatter", "steer"};
    size_t n = flock->agents, cells = flock->cells;
    size_t bytes[BUFFERS] = {32 * n, 4 * cells, 4 * cells, cells / GROUP, 4 * n, 16 * n, 8 * n};
    for (int i = 0; i < BUFFERS; i++)
        TG_TRY(tg_buffer_create(device->compute, "baseline", bytes[i], device->buffers + i));
    for (int k = 0; k < KERNELS; k++) {
        TG_TRY(tg_kernel_create(device->program, names[k], flock->kernels + k));
        tg_kernel *kernel = flock->kernels[k];
        for (int i = 0; i < BUFFERS; i++)
            TG_TRY(tg_kernel_set_memory(kernel, i, device->buffers[i]));
        TG_TRY(tg_kernel_set_value(kernel, BUFFERS, &flock->agents, sizeof flock->agents));
        TG_TRY(tg_kernel_set_value(kernel, BUFFERS + 1, &flock->side, sizeof flock->side));
    }
    return THRONG_OK;
}

static throng_status run_kernels(bare_device *device, const boids *flock, int first, int last) {
    for (int k = first; k <= last; k++) {
        size_t items = k == SUM_BLOCKS || k == SCAN ? flock->cells / 4 : flock->agents;
        TG_TRY(tg_kernel_launch(flock->kernels[k], items, GROUP, TG_UNTIMED));
    }
    return tg_compute_finish(device->compute);
}

// An agent's last word ends with the neighbours that it saw.
static void add_outcome(const boids *flock, const uint64_t *words) {
    uint64_t hash = 1469598103934665603u, seen = 0;
    for (size_t i = 0; i < (size_t)flock->agents * AGENT_WORDS; i++) {
        hash = (hash ^ words[i]) * 1099511628211u;
        hash ^= hash >> 29;
        if (i % AGENT_WORDS == AGENT_WORDS - 1) seen += words[i] >> 32;
    }
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    cJSON_AddStringToObject(flock->report, "hash", digits);
    report_add_figure(flock->report, "neighbours", (double)seen / flock->agents);
    report_add_timing(flock->report, "tick_ms", &flock->tick_ms);
}

static throng_status measure(bare_device *device, void *user) {
    boids *flock = user;
    if (tg_compute_describe(device->compute)->max_work_group < GROUP) {
        say("warning: the baseline needs work-groups of %d, so it is left out", GROUP);
        return THRONG_OK;
    }
    TG_TRY(set_up(device, flock));
    TG_TRY(run_kernels(device, flock, SPAWN, SPAWN));
    for (uint64_t tick = 0; tick < flock->ticks; tick++) {
        double began = now_ms();
        TG_TRY(run_kernels(device, flock, COUNT, STEER));
        if (tick)
            series_add(&flock->tick_ms, now_ms() - began); // as the engine's first is left out
    }
    size_t bytes = (size_t)flock->agents * AGENT_WORDS * sizeof(uint64_t);
    uint64_t *words = resize_or_exit(NULL, bytes, 1);
    throng_status status = tg_buffer_read(device->buffers[0], 0, bytes, words);
    if (status == THRONG_OK) add_outcome(flock, words);
    free(words);
    return status;
}

int bench_add_baseline(bench *run) {
    boids flock = {.agents = run->opts.agents,
                   .ticks = run->ticks,
                   .report = cJSON_AddObjectToObject(run->report, "baseline")};
    fit_world(&flock);
    simulation_close(&run->sim);
    int code = with_bare_device(&run->opts, baseline_files, measure, &flock);
    double ours = cJSON_GetNumberValue(cJSON_GetObjectItem(run->report, "tick_ms"));
    if (ours > 0 && flock.tick_ms.count)
        report_add_figure(run->report, "speed_over_baseline",
                          series_whole(&flock.tick_ms).median / ours);
    series_free(&flock.tick_ms);
    return code;
}

#include "interop/probe.h"

#include "compute/context.h"
#include "interop/gl_object.h"

#include <stdio.h>
#include <string.h>

// Neither square nor a power of two wide, so that swapped axes and padded rows show.
enum { WIDTH = 48, HEIGHT = 16, WORDS = WIDTH * HEIGHT, BYTES = 4 * WORDS, WORK_GROUP = 16 };

extern const tg_file tg_probe_files[];

typedef struct object_kind {
    const char *name, *reader, *writer;
    uint32_t width;
} object_kind;

static const object_kind buffer_kind = {"a trial buffer", "read_buffer", "write_buffer", 0};
static const object_kind texture_kind = {"a trial texture", "read_texture", "write_texture", WIDTH};

typedef struct trial {
    const object_kind *kind;
    tg_compute *compute;
    tg_program *program;
    tg_gl_object object;
    tg_memory *shared, *received, *sent;
    uint32_t from_gl[WORDS], from_cl[WORDS];
} trial;

void tg_gl_make_way(const tg_gl *gl, const tg_compute *compute) {
    (compute->device.has_gl_event ? gl->glFlush : gl->glFinish)();
}

static throng_status prepare(trial *t) {
    tg_compute *compute = t->compute;
    const char *name = t->kind->name;
    for (uint32_t i = 0; i < WORDS; i++) {
        t->from_gl[i] = (i + 1) * 0x9E3779B1U;
        t->from_cl[i] = (i + 1) * 0x85EBCA77U;
    }
    TG_TRY(tg_buffer_create(compute, name, BYTES, &t->received));
    TG_TRY(tg_buffer_create(compute, name, BYTES, &t->sent));
    TG_TRY(tg_buffer_write(t->sent, 0, BYTES, t->from_cl));
    TG_TRY(tg_gl_object_create(compute->host, name, &t->object));
    t->object.gl->glFinish();
    TG_TRY(tg_memory_wrap_gl(compute, name, t->object.name, BYTES, t->kind->width, &t->shared));
    // Only now, or a driver that copies the object once as it wraps it would pass.
    tg_gl_object_write(&t->object, 0, BYTES, t->from_gl);
    return THRONG_OK;
}

static throng_status launch(trial *t, const char *name, tg_memory *words) {
    tg_kernel *kernel = NULL;
    TG_TRY(tg_kernel_create(t->program, name, &kernel));
    TG_TRY(tg_kernel_set_memory(kernel, 0, t->shared));
    TG_TRY(tg_kernel_set_memory(kernel, 1, words));
    return tg_kernel_launch(kernel, WORDS, WORK_GROUP, TG_UNTIMED);
}

static throng_status exchange(trial *t) {
    const tg_shared_set set = {.handles = &t->shared->handle, .count = 1};
    tg_gl_make_way(t->object.gl, t->compute);
    TG_TRY(tg_shared_acquire(t->compute, &set));
    throng_status status = launch(t, t->kind->reader, t->received);
    if (status == THRONG_OK) status = launch(t, t->kind->writer, t->sent);
    TG_TRY(tg_shared_release(t->compute, &set));
    return status == THRONG_OK ? tg_compute_finish(t->compute) : status;
}

static throng_status report_damage(const trial *t, const char *direction) {
    const tg_compute_info *info = tg_compute_describe(t->compute);
    return TG_FAIL(t->compute->host, THRONG_NO_SHARING,
                   "%s (%s) damaged %s on its way from %s; update the driver", info->name,
                   info->platform, t->kind->name, direction);
}

static throng_status compare(const trial *t) {
    uint32_t arrived[WORDS] = {0};
    TG_TRY(tg_buffer_read(t->received, 0, BYTES, arrived));
    if (memcmp(arrived, t->from_gl, BYTES) != 0) return report_damage(t, "OpenGL to OpenCL");
    tg_gl_object_read(&t->object, arrived);
    if (memcmp(arrived, t->from_cl, BYTES) != 0) return report_damage(t, "OpenCL to OpenGL");
    return THRONG_OK;
}

static throng_status try_kind(tg_compute *compute, tg_program *program, const tg_gl *gl,
                              const object_kind *kind) {
    if (kind->width && !compute->device.has_images)
        return TG_FAIL(compute->host, THRONG_NO_SHARING, "%s has no images",
                       compute->device.info.name);
    trial t = {.kind = kind,
               .compute = compute,
               .program = program,
               .object = {.gl = gl, .bytes = BYTES, .width = kind->width}};
    throng_status status = prepare(&t);
    if (status == THRONG_OK) status = exchange(&t);
    if (status == THRONG_OK) status = compare(&t);
    compute->device.cl.clFinish(compute->queue); // after a failure, a write may still need `t`
    tg_memory_destroy(t.shared);
    tg_memory_destroy(t.received);
    tg_memory_destroy(t.sent);
    tg_gl_object_destroy(&t.object);
    return status;
}

// Turns a refusal into the verdict's note, where the first one stays. Other failures pass through.
static throng_status note_refusal(throng_status status, const tg_host *host, tg_verdict *verdict) {
    if (!tg_is_refusal(status)) return status;
    if (!verdict->note[0])
        snprintf(verdict->note, sizeof verdict->note, "%.511s", host->error.message);
    return THRONG_OK;
}

static throng_status try_both_kinds(tg_compute *compute, const tg_gl *gl, tg_verdict *verdict) {
    tg_program *program = NULL;
    TG_TRY(tg_program_build(compute, tg_probe_files, &program));
    throng_status status = try_kind(compute, program, gl, &buffer_kind);
    verdict->shares_buffers = status == THRONG_OK;
    if (note_refusal(status, compute->host, verdict) == THRONG_OK) {
        status = try_kind(compute, program, gl, &texture_kind);
        verdict->shares_textures = status == THRONG_OK;
    }
    tg_program_destroy(program);
    return status;
}

static throng_status examine(tg_host *quiet, const throng_device_def *def, const tg_device *device,
                             const tg_gl *gl, tg_verdict *verdict, tg_compute **compute) {
    TG_TRY(tg_device_drives_gl(quiet, device, &gl->window.context));
    verdict->drives_gl = true;
    TG_TRY(tg_compute_open_shared(quiet, def, device, &gl->window.context, compute));
    return try_both_kinds(*compute, gl, verdict);
}

throng_status tg_probe(tg_host *host, const throng_device_def *def, const tg_device *device,
                       const tg_gl *gl, tg_verdict *verdict, tg_compute **compute) {
    *verdict = (tg_verdict){0};
    *compute = NULL;
    tg_host quiet = tg_quiet_host(host);
    throng_status status = examine(&quiet, def, device, gl, verdict, compute);
    status = note_refusal(status, &quiet, verdict);
    if (status == THRONG_OK && *compute && (verdict->shares_buffers || verdict->shares_textures)) {
        (*compute)->host = host;
        (*compute)->counters = (tg_counters){0}; // the trials' traffic is no part of a world's
        return THRONG_OK;
    }
    tg_compute_close(*compute);
    *compute = NULL;
    return status == THRONG_OK ? status : TG_FAIL(host, status, "%s", quiet.error.message);
}

throng_status tg_probe_external(tg_host *host, const throng_device_def *def,
                                const tg_device *device, const tg_gl *gl, tg_verdict *verdict,
                                tg_compute **compute) {
    *verdict = (tg_verdict){0};
    tg_host quiet = tg_quiet_host(host);
    throng_status status = tg_external_open(&quiet, def, device, gl, compute, &verdict->external);
    verdict->drives_gl = verdict->shares_buffers = verdict->shares_textures = status == THRONG_OK;
    if (*compute) (*compute)->host = host;
    status = note_refusal(status, &quiet, verdict);
    return status == THRONG_OK ? status : TG_FAIL(host, status, "%s", quiet.error.message);
}

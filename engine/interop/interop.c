#include "interop/interop.h"

#include "compute/context.h"
#include "interop/choice.h"
#include "interop/courier.h"

#include <stdio.h>

struct tg_drawable {
    tg_interop *interop;
    tg_drawable *next;
    tg_memory *memory;
    tg_gl_object object; // its name stays 0 without GL
    tg_courier courier;  // zeroed unless it is copied
    bool is_shared;
};

typedef enum holder { HELD_BY_GL, HELD_BY_KERNELS, ON_THE_WAY_BACK } holder;

struct tg_interop {
    tg_host *host;
    tg_compute *compute;
    tg_gl gl;
    bool has_gl, must_share;
    holder holder;
    tg_verdict verdict;
    char reason[640];
    tg_drawable *drawables; // a list, newest first
    tg_shared_set shared;
};

static void state_reason(tg_interop *interop) {
    const tg_verdict *verdict = &interop->verdict;
    const char *opening = "";
    if (verdict->shares_buffers)
        opening = verdict->shares_textures
                      ? "buffers and textures passed a trial in both directions"
                      : "buffers passed a trial in both directions; textures are copied: ";
    else if (verdict->shares_textures)
        opening = "only textures are shared: ";
    snprintf(interop->reason, sizeof interop->reason, "%s%s", opening, verdict->note);
    tg_log(interop->host, THRONG_LOG_INFO, "path %s on %s: %s",
           throng_path_name(tg_interop_path(interop)), interop->compute->device.info.name,
           interop->reason);
}

static throng_status open_device(tg_interop *interop, const throng_device_def *def) {
    tg_host *host = interop->host;
    if (def->gl_loader) {
        TG_TRY(tg_gl_open(host, def->gl_loader, &interop->gl));
        interop->has_gl = true;
        return tg_choose_device(host, def, &interop->gl, &interop->verdict, &interop->compute);
    }
    if (interop->must_share)
        return TG_FAIL(host, THRONG_NO_SHARING,
                       "the shared path was demanded, but there is no GL to share with; give a "
                       "gl_loader, or use the auto path");
    interop->verdict = (tg_verdict){.note = "no gl_loader was given"};
    return tg_compute_open(host, def, &interop->compute);
}

throng_status tg_interop_open(tg_host *host, const throng_device_def *def, tg_interop **interop) {
    *interop = NULL;
    throng_device_def whole;
    TG_TRY(tg_read_device_def(host, def, &whole));
    tg_interop *made = tg_alloc(host, 1, sizeof *made);
    if (!made) return THRONG_OUT_OF_MEMORY;
    made->host = host;
    made->must_share = whole.path == THRONG_PATH_SHARED;
    throng_status status = open_device(made, &whole);
    if (status != THRONG_OK) {
        tg_interop_close(made);
        return status;
    }
    state_reason(made);
    *interop = made;
    return THRONG_OK;
}

// OpenCL lets go before OpenGL does, as the extension requires.
static void destroy_drawable(tg_drawable *drawable) {
    tg_interop *interop = drawable->interop;
    tg_courier_close(&drawable->courier);
    tg_memory_destroy(drawable->memory);
    if (drawable->object.name && tg_gl_is_current(&interop->gl))
        tg_gl_object_destroy(&drawable->object);
    else if (drawable->object.name)
        tg_log(interop->host, THRONG_LOG_WARNING,
               "the world's GL context is not current, so its GL object %u is left to that context",
               drawable->object.name);
    tg_free(interop->host, drawable);
}

void tg_interop_close(tg_interop *interop) {
    if (!interop) return;
    if (interop->holder != HELD_BY_GL && interop->shared.count > 0) {
        throng_error cause = interop->host->error; // a failure may be why it is closing
        if (interop->holder == ON_THE_WAY_BACK ||
            tg_shared_release(interop->compute, &interop->shared) == THRONG_OK)
            tg_compute_finish(interop->compute);
        interop->host->error = cause;
    }
    while (interop->drawables) {
        tg_drawable *drawable = interop->drawables;
        interop->drawables = drawable->next;
        destroy_drawable(drawable);
    }
    tg_compute_close(interop->compute);
    tg_gl_close(&interop->gl);
    tg_free(interop->host, interop->shared.handles);
    tg_free(interop->host, interop);
}

tg_compute *tg_interop_compute(tg_interop *interop) {
    return interop->compute;
}

throng_path tg_interop_path(const tg_interop *interop) {
    if (!interop->has_gl) return THRONG_PATH_NONE;
    return interop->verdict.shares_buffers ? THRONG_PATH_SHARED : THRONG_PATH_COPY;
}

const char *tg_interop_reason(const tg_interop *interop) {
    return interop->reason;
}

throng_status tg_interop_check_context(tg_interop *interop) {
    if (!interop->has_gl || tg_gl_is_current(&interop->gl)) return THRONG_OK;
    return TG_FAIL(interop->host, THRONG_GL_ERROR,
                   "the GL context that the world started with is not current on this thread; make "
                   "it current and call again");
}

static throng_status check_released(tg_interop *interop, const char *name) {
    if (interop->holder == HELD_BY_GL) return THRONG_OK;
    return TG_FAIL(interop->host, THRONG_WRONG_STATE,
                   "GL cannot be given %s while kernels hold the drawables; collect the step first",
                   name);
}

// A driver that passed the trial may still refuse a real object, which is then copied, as are later
// ones of its kind.
static throng_status try_to_share(tg_drawable *drawable, const char *name, bool *kind_is_shared) {
    tg_interop *interop = drawable->interop;
    const tg_gl_object *object = &drawable->object;
    tg_shared_set *set = &interop->shared;
    TG_TRY(
        tg_reserve(interop->host, &set->handles, &set->capacity, set->count + 1, sizeof(cl_mem)));
    interop->gl.glFinish();
    tg_host quiet = tg_quiet_host(interop->host);
    interop->compute->host = &quiet;
    throng_status status = tg_memory_wrap_gl(interop->compute, name, object->name, object->bytes,
                                             object->width, &drawable->memory);
    interop->compute->host = interop->host;
    if (status == THRONG_OK) {
        drawable->is_shared = true;
        set->handles[set->count++] = drawable->memory->handle;
        return THRONG_OK;
    }
    if (!tg_is_refusal(status)) return TG_FAIL(interop->host, status, "%s", quiet.error.message);
    if (interop->must_share)
        return TG_FAIL(interop->host, THRONG_NO_SHARING, "the shared path was demanded, but %s",
                       quiet.error.message);
    *kind_is_shared = false;
    snprintf(interop->verdict.note, sizeof interop->verdict.note, "%.511s", quiet.error.message);
    state_reason(interop);
    return THRONG_OK;
}

static throng_status allocate(tg_drawable *drawable, const char *name, uint32_t height) {
    tg_interop *interop = drawable->interop;
    tg_compute *compute = interop->compute;
    tg_gl_object *object = &drawable->object;
    tg_verdict *verdict = &interop->verdict;
    bool *kind_is_shared = object->width ? &verdict->shares_textures : &verdict->shares_buffers;
    if (interop->must_share && !*kind_is_shared)
        return TG_FAIL(interop->host, THRONG_NO_SHARING,
                       "the shared path was demanded, but %s cannot take it: %s. Use the auto path",
                       name, verdict->note);
    TG_TRY(tg_memory_check_room(compute, name, object->bytes));
    if (interop->has_gl) {
        TG_TRY(tg_gl_object_create(interop->host, name, object));
        if (object->width || !interop->gl.glClearBufferData)
            compute->counters.bytes_to_device += object->bytes;
    }
    if (*kind_is_shared) TG_TRY(try_to_share(drawable, name, kind_is_shared));
    if (drawable->is_shared) return THRONG_OK;
    TG_TRY(object->width ? tg_image_create(compute, name, object->width, height, &drawable->memory)
                         : tg_buffer_create(compute, name, object->bytes, &drawable->memory));
    return interop->has_gl ? tg_courier_open(&drawable->courier, drawable->memory, object)
                           : THRONG_OK;
}

static throng_status create_drawable(tg_interop *interop, const char *name, size_t bytes,
                                     uint32_t width, uint32_t height, tg_drawable **drawable) {
    *drawable = NULL;
    TG_TRY(check_released(interop, name));
    TG_TRY(tg_interop_check_context(interop));
    tg_drawable *made = tg_alloc(interop->host, 1, sizeof *made);
    if (!made) return THRONG_OUT_OF_MEMORY;
    *made = (tg_drawable){.interop = interop,
                          .next = interop->drawables,
                          .object = {.gl = &interop->gl, .bytes = bytes, .width = width}};
    throng_status status = allocate(made, name, height);
    if (status != THRONG_OK) {
        destroy_drawable(made);
        return status;
    }
    *drawable = interop->drawables = made;
    return THRONG_OK;
}

throng_status tg_interop_create_buffer(tg_interop *interop, const char *name, size_t bytes,
                                       tg_drawable **buffer) {
    return create_drawable(interop, name, bytes, 0, 0, buffer);
}

throng_status tg_interop_create_texture(tg_interop *interop, const char *name, uint32_t width,
                                        uint32_t height, tg_drawable **texture) {
    *texture = NULL;
    if (width == 0 || height == 0 || width > TG_MAX_TEXTURE_SIDE || height > TG_MAX_TEXTURE_SIDE)
        return TG_FAIL(interop->host, THRONG_LIMIT,
                       "the texture for %s is %u by %u pixels; each side must be from 1 to %d",
                       name, width, height, TG_MAX_TEXTURE_SIDE);
    size_t bytes = (size_t)width * height * TG_PIXEL_BYTES;
    return create_drawable(interop, name, bytes, width, height, texture);
}

tg_memory *tg_drawable_memory(const tg_drawable *drawable) {
    return drawable->memory;
}

uint32_t tg_drawable_gl_name(const tg_drawable *drawable) {
    return drawable->object.name;
}

throng_status tg_interop_acquire(tg_interop *interop) {
    if (interop->holder == HELD_BY_KERNELS) return THRONG_OK;
    TG_TRY(tg_interop_release(interop));
    TG_TRY(tg_interop_check_context(interop));
    for (tg_drawable *each = interop->drawables; each; each = each->next)
        tg_courier_forget(&each->courier);
    if (interop->shared.count > 0) {
        tg_gl_make_way(&interop->gl, interop->compute);
        TG_TRY(tg_shared_acquire(interop->compute, &interop->shared));
    }
    interop->holder = HELD_BY_KERNELS;
    return THRONG_OK;
}

throng_status tg_interop_let_go(tg_interop *interop) {
    if (interop->holder != HELD_BY_KERNELS) return THRONG_OK;
    TG_TRY(tg_interop_check_context(interop));
    if (interop->shared.count > 0) TG_TRY(tg_shared_release(interop->compute, &interop->shared));
    interop->holder = ON_THE_WAY_BACK;
    return THRONG_OK;
}

throng_status tg_interop_release(tg_interop *interop) {
    TG_TRY(tg_interop_let_go(interop));
    if (interop->holder == HELD_BY_GL) return THRONG_OK;
    interop->holder = HELD_BY_GL;
    return interop->shared.count > 0 ? tg_compute_finish(interop->compute) : THRONG_OK;
}

throng_status tg_interop_send_ahead(tg_drawable *drawable, size_t bytes) {
    return tg_courier_send_ahead(&drawable->courier, bytes);
}

throng_status tg_interop_publish_buffer(tg_drawable *buffer, size_t bytes) {
    tg_interop *interop = buffer->interop;
    TG_TRY(check_released(interop, buffer->memory->name));
    TG_TRY(tg_memory_check_range(buffer->memory, 0, bytes));
    if (!interop->has_gl || buffer->is_shared) return THRONG_OK;
    TG_TRY(tg_interop_check_context(interop));
    return tg_courier_deliver(&buffer->courier, bytes);
}

throng_status tg_interop_publish_texture(tg_drawable *texture) {
    return tg_interop_publish_buffer(texture, texture->object.bytes);
}

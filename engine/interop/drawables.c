// Makes and destroys the buffers and textures that both sides can see.
#include "interop/parts.h"

#include <stdio.h>

static void destroy_gl_object(tg_interop *interop, tg_gl_object *object) {
    if (object->name && tg_gl_is_current(&interop->gl))
        tg_gl_object_destroy(object);
    else if (object->name)
        tg_log(interop->host, THRONG_LOG_WARNING,
               "the world's GL context is not current, so its GL object %u is left to that context",
               object->name);
}

// OpenCL lets go before OpenGL does, as cl_khr_gl_sharing requires.
static void destroy_drawable(tg_drawable *drawable) {
    tg_interop *interop = drawable->interop;
    tg_shared_set *set = &interop->shared;
    if (drawable->memory && set->count > 0 &&
        set->handles[set->count - 1] == drawable->memory->handle)
        set->count--;
    tg_courier_close(&drawable->courier);
    tg_readback_close(&drawable->readback);
    tg_memory_destroy(drawable->memory);
    tg_memory_destroy(drawable->pixels.memory);
    destroy_gl_object(interop, &drawable->object);
    destroy_gl_object(interop, &drawable->pixels.buffer);
    tg_free(interop->host, drawable);
}

void tg_interop_destroy_newest(tg_interop *interop) {
    tg_drawable *drawable = interop->drawables;
    interop->drawables = drawable->next;
    destroy_drawable(drawable);
}

static throng_status create_gl_object(tg_drawable *drawable, const char *name) {
    tg_interop *interop = drawable->interop;
    tg_gl_object *object = &drawable->object;
    if (!interop->has_gl || object->name) return THRONG_OK;
    if (object->width || !interop->gl.glClearBufferData)
        interop->compute->counters.bytes_to_device += object->bytes; // of zeros
    return tg_gl_object_create(interop->host, name, object);
}

static throng_status wrap(tg_drawable *drawable, const char *name) {
    tg_interop *interop = drawable->interop;
    const tg_gl_object *object = &drawable->object;
    tg_shared_set *set = &interop->shared;
    TG_TRY(tg_reserve(interop->compute->host, &set->handles, &set->capacity, set->count + 1,
                      sizeof(cl_mem)));
    interop->gl.glFinish();
    TG_TRY(tg_memory_wrap_gl(interop->compute, name, object->name, object->bytes, object->width,
                             &drawable->memory));
    set->handles[set->count++] = drawable->memory->handle;
    return THRONG_OK;
}

static throng_status import(tg_drawable *drawable, const char *name) {
    bool is_texture = drawable->object.width != 0;
    tg_gl_object *buffer = is_texture ? &drawable->pixels.buffer : &drawable->object;
    *buffer = (tg_gl_object){.gl = drawable->object.gl, .bytes = drawable->object.bytes};
    throng_status status =
        tg_external_create_buffer(drawable->interop->verdict.external, name, buffer,
                                  is_texture ? &drawable->pixels.memory : &drawable->memory);
    if (status != THRONG_OK) tg_gl_object_destroy(buffer);
    return status;
}

// A driver that passed the trial may still refuse a real object, which is then copied, as are later
// ones of its kind.
static throng_status try_to_share(tg_drawable *drawable, const char *name, bool *kind_is_shared) {
    tg_interop *interop = drawable->interop;
    tg_host quiet = tg_quiet_host(interop->host);
    interop->compute->host = &quiet;
    throng_status status = (interop->verdict.external ? import : wrap)(drawable, name);
    interop->compute->host = interop->host;
    if (status == THRONG_OK) return status;
    if (!tg_is_refusal(status)) return TG_FAIL(interop->host, status, "%s", quiet.error.message);
    if (tg_demands_sharing(interop->wanted))
        return TG_FAIL(interop->host, THRONG_NO_SHARING, "the %s path was demanded, but %s",
                       throng_path_name(interop->wanted), quiet.error.message);
    *kind_is_shared = false;
    snprintf(interop->verdict.note, sizeof interop->verdict.note, "%.511s", quiet.error.message);
    tg_interop_state_reason(interop);
    return THRONG_OK;
}

static throng_status allocate(tg_drawable *drawable, const char *name, uint32_t height) {
    tg_interop *interop = drawable->interop;
    tg_compute *compute = interop->compute;
    tg_gl_object *object = &drawable->object;
    tg_verdict *verdict = &interop->verdict;
    bool *kind_is_shared = object->width ? &verdict->shares_textures : &verdict->shares_buffers;
    if (tg_demands_sharing(interop->wanted) && !*kind_is_shared)
        return TG_FAIL(interop->host, THRONG_NO_SHARING,
                       "the shared path was demanded, but %s cannot take it: %s. Use the auto path",
                       name, verdict->note);
    TG_TRY(tg_memory_check_room(compute, name, object->bytes));
    if (object->width || !verdict->external) TG_TRY(create_gl_object(drawable, name));
    // An import cannot be undone, so a texture's comes last.
    if (object->width && verdict->external)
        TG_TRY(tg_image_create(compute, name, object->width, height, &drawable->memory));
    if (*kind_is_shared) TG_TRY(try_to_share(drawable, name, kind_is_shared));
    if (*kind_is_shared) return THRONG_OK;

    TG_TRY(create_gl_object(drawable, name));
    if (!drawable->memory)
        TG_TRY(object->width
                   ? tg_image_create(compute, name, object->width, height, &drawable->memory)
                   : tg_buffer_create(compute, name, object->bytes, &drawable->memory));
    return interop->has_gl ? tg_courier_open(&drawable->courier, drawable->memory, object)
                           : THRONG_OK;
}

static throng_status create_drawable(tg_interop *interop, const char *name, size_t bytes,
                                     uint32_t width, uint32_t height, tg_drawable **drawable) {
    *drawable = NULL;
    TG_TRY(tg_interop_check_released(interop, name));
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

throng_status tg_drawable_keep_on_host(tg_drawable *buffer) {
    return tg_readback_open(&buffer->readback, buffer->memory);
}

const void *tg_drawable_on_host(const tg_drawable *buffer) {
    return buffer->readback.copies[buffer->readback.shown].data;
}

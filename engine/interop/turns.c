// How the drawables pass from OpenGL to the kernels and back, on each path.
#include "interop/parts.h"

throng_status tg_interop_acquire(tg_interop *interop) {
    if (interop->holder == TG_HELD_BY_KERNELS) return THRONG_OK;
    TG_TRY(tg_interop_release(interop));
    TG_TRY(tg_interop_check_context(interop));
    for (tg_drawable *each = interop->drawables; each; each = each->next) {
        tg_courier_forget(&each->courier);
        tg_readback_forget(&each->readback);
        each->pixels.is_fresh = false;
    }
    if (interop->verdict.external) TG_TRY(tg_external_acquire(interop->verdict.external));
    if (interop->shared.count > 0) {
        tg_gl_make_way(&interop->gl, interop->compute);
        TG_TRY(tg_shared_acquire(interop->compute, &interop->shared));
    }
    interop->holder = TG_HELD_BY_KERNELS;
    return THRONG_OK;
}

throng_status tg_interop_send_ahead(tg_drawable *drawable, size_t bytes) {
    tg_pixels *pixels = &drawable->pixels;
    if (drawable->readback.from) return tg_readback_send_ahead(&drawable->readback, bytes);
    if (!pixels->memory) return tg_courier_send_ahead(&drawable->courier, bytes);
    TG_TRY(tg_buffer_copy_image(pixels->memory, drawable->memory));
    pixels->is_fresh = true;
    return THRONG_OK;
}

throng_status tg_interop_let_go(tg_interop *interop) {
    if (interop->holder != TG_HELD_BY_KERNELS) return THRONG_OK;
    TG_TRY(tg_interop_check_context(interop));
    if (interop->verdict.external) TG_TRY(tg_external_let_go(interop->verdict.external));
    if (interop->shared.count > 0) TG_TRY(tg_shared_release(interop->compute, &interop->shared));
    interop->holder = TG_ON_THE_WAY_BACK;
    return THRONG_OK;
}

throng_status tg_interop_release(tg_interop *interop) {
    if (interop->holder == TG_HELD_BY_GL) return THRONG_OK;
    TG_TRY(tg_interop_let_go(interop));
    TG_TRY(tg_interop_check_context(interop));
    if (interop->verdict.external) TG_TRY(tg_external_give_to_gl(interop->verdict.external));
    interop->holder = TG_HELD_BY_GL;
    return interop->shared.count > 0 ? tg_compute_finish(interop->compute) : THRONG_OK;
}

static throng_status publish_pixels(tg_drawable *texture) {
    if (!texture->pixels.is_fresh) {
        TG_TRY(tg_interop_acquire(texture->interop));
        TG_TRY(tg_interop_send_ahead(texture, texture->object.bytes));
        TG_TRY(tg_interop_release(texture->interop));
    }
    tg_gl_object_copy(&texture->object, &texture->pixels.buffer, 0, texture->object.bytes);
    return THRONG_OK;
}

throng_status tg_interop_publish_buffer(tg_drawable *buffer, size_t bytes) {
    TG_TRY(tg_interop_check_released(buffer->interop, buffer->memory->name));
    TG_TRY(tg_memory_check_range(buffer->memory, 0, bytes));
    if (buffer->readback.from) return tg_readback_deliver(&buffer->readback, bytes);
    if (!buffer->courier.from && !buffer->pixels.memory) return THRONG_OK;
    TG_TRY(tg_interop_check_context(buffer->interop));
    return buffer->pixels.memory ? publish_pixels(buffer)
                                 : tg_courier_deliver(&buffer->courier, bytes);
}

throng_status tg_interop_publish_texture(tg_drawable *texture) {
    return tg_interop_publish_buffer(texture, texture->object.bytes);
}

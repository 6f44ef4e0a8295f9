#include "interop/courier.h"

#include "compute/context.h"
#include "interop/probe.h"

enum {
    GL_SYNC_FLUSH_COMMANDS_BIT = 1,
    GL_SYNC_GPU_COMMANDS_COMPLETE = 0x9117,
    GL_ALREADY_SIGNALED = 0x911A,
    GL_TIMEOUT_EXPIRED = 0x911B,
    GL_CONDITION_SATISFIED = 0x911C,
};

// A second relay lets a step begin while GL still reads the first, but pinned memory is dear.
enum { MOST_DOUBLED_BYTES = 128 << 20, SECOND_NS = 1000000000 };

static void close_relay(tg_compute *compute, tg_relay *relay) {
    const tg_gl *gl = relay->buffer.gl;
    tg_pinned_destroy(&relay->pinned);
    compute->device.cl.clFinish(compute->queue);
    if (gl && tg_gl_is_current(gl)) {
        if (relay->fence) gl->glDeleteSync(relay->fence);
        tg_gl_object_destroy(&relay->buffer);
    }
    *relay = (tg_relay){0};
}

static throng_status open_relay(tg_courier *courier, tg_relay *relay) {
    tg_compute *compute = courier->from->compute;
    relay->buffer = (tg_gl_object){.gl = courier->to->gl, .bytes = courier->to->bytes};
    void *mapped = tg_gl_object_create_mapped(&relay->buffer);
    if (!mapped) return TG_FAIL(compute->host, THRONG_NO_SHARING, "OpenGL cannot map a relay");
    TG_TRY(tg_pinned_create(compute, courier->from->name, relay->buffer.bytes, mapped,
                            &relay->pinned));
    if (relay->pinned.data == mapped) return THRONG_OK;
    return TG_FAIL(compute->host, THRONG_NO_SHARING, "OpenCL maps a relay at another address");
}

throng_status tg_courier_open(tg_courier *courier, tg_memory *from, const tg_gl_object *to) {
    *courier = (tg_courier){.from = from, .to = to};
    if (!to->gl->glBufferStorage || to->bytes == 0) return THRONG_OK;
    tg_compute *compute = from->compute;
    tg_host *host = compute->host, quiet = tg_quiet_host(host);
    compute->host = &quiet;
    throng_status status = THRONG_OK;
    while (status == THRONG_OK && courier->relay_count < (to->bytes > MOST_DOUBLED_BYTES ? 1 : 2)) {
        tg_relay *relay = courier->relays + courier->relay_count;
        status = open_relay(courier, relay);
        if (status == THRONG_OK)
            courier->relay_count++;
        else
            close_relay(compute, relay);
    }
    compute->host = host;
    if (status == THRONG_OK) return status;
    if (!tg_is_refusal(status)) return TG_FAIL(host, status, "%s", quiet.error.message);
    tg_log(host, THRONG_LOG_INFO, "copying %s more slowly: %s", from->name, quiet.error.message);
    return THRONG_OK;
}

void tg_courier_close(tg_courier *courier) {
    tg_courier_forget(courier);
    for (int i = 0; i < courier->relay_count; i++)
        close_relay(courier->from->compute, courier->relays + i);
    *courier = (tg_courier){0};
}

// Gives what glClientWaitSync does.
static uint32_t await_gl(tg_relay *relay, uint64_t patience_ns) {
    const tg_gl *gl = relay->buffer.gl;
    if (!relay->fence) return GL_ALREADY_SIGNALED;
    uint32_t result = gl->glClientWaitSync(relay->fence, GL_SYNC_FLUSH_COMMANDS_BIT, patience_ns);
    if (result != GL_ALREADY_SIGNALED && result != GL_CONDITION_SATISFIED) return result;
    gl->glDeleteSync(relay->fence);
    relay->fence = NULL;
    return result;
}

throng_status tg_courier_send_ahead(tg_courier *courier, size_t bytes) {
    if (courier->relay_count == 0) return THRONG_OK;
    tg_relay *relay = courier->relays + courier->turn;
    tg_courier_forget(courier);
    await_gl(relay, 0);
    if (relay->fence) return THRONG_OK;
    return tg_transfer_begin(&courier->ahead, courier->from, 0, bytes, &relay->pinned);
}

void tg_courier_forget(tg_courier *courier) {
    tg_transfer_end(&courier->ahead);
}

static void upload_piece(void *user, size_t offset, size_t bytes, const void *data) {
    const tg_courier *courier = user;
    tg_gl_object_write(courier->to, offset, bytes, data);
    courier->from->compute->counters.bytes_to_device += bytes;
}

static void relay_piece(void *user, size_t offset, size_t bytes, const void *data) {
    (void)data;
    const tg_courier *courier = user;
    tg_gl_object_copy(courier->to, &courier->relays[courier->turn].buffer, offset, bytes);
    courier->to->gl->glFlush(); // the bus carries this piece up while the next comes down
    courier->from->compute->counters.bytes_to_device += bytes;
}

throng_status tg_courier_deliver(tg_courier *courier, size_t bytes) {
    if (courier->relay_count == 0)
        return tg_memory_stream(courier->from, bytes, upload_piece, courier);
    tg_relay *relay = courier->relays + courier->turn;
    while (await_gl(relay, SECOND_NS) == GL_TIMEOUT_EXPIRED) continue;
    if (relay->fence)
        return TG_FAIL(courier->from->compute->host, THRONG_GL_ERROR,
                       "glClientWaitSync failed while copying %s; the GL context may be lost",
                       courier->from->name);
    throng_status status = tg_transfer_complete(&courier->ahead, courier->from, bytes,
                                                &relay->pinned, relay_piece, courier);
    const tg_gl *gl = courier->to->gl;
    relay->fence = gl->glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl->glFlush();
    courier->turn = (courier->turn + 1) % courier->relay_count;
    return status;
}

#include "compute/stream.h"

#include "compute/context.h"

enum { STAGED_PIECES = 3, STAGING_BYTES = STAGED_PIECES * TG_PIECE_BYTES };

static size_t grain_of(const tg_memory *memory) {
    return memory->width ? (size_t)memory->width * TG_PIXEL_BYTES : 256;
}

static size_t start_of(const tg_transfer *job, size_t piece) {
    return job->first + piece * job->piece_bytes;
}

static size_t size_before(const tg_transfer *job, size_t piece, size_t end) {
    size_t left = end - start_of(job, piece);
    return left < job->piece_bytes ? left : job->piece_bytes;
}

static unsigned char *landing_of(const tg_transfer *job, size_t piece) {
    return job->landing + (job->wraps ? piece % job->slots * TG_PIECE_BYTES : start_of(job, piece));
}

// Does nothing past the last piece.
static throng_status request_piece(tg_transfer *job, size_t piece) {
    const tg_memory *memory = job->memory;
    tg_compute *compute = memory->compute;
    size_t offset = start_of(job, piece);
    if (offset >= job->end) return THRONG_OK;
    size_t bytes = size_before(job, piece, job->end);
    cl_event *arrival = &job->arrivals[piece % job->slots];
    if (memory->width == 0) {
        TG_TRY(TG_CL(compute, memory->name, clEnqueueReadBuffer, compute->queue, memory->handle,
                     CL_FALSE, offset, bytes, landing_of(job, piece), 0, NULL, arrival));
    } else {
        size_t row = grain_of(memory);
        const size_t origin[3] = {0, offset / row, 0}, region[3] = {memory->width, bytes / row, 1};
        TG_TRY(TG_CL(compute, memory->name, clEnqueueReadImage, compute->queue, memory->handle,
                     CL_FALSE, origin, region, 0, 0, landing_of(job, piece), 0, NULL, arrival));
    }
    compute->counters.bytes_from_device += bytes;
    return tg_compute_flush(compute);
}

static throng_status fill_slots(tg_transfer *job) {
    for (size_t piece = 0; piece < job->slots; piece++) TG_TRY(request_piece(job, piece));
    return THRONG_OK;
}

throng_status tg_transfer_begin(tg_transfer *job, tg_memory *memory, size_t first, size_t end,
                                tg_pinned *landing) {
    size_t grain = grain_of(memory), even_share = (end - first) / TG_MOST_PIECES;
    size_t least = even_share > TG_PIECE_BYTES ? even_share : TG_PIECE_BYTES;
    *job = (tg_transfer){.memory = memory,
                         .landing = landing->data,
                         .first = first,
                         .end = end,
                         .piece_bytes = (least / grain + 1) * grain,
                         .slots = TG_MOST_PIECES};
    TG_TRY(tg_memory_check_range(memory, first, end - first));
    TG_TRY(tg_memory_check_range(landing->memory, first, end - first));
    return fill_slots(job);
}

static throng_status receive(tg_transfer *job, size_t end, tg_piece_handler *handle, void *user) {
    if (end > job->end) end = job->end;
    for (size_t piece = 0; start_of(job, piece) < end; piece++) {
        tg_compute *compute = job->memory->compute;
        cl_event *arrival = &job->arrivals[piece % job->slots];
        TG_TRY(TG_CL(compute, job->memory->name, clWaitForEvents, 1, arrival));
        compute->device.cl.clReleaseEvent(*arrival);
        *arrival = NULL;
        if (handle)
            handle(user, start_of(job, piece), size_before(job, piece, end),
                   landing_of(job, piece));
        TG_TRY(request_piece(job, piece + job->slots));
    }
    return THRONG_OK;
}

void tg_transfer_end(tg_transfer *job) {
    for (size_t slot = 0; slot < job->slots; slot++)
        if (job->arrivals[slot])
            job->memory->compute->device.cl.clReleaseEvent(job->arrivals[slot]);
    *job = (tg_transfer){0};
}

throng_status tg_transfer_complete(tg_transfer *job, tg_memory *memory, size_t bytes,
                                   tg_pinned *landing, tg_piece_handler *handle, void *user) {
    size_t sent = job->end;
    throng_status status = receive(job, bytes, handle, user);
    tg_transfer_end(job);
    if (status != THRONG_OK || sent >= bytes) return status;
    status = tg_transfer_begin(job, memory, sent, bytes, landing);
    if (status == THRONG_OK) status = receive(job, bytes, handle, user);
    tg_transfer_end(job);
    return status;
}

throng_status tg_memory_stream(tg_memory *memory, size_t bytes, tg_piece_handler *handle,
                               void *user) {
    tg_compute *compute = memory->compute;
    TG_TRY(tg_memory_check_range(memory, 0, bytes));
    if (bytes == 0) return THRONG_OK;
    if (!compute->staging.data) {
        tg_pinned_destroy(&compute->staging);
        TG_TRY(tg_pinned_create(compute, "the copy path's staging memory", STAGING_BYTES, NULL,
                                &compute->staging));
    }
    tg_transfer job = {.memory = memory,
                       .landing = compute->staging.data,
                       .end = bytes,
                       .piece_bytes = TG_PIECE_BYTES / grain_of(memory) * grain_of(memory),
                       .slots = STAGED_PIECES,
                       .wraps = true};
    throng_status status = fill_slots(&job);
    if (status == THRONG_OK) status = receive(&job, bytes, handle, user);
    tg_transfer_end(&job);
    return status;
}

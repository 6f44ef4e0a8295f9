#include "compute/stream.h"

#include "compute/context.h"

enum { SLOTS = 3, STAGING_BYTES = SLOTS * TG_PIECE_BYTES };

typedef struct transfer {
    tg_memory *memory;
    size_t bytes, piece_bytes;
    cl_event arrivals[SLOTS]; // null where no read is under way
} transfer;

static size_t size_of_piece(const transfer *job, size_t piece) {
    size_t left = job->bytes - piece * job->piece_bytes;
    return left < job->piece_bytes ? left : job->piece_bytes;
}

static unsigned char *slot_of_piece(const transfer *job, size_t piece) {
    return (unsigned char *)job->memory->compute->staging.data + piece % SLOTS * TG_PIECE_BYTES;
}

static throng_status request_piece(transfer *job, size_t piece) {
    const tg_memory *memory = job->memory;
    tg_compute *compute = memory->compute;
    size_t offset = piece * job->piece_bytes, bytes = size_of_piece(job, piece);
    cl_event *arrival = &job->arrivals[piece % SLOTS];
    if (memory->width == 0) {
        TG_TRY(TG_CL(compute, memory->name, clEnqueueReadBuffer, compute->queue, memory->handle,
                     CL_FALSE, offset, bytes, slot_of_piece(job, piece), 0, NULL, arrival));
    } else {
        size_t row = (size_t)memory->width * TG_PIXEL_BYTES;
        const size_t origin[3] = {0, offset / row, 0}, region[3] = {memory->width, bytes / row, 1};
        TG_TRY(TG_CL(compute, memory->name, clEnqueueReadImage, compute->queue, memory->handle,
                     CL_FALSE, origin, region, 0, 0, slot_of_piece(job, piece), 0, NULL, arrival));
    }
    compute->counters.bytes_from_device += bytes;
    return tg_compute_flush(compute);
}

static throng_status pump(transfer *job, tg_piece_handler *handle, void *user) {
    tg_compute *compute = job->memory->compute;
    size_t pieces = (job->bytes - 1) / job->piece_bytes + 1, requested = 0;
    for (size_t piece = 0; piece < pieces; piece++) {
        while (requested < pieces && requested < piece + SLOTS)
            TG_TRY(request_piece(job, requested++));
        cl_event *arrival = &job->arrivals[piece % SLOTS];
        TG_TRY(TG_CL(compute, job->memory->name, clWaitForEvents, 1, arrival));
        compute->device.cl.clReleaseEvent(*arrival);
        *arrival = NULL;
        handle(user, piece * job->piece_bytes, size_of_piece(job, piece),
               slot_of_piece(job, piece));
    }
    return THRONG_OK;
}

throng_status tg_memory_stream(tg_memory *memory, size_t bytes, tg_piece_handler *handle,
                               void *user) {
    tg_compute *compute = memory->compute;
    TG_TRY(tg_memory_check_range(memory, 0, bytes));
    if (bytes == 0) return THRONG_OK;
    if (!compute->staging.data) {
        tg_pinned_destroy(&compute->staging);
        TG_TRY(tg_pinned_create(compute, "the copy path's staging memory", STAGING_BYTES,
                                &compute->staging));
    }

    size_t grain = memory->width ? (size_t)memory->width * TG_PIXEL_BYTES : 1;
    transfer job = {memory, bytes, TG_PIECE_BYTES / grain * grain, {0}};
    throng_status status = pump(&job, handle, user);
    for (int slot = 0; slot < SLOTS; slot++)
        if (job.arrivals[slot]) compute->device.cl.clReleaseEvent(job.arrivals[slot]);
    return status;
}

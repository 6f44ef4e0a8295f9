#include "compute/context.h"

static double mebibytes(uint64_t bytes) {
    return (double)bytes / (1 << 20);
}

// Drivers may accept too much here and fail much later, or swap, so the engine counts for itself.
throng_status tg_memory_check_room(tg_compute *compute, const char *name, size_t bytes) {
    const tg_compute_info *info = &compute->device.info;
    uint64_t used = compute->counters.device_bytes;
    if (bytes > info->max_buffer_bytes)
        return TG_FAIL(compute->host, THRONG_OUT_OF_MEMORY,
                       "the buffer for %s needs %.1f MiB, and %s (%s) allows %.1f MiB in one "
                       "buffer; use fewer agents, a smaller world or another device",
                       name, mebibytes(bytes), info->name, info->platform,
                       mebibytes(info->max_buffer_bytes));
    if (used + bytes > info->memory_bytes)
        return TG_FAIL(compute->host, THRONG_OUT_OF_MEMORY,
                       "the buffer for %s needs %.1f MiB beside the %.1f MiB in use, and %s (%s) "
                       "has %.1f MiB; use fewer agents, a smaller world or another device",
                       name, mebibytes(bytes), mebibytes(used), info->name, info->platform,
                       mebibytes(info->memory_bytes));
    return THRONG_OK;
}

throng_status tg_memory_check_range(const tg_memory *buffer, size_t offset, size_t bytes) {
    if (offset <= buffer->bytes && bytes <= buffer->bytes - offset) return THRONG_OK;
    return TG_FAIL(buffer->compute->host, THRONG_INVALID_ARGUMENT,
                   "%zu bytes at offset %zu lie outside the %zu of the buffer for %s", bytes,
                   offset, buffer->bytes, buffer->name);
}

static throng_status enqueue_fill(tg_memory *buffer, size_t offset, size_t bytes, uint32_t word) {
    return TG_CL(buffer->compute, buffer->name, clEnqueueFillBuffer, buffer->compute->queue,
                 buffer->handle, &word, sizeof word, offset, bytes, 0, NULL, NULL);
}

throng_status tg_memory_adopt(tg_compute *compute, const char *name, cl_mem handle, size_t bytes,
                              tg_memory **memory) {
    *memory = tg_alloc(compute->host, 1, sizeof **memory);
    if (!*memory) {
        compute->device.cl.clReleaseMemObject(handle);
        return THRONG_OUT_OF_MEMORY;
    }
    **memory = (tg_memory){.compute = compute, .handle = handle, .name = name, .bytes = bytes};
    compute->counters.device_bytes += bytes;
    return THRONG_OK;
}

static throng_status destroy_on_failure(throng_status status, tg_memory **memory) {
    if (status == THRONG_OK) return status;
    tg_memory_destroy(*memory);
    *memory = NULL;
    return status;
}

throng_status tg_buffer_create(tg_compute *compute, const char *name, size_t bytes,
                               tg_memory **buffer) {
    *buffer = NULL;
    TG_TRY(tg_memory_check_room(compute, name, bytes));
    // OpenCL has no empty buffers, and fills are in whole words.
    size_t padded = bytes == 0 ? 4 : (bytes + 3) / 4 * 4;
    cl_int error = CL_SUCCESS;
    cl_mem handle = compute->device.cl.clCreateBuffer(compute->context, CL_MEM_READ_WRITE, padded,
                                                      NULL, &error);
    TG_TRY(tg_cl_check(compute, error, "clCreateBuffer", name));
    TG_TRY(tg_memory_adopt(compute, name, handle, bytes, buffer));
    return destroy_on_failure(enqueue_fill(*buffer, 0, padded, 0), buffer);
}

throng_status tg_image_create(tg_compute *compute, const char *name, uint32_t width,
                              uint32_t height, tg_memory **image) {
    *image = NULL;
    if (!compute->device.has_images)
        return TG_FAIL(compute->host, THRONG_DEVICE_ERROR,
                       "%s (%s) has no images, which %s needs; choose another device",
                       compute->device.info.name, compute->device.info.platform, name);
    size_t bytes = (size_t)width * height * TG_PIXEL_BYTES;
    TG_TRY(tg_memory_check_room(compute, name, bytes));
    const cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
    const cl_image_desc shape = {
        .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = width, .image_height = height};
    cl_int error = CL_SUCCESS;
    cl_mem handle = compute->device.cl.clCreateImage(compute->context, CL_MEM_READ_WRITE, &format,
                                                     &shape, NULL, &error);
    TG_TRY(tg_cl_check(compute, error, "clCreateImage", name));
    TG_TRY(tg_memory_adopt(compute, name, handle, bytes, image));
    (*image)->width = width;
    const float black[4] = {0};
    const size_t origin[3] = {0}, region[3] = {width, height, 1};
    return destroy_on_failure(TG_CL(compute, name, clEnqueueFillImage, compute->queue, handle,
                                    black, origin, region, 0, NULL, NULL),
                              image);
}

void tg_memory_destroy(tg_memory *memory) {
    if (!memory) return;
    tg_compute *compute = memory->compute;
    compute->device.cl.clReleaseMemObject(memory->handle);
    compute->counters.device_bytes -= memory->bytes;
    tg_free(compute->host, memory);
}

throng_status tg_buffer_write(tg_memory *buffer, size_t offset, size_t bytes, const void *data) {
    tg_compute *compute = buffer->compute;
    TG_TRY(tg_memory_check_range(buffer, offset, bytes));
    if (bytes == 0) return THRONG_OK;
    TG_TRY(TG_CL(compute, buffer->name, clEnqueueWriteBuffer, compute->queue, buffer->handle,
                 CL_FALSE, offset, bytes, data, 0, NULL, NULL));
    compute->counters.bytes_to_device += bytes;
    return THRONG_OK;
}

throng_status tg_buffer_read(tg_memory *buffer, size_t offset, size_t bytes, void *data) {
    tg_compute *compute = buffer->compute;
    TG_TRY(tg_memory_check_range(buffer, offset, bytes));
    if (bytes == 0) return tg_compute_finish(compute);
    TG_TRY(TG_CL(compute, buffer->name, clEnqueueReadBuffer, compute->queue, buffer->handle,
                 CL_TRUE, offset, bytes, data, 0, NULL, NULL));
    compute->counters.bytes_from_device += bytes;
    return THRONG_OK;
}

throng_status tg_buffer_copy(tg_memory *to, size_t to_offset, tg_memory *from, size_t from_offset,
                             size_t bytes) {
    TG_TRY(tg_memory_check_range(to, to_offset, bytes));
    TG_TRY(tg_memory_check_range(from, from_offset, bytes));
    if (bytes == 0) return THRONG_OK;
    return TG_CL(to->compute, to->name, clEnqueueCopyBuffer, to->compute->queue, from->handle,
                 to->handle, from_offset, to_offset, bytes, 0, NULL, NULL);
}

throng_status tg_buffer_copy_image(tg_memory *to, tg_memory *image) {
    TG_TRY(tg_memory_check_range(to, 0, image->bytes));
    const size_t origin[3] = {0},
                 region[3] = {image->width, image->bytes / TG_PIXEL_BYTES / image->width, 1};
    return TG_CL(to->compute, to->name, clEnqueueCopyImageToBuffer, to->compute->queue,
                 image->handle, to->handle, origin, region, 0, 0, NULL, NULL);
}

throng_status tg_buffer_fill(tg_memory *buffer, size_t offset, size_t bytes, uint32_t word) {
    TG_TRY(tg_memory_check_range(buffer, offset, bytes));
    return bytes == 0 ? THRONG_OK : enqueue_fill(buffer, offset, bytes, word);
}

#include "replay/writer.h"

#include <errno.h>
#include <string.h>
#include <zstd.h>

// Compression takes most of a save's time, so zstd shares each large chunk among threads.
enum { WORKERS = 4, BYTES_PER_WORKER = 1 << 19, ROW_BYTES_PER_CHUNK = WORKERS * BYTES_PER_WORKER };

throng_status tg_write_failed(const tg_writer *writer) {
    return TG_FAIL(writer->host, THRONG_FILE_ERROR, "%s: cannot be written: %s", writer->path,
                   strerror(errno));
}

// `bytes` has room for the checksum after them.
static throng_status write_checked(tg_writer *writer, uint8_t *bytes, size_t count) {
    tg_file_end *end = &writer->end;
    end->checksum = tg_checksum(bytes, count, end->checksum);
    tg_put_number(bytes + count, TG_CHECKSUM_BYTES, end->checksum);
    count += TG_CHECKSUM_BYTES;
    if (writer->file) {
        if (fwrite(bytes, 1, count, writer->file) != count) return tg_write_failed(writer);
    } else {
        TG_TRY(tg_reserve(writer->host, &writer->memory, &writer->memory_room, end->offset + count,
                          1));
        memcpy(writer->memory + end->offset, bytes, count);
    }
    end->offset += count;
    return THRONG_OK;
}

throng_status tg_write_header(tg_writer *writer, tg_file_kind kind, uint32_t rules) {
    uint8_t header[TG_HEADER_BYTES + TG_CHECKSUM_BYTES] = TG_MAGIC;
    tg_put_number(header + TG_AT_FORMAT, 2, TG_FORMAT_VERSION);
    tg_put_number(header + TG_AT_KIND, 2, kind);
    tg_put_number(header + TG_AT_RULES, 4, rules);
    return write_checked(writer, header, TG_HEADER_BYTES);
}

static ZSTD_CCtx *create_compressor(void) {
    ZSTD_CCtx *zstd = ZSTD_createCCtx();
    if (!zstd) return NULL;
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_nbWorkers, WORKERS);
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_jobSize, BYTES_PER_WORKER);
    return zstd;
}

static throng_status pack(tg_writer *writer, size_t plain_bytes, size_t *packed_bytes) {
    if (!writer->zstd) writer->zstd = create_compressor();
    if (writer->zstd)
        *packed_bytes = ZSTD_compress2(writer->zstd, writer->chunk + TG_CHUNK_HEADER_BYTES,
                                       ZSTD_compressBound(plain_bytes), writer->plain, plain_bytes);
    if (writer->zstd && !ZSTD_isError(*packed_bytes)) return THRONG_OK;
    return TG_FAIL(writer->host, THRONG_OUT_OF_MEMORY, "out of memory for compression");
}

// Adds a frame that zstd skips.
static void pad(uint8_t *packed, size_t *packed_bytes, size_t least) {
    enum { FRAME_HEADER_BYTES = 8 };
    if (*packed_bytes + TG_CHUNK_HEADER_BYTES + TG_CHECKSUM_BYTES >= least) return;
    size_t zeros = least - *packed_bytes - FRAME_HEADER_BYTES;
    uint8_t *frame = memset(packed + *packed_bytes, 0, FRAME_HEADER_BYTES + zeros);
    tg_put_number(frame, 4, ZSTD_MAGIC_SKIPPABLE_START);
    tg_put_number(frame + 4, 4, zeros);
    *packed_bytes = least;
}

// The first `plain_bytes` of writer->plain are its contents.
static throng_status write_chunk(tg_writer *writer, const char *tag, size_t rows, size_t row_bytes,
                                 size_t plain_bytes) {
    size_t packed_bytes = 0, least = 4 * rows * row_bytes / TG_MOST_EXPANSION;
    TG_TRY(tg_reserve(
        writer->host, &writer->chunk, &writer->chunk_room,
        TG_CHUNK_HEADER_BYTES + ZSTD_compressBound(plain_bytes) + least + TG_CHECKSUM_BYTES, 1));
    if (plain_bytes) TG_TRY(pack(writer, plain_bytes, &packed_bytes));
    pad(writer->chunk + TG_CHUNK_HEADER_BYTES, &packed_bytes, least);
    uint8_t *chunk = writer->chunk;
    memcpy(chunk, tag, TG_TAG_BYTES);
    tg_put_number(chunk + TG_AT_ROWS, 4, rows);
    tg_put_number(chunk + TG_AT_PLAIN_BYTES, 4, plain_bytes);
    tg_put_number(chunk + TG_AT_PACKED_BYTES, 4, packed_bytes);
    tg_put_number(chunk + TG_AT_CHECK, 4, tg_chunk_check(chunk));
    return write_checked(writer, chunk, TG_CHUNK_HEADER_BYTES + packed_bytes);
}

static throng_status write_table(tg_writer *writer, const tg_tables *tables, tg_table_id id) {
    size_t count = tables->of[id].count, most = ROW_BYTES_PER_CHUNK / tg_schema[id].row_bytes;
    for (size_t first = 0; first < count; first += most) {
        size_t rows = count - first < most ? count - first : most;
        TG_TRY(tg_reserve(writer->host, &writer->plain, &writer->plain_room,
                          tg_encoded_bound(id, rows), 1));
        size_t bytes = tg_encode_rows(id, tg_row(tables, id, first), rows, writer->plain);
        TG_TRY(write_chunk(writer, tg_schema[id].tag, rows, tg_schema[id].row_bytes, bytes));
    }
    return THRONG_OK;
}

throng_status tg_write_part(tg_writer *writer, tg_part_kind kind, const tg_tables *tables) {
    for (tg_table_id id = 0; tables && id < TG_TABLE_COUNT; id++)
        TG_TRY(write_table(writer, tables, id));
    TG_TRY(write_chunk(writer, tg_part_tags[kind], 0, 0, 0));
    return !writer->file || fflush(writer->file) == 0 ? THRONG_OK : tg_write_failed(writer);
}

throng_bytes tg_take_written(tg_writer *writer) {
    throng_bytes bytes = {writer->memory, writer->end.offset, writer->host->hooks};
    writer->memory = NULL;
    return bytes;
}

void tg_writer_free(tg_writer *writer) {
    tg_free(writer->host, writer->memory);
    tg_free(writer->host, writer->plain);
    tg_free(writer->host, writer->chunk);
    ZSTD_freeCCtx(writer->zstd);
}

void throng_free_bytes(throng_bytes *bytes) {
    if (!bytes) return;
    const tg_host host = {.hooks = bytes->hooks};
    tg_free(&host, bytes->data);
    *bytes = (throng_bytes){0};
}

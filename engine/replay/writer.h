// Writes parts to a file or to memory.
#ifndef THRONG_REPLAY_WRITER_H
#define THRONG_REPLAY_WRITER_H

#include "replay/format.h"
#include "replay/table.h"
#include "throng/replay.h"

#include <stdio.h>

// How far a file has been written.
typedef struct tg_file_end {
    uint64_t offset, checksum;
} tg_file_end;

// Starts zeroed, apart from the host and any file.
typedef struct tg_writer {
    tg_host *host;
    FILE *file; // null writes to `memory`
    const char *path;
    uint8_t *memory, *plain, *chunk;
    size_t memory_room, plain_room, chunk_room;
    struct ZSTD_CCtx_s *zstd;
    tg_file_end end;
} tg_writer;

throng_status tg_write_header(tg_writer *writer, tg_file_kind kind, uint32_t rules);
// `tables` may be null.
throng_status tg_write_part(tg_writer *writer, tg_part_kind kind, const tg_tables *tables);
// For a call that has just failed and set errno.
throng_status tg_write_failed(const tg_writer *writer);
// Gives up what was written to memory.
throng_bytes tg_take_written(tg_writer *writer);
// Leaves the file open.
void tg_writer_free(tg_writer *writer);

#endif

// The frame round the tables in a file. See docs/formats.md.
#ifndef THRONG_REPLAY_FORMAT_H
#define THRONG_REPLAY_FORMAT_H

#include <stddef.h>
#include <stdint.h>

#define TG_MAGIC "\x89THRONG\n"

enum { TG_FORMAT_VERSION = 1 };

// Where each field of the file's header and of a chunk's begins.
enum { TG_AT_FORMAT = 8, TG_AT_KIND = 10, TG_AT_RULES = 12, TG_HEADER_BYTES = 16 };
enum {
    TG_AT_ROWS = 4,
    TG_AT_PLAIN_BYTES = 8,
    TG_AT_PACKED_BYTES = 12,
    TG_AT_CHECK = 16,
    TG_CHUNK_HEADER_BYTES = 20
};

enum {
    TG_TAG_BYTES = 4,
    TG_CHECKSUM_BYTES = 8,
    TG_MOST_CHUNK_BYTES = 1 << 22, // packed or plain
    // A chunk's rows take at most this many times its own length in memory, so that a small file
    // cannot ask for much. Writers keep to a quarter of it, which lets rows grow in later versions.
    TG_MOST_EXPANSION = 1024
};

typedef enum tg_file_kind { TG_SAVE = 1, TG_RECORDING, TG_PACKET } tg_file_kind;

// A part is some tables and then an empty chunk with the part's tag.
typedef enum tg_part_kind {
    TG_PART_DESCRIPTION,
    TG_PART_STATE,
    TG_PART_PLAY,
    TG_PART_END,
    TG_PART_KINDS
} tg_part_kind;

extern const char *const tg_part_tags[TG_PART_KINDS];

void tg_put_number(uint8_t *bytes, size_t width, uint64_t number);
uint64_t tg_get_number(const uint8_t *bytes, size_t width);
// Each is seeded with the one before it, so that no chunk can be moved or left out.
uint64_t tg_checksum(const uint8_t *bytes, size_t count, uint64_t earlier);
// Lets a chunk's length be trusted before its end is read.
uint32_t tg_chunk_check(const uint8_t *header);

#endif

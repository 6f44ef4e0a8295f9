#include "replay/format.h"

#include "sim/hash.h"

const char *const tg_part_tags[TG_PART_KINDS] = {"desc", "stat", "play", "end."};

void tg_put_number(uint8_t *bytes, size_t width, uint64_t number) {
    for (size_t i = 0; i < width; i++) bytes[i] = (uint8_t)(number >> 8 * i);
}

uint64_t tg_get_number(const uint8_t *bytes, size_t width) {
    uint64_t number = 0;
    while (width) number = number << 8 | bytes[--width];
    return number;
}

uint64_t tg_checksum(const uint8_t *bytes, size_t count, uint64_t earlier) {
    return tg_hash_bytes(bytes, count, earlier);
}

uint32_t tg_chunk_check(const uint8_t *header) {
    return (uint32_t)tg_checksum(header, TG_AT_CHECK, 0);
}

// Copies a recording as another version would have made it, or with a wrong hash at one tick.
//   forge_replay FROM TO rules|TICK
#include "replay/archive.h"
#include "replay/writer.h"

#include <stdlib.h>
#include <string.h>

static throng_status copy_part(tg_archive *from, size_t index, tg_writer *to, uint64_t wrong_tick) {
    const tg_part *part = &from->parts[index];
    tg_tables tables = {0};
    throng_status status = tg_read_part(from, index, &tables);
    uint64_t row = wrong_tick - 1 - part->ticks_before;
    if (status == THRONG_OK && row < part->ticks)
        ((tg_hash_row *)tables.of[TG_HASHES].rows)[row].parts[THRONG_HASH_BODIES]++;
    if (status == THRONG_OK) status = tg_write_part(to, part->kind, &tables);
    tg_tables_free(&from->host, &tables);
    return status;
}

static throng_status forge(const char *path, tg_archive *from, tg_writer *to, const char *change) {
    throng_source source = throng_default_source(path);
    TG_TRY(tg_archive_open(from, &source, TG_RECORDING));
    TG_TRY(tg_write_header(to, TG_RECORDING, from->rules + !strcmp(change, "rules")));
    for (size_t i = 0; i < from->part_count; i++)
        TG_TRY(copy_part(from, i, to, strtoull(change, NULL, 10)));
    return tg_write_part(to, TG_PART_END, NULL);
}

int main(int argc, char **argv) {
    FILE *file = argc == 4 ? fopen(argv[2], "wb") : NULL;
    if (!file) return EXIT_FAILURE;
    tg_archive from = {0};
    tg_writer to = {.host = &from.host, .file = file, .path = argv[2]};
    throng_status status = forge(argv[1], &from, &to, argv[3]);
    if (status != THRONG_OK) fprintf(stderr, "%s\n", from.host.error.message);
    tg_writer_free(&to);
    tg_archive_close(&from);
    return fclose(file) != 0 || status != THRONG_OK;
}

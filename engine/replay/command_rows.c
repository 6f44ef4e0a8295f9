#include "replay/command_rows.h"

throng_status tg_store_command(tg_host *host, tg_tables *tables, const tg_pending *pending) {
    const throng_command *command = &pending->command;
    tg_command_row row = {*pending, command->at != NULL && command->count, command->tuning != NULL};
    row.pending.command.at = NULL;
    row.pending.command.tuning = NULL;
    TG_TRY(tg_append_rows(host, tables, TG_COMMANDS, &row, 1));
    TG_TRY(
        tg_append_rows(host, tables, TG_POINTS, command->at, row.has_points ? command->count : 0));
    return tg_append_rows(host, tables, TG_TUNINGS, command->tuning, row.has_tuning);
}

static throng_status take(tg_host *host, const tg_tables *tables, tg_table_id id, size_t *next,
                          size_t count, const void **first) {
    if (count > tables->of[id].count - *next)
        return TG_FAIL(host, THRONG_BAD_FILE, "it has too few %s", tg_schema[id].name);
    *first = count ? tg_row(tables, id, *next) : NULL;
    *next += count;
    return THRONG_OK;
}

throng_status tg_next_command(tg_host *host, const tg_tables *tables, tg_command_cursor *cursor,
                              tg_pending *pending) {
    const void *taken, *points, *tuning;
    TG_TRY(take(host, tables, TG_COMMANDS, &cursor->command, 1, &taken));
    const tg_command_row *row = taken;
    throng_command *command = &pending->command;
    *pending = row->pending;
    TG_TRY(take(host, tables, TG_POINTS, &cursor->point, row->has_points ? command->count : 0,
                &points));
    TG_TRY(take(host, tables, TG_TUNINGS, &cursor->tuning, row->has_tuning, &tuning));
    command->size = sizeof *command;
    command->at = points;
    if (!tuning) return THRONG_OK;
    cursor->tuned = *(const throng_species_def *)tuning;
    cursor->tuned.size = sizeof cursor->tuned;
    command->tuning = &cursor->tuned;
    return THRONG_OK;
}

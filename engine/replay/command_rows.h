// Commands as rows. Their points and tunings follow in the same order, in tables of their own.
#ifndef THRONG_REPLAY_COMMAND_ROWS_H
#define THRONG_REPLAY_COMMAND_ROWS_H

#include "replay/table.h"

// Starts zeroed, at the first command.
typedef struct tg_command_cursor {
    size_t command, point, tuning;
    throng_species_def tuned; // what the last command's tuning points to
} tg_command_cursor;

throng_status tg_store_command(tg_host *host, tg_tables *tables, const tg_pending *pending);
// The command is unchecked, and points into the tables and the cursor.
throng_status tg_next_command(tg_host *host, const tg_tables *tables, tg_command_cursor *cursor,
                              tg_pending *pending);

#endif

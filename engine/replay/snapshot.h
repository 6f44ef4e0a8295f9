// A whole world to tables and parts, and back.
#ifndef THRONG_REPLAY_SNAPSHOT_H
#define THRONG_REPLAY_SNAPSHOT_H

#include "replay/archive.h"
#include "replay/writer.h"

// All but the events that wait to be polled.
throng_status tg_capture_state(throng_world *world, tg_tables *tables);
throng_status tg_write_state(throng_world *world, tg_writer *writer, bool with_events);
// The header, the description and the state.
throng_status tg_write_start(throng_world *world, tg_writer *writer, tg_file_kind kind);

// These leave their messages in the archive.

// Makes a world that has yet to start, from the archive's first two parts.
throng_status tg_load_world(tg_archive *archive, throng_world **world);
// Reads those parts, and checks them against a world made from them, which cannot start.
throng_status tg_load_tables(tg_archive *archive, tg_tables *tables, throng_world **world);
// Whether the world could be given this state.
throng_status tg_check_state(throng_world *world, tg_archive *archive, const tg_tables *tables);
// Gives a running world the state in a part of an archive that has its description.
throng_status tg_restore_part(throng_world *world, tg_archive *archive, size_t part);

#endif

// The game's own OpenCL C, as tables.
#ifndef THRONG_REPLAY_CODE_TABLES_H
#define THRONG_REPLAY_CODE_TABLES_H

#include "replay/table.h"

throng_status tg_capture_code(throng_world *world, tg_tables *tables);
throng_status tg_add_stored_code(throng_world *world, const tg_tables *tables);

#endif

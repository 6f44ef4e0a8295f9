// Behaviours, and the lives that agents have by them, to tables and back.
#ifndef THRONG_REPLAY_LIFE_STATE_H
#define THRONG_REPLAY_LIFE_STATE_H

#include "replay/table.h"

throng_status tg_capture_behaviours(throng_world *world, tg_tables *tables);
// After the species, fields and emitters.
throng_status tg_add_behaviours(throng_world *world, const tg_tables *tables);

// After the agents have been checked.
throng_status tg_check_lives(throng_world *world, const tg_tables *tables);
throng_status tg_upload_lives(throng_world *world, const tg_tables *tables);

#endif

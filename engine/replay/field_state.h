// Fields, and the terrain that they have lifted, to tables and back.
#ifndef THRONG_REPLAY_FIELD_STATE_H
#define THRONG_REPLAY_FIELD_STATE_H

#include "replay/table.h"

// The description.
throng_status tg_capture_field_defs(throng_world *world, tg_tables *tables);
throng_status tg_add_stored_fields(throng_world *world, const tg_tables *tables);

// The state. An upload needs the drawables to have been acquired.
throng_status tg_capture_fields(throng_world *world, tg_tables *tables);
throng_status tg_check_fields(throng_world *world, const tg_tables *tables);
throng_status tg_upload_fields(throng_world *world, const tg_tables *tables);

#endif

// A world's trees, and the bites that have been taken from their leaves.
#ifndef THRONG_REPLAY_TREE_STATE_H
#define THRONG_REPLAY_TREE_STATE_H

#include "replay/table.h"

throng_status tg_capture_trees(throng_world *world, tg_tables *tables);
throng_status tg_describe_trees(throng_world *world, const tg_tables *tables);

throng_status tg_capture_foliage(throng_world *world, tg_tables *tables);
// And the perches, once the agents and their lives have been checked.
throng_status tg_check_foliage(throng_world *world, const tg_tables *tables);
// The vertices must have been acquired, and the tables must last until the device has caught up.
throng_status tg_upload_foliage(throng_world *world, const tg_tables *tables);

#endif

// The part of a world's state that the host holds, as tables.
#ifndef THRONG_REPLAY_HOST_STATE_H
#define THRONG_REPLAY_HOST_STATE_H

#include "replay/table.h"

// What tables replaced, kept until the device has been told.
typedef struct tg_old_state tg_old_state;

// All but the events that wait to be polled.
throng_status tg_capture_host_state(throng_world *world, tg_tables *tables);
throng_status tg_capture_events(throng_world *world, tg_tables *tables);

// Gives the world this state, and sets aside the one that it had. The world then has no
// attachments, and no events but those in the tables. After a failure it is unchanged.
throng_status tg_replace_host_state(throng_world *world, const tg_tables *tables,
                                    tg_old_state **old);
// Hands back to the world its old attachments, or its old events up to its present tick.
void tg_keep_attachments(throng_world *world, tg_old_state *old);
void tg_keep_earlier_events(throng_world *world, tg_old_state *old);
// Each ends the replacement and frees `old`: by going back on it, or by bringing the device's rules
// and fixtures up to date, if the world has started. The planner must be written after that.
void tg_undo_replacement(throng_world *world, tg_old_state *old);
throng_status tg_finish_replacement(throng_world *world, tg_old_state *old);

#endif

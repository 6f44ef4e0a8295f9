// The agents and the orders that they obey, as tables.
#ifndef THRONG_REPLAY_AGENT_STATE_H
#define THRONG_REPLAY_AGENT_STATE_H

#include "replay/table.h"

// The routes must be in the tables already, since they keep some orders alive.
throng_status tg_capture_agents(throng_world *world, tg_tables *tables);
// Whether kernels can run on them safely, in a world that has the same tables' host state.
throng_status tg_check_agents(throng_world *world, const tg_tables *tables);
// The vertices must have been acquired.
throng_status tg_upload_agents(throng_world *world, const tg_tables *tables);

#endif

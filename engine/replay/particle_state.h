// Emitters, the wind and particles, as tables.
#ifndef THRONG_REPLAY_PARTICLE_STATE_H
#define THRONG_REPLAY_PARTICLE_STATE_H

#include "replay/table.h"

throng_status tg_capture_emitters(throng_world *world, tg_tables *tables);
throng_status tg_add_stored_emitters(throng_world *world, const tg_tables *tables);

throng_status tg_capture_particles(throng_world *world, tg_tables *tables);
// Whether kernels can run on them safely.
throng_status tg_check_particles(throng_world *world, const tg_tables *tables);
void tg_report_particles(const tg_tables *tables, tg_step_report *report);
// The vertices must have been acquired, and the tables must last until the device has caught up.
throng_status tg_upload_particles(throng_world *world, const tg_tables *tables);

#endif

// The particles' part in a tick and a step. Each call does nothing for a world without emitters.
#ifndef THRONG_PARTICLES_PHASE_H
#define THRONG_PARTICLES_PHASE_H

#include "interop/interop.h"
#include "particles/emitters.h"
#include "sim/schedule.h"

bool tg_is_for_emitter(const throng_command *command);
throng_status tg_check_emitter_command(throng_world *world, const throng_command *command);

// `commands` are the tick's, or null.
throng_status tg_queue_particles(throng_world *world, const tg_due *commands);
throng_status tg_queue_particle_hash(throng_world *world, bool is_in_tick, int timer);
throng_status tg_publish_particles(throng_world *world, tg_sender *send);

#endif

// Puts a world's emitters on its device.
#ifndef THRONG_PARTICLES_RULES_H
#define THRONG_PARTICLES_RULES_H

#include "particles/emitters.h"

// Makes the pool, which starts empty. It does nothing for a world without emitters.
throng_status tg_start_particles(throng_world *world);
// How far round each solid the index of solids must reach for particles, in metres.
double tg_particle_reach(const throng_world *world);
// As a tg_pool holds it.
uint64_t tg_pool_rate(const throng_world *world, double per_second);

#endif

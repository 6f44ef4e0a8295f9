// The emitters and the wind, as the game describes them.
#ifndef THRONG_PARTICLES_EMITTERS_H
#define THRONG_PARTICLES_EMITTERS_H

#include "base/host.h"
#include "sim_kernels/layout.h"
#include "sim_kernels/particle_layout.h"
#include "throng/particles.h"

#define TG_MOST_PARTICLE_RATE 1e9 // a second

typedef struct tg_emitters {
    throng_emitter_def defs[THRONG_MAX_EMITTERS];
    char names[THRONG_MAX_EMITTERS][THRONG_MAX_NAME + 1];
    uint32_t firsts[THRONG_MAX_EMITTERS + 1]; // slots; the last is the whole pool's size
    uint32_t count;
    throng_wind_def wind; // zeroed if there is none
} tg_emitters;

throng_status tg_check_emitter(throng_world *world, throng_emitter emitter);
throng_status tg_check_particle_velocity(tg_host *host, throng_vec3 velocity);
// A region of no kind passes.
throng_status tg_check_particle_region(throng_world *world, const throng_shape *region);

#endif

// Shows particles to renderers, tools and saves.
#ifndef THRONG_PARTICLES_VIEW_H
#define THRONG_PARTICLES_VIEW_H

#include "particles/emitters.h"

// One emitter's living particles, in an order that does not depend on their slots. The caller frees
// them, after a failure too.
throng_status tg_download_particles(throng_world *world, throng_emitter emitter,
                                    tg_particle **particles, uint32_t *count);

#endif

// Draws particles straight from the world's buffer. A census first finds how thickly they lie in
// the picture, so that where they would be drawn many deep, a few can stand for all.
#ifndef THRONG_RENDER_PARTICLES_H
#define THRONG_RENDER_PARTICLES_H

#include "render/gl/texture.h"
#include "render/sight.h"

// Starts zeroed, and stays so for a world without emitters.
typedef struct tg_particles {
    uint32_t emitter_count;
    GLuint census_programs[THRONG_PARTICLE_STYLES], programs[THRONG_PARTICLE_STYLES];
    GLuint vertices;
    tg_target census;
    // With compute shaders, one emitter's census as whole numbers, and a list of the slots to draw,
    // in blocks that each have a draw command.
    GLuint sums, sift_programs[THRONG_PARTICLE_STYLES], draws, indices;
    uint32_t first_blocks[THRONG_MAX_EMITTERS + 1];
    // Dust lies many deep, so the compute rasterizer draws it where it can.
    GLuint mist_program, corners;
    bool dust_is_mist; // in this frame
} tg_particles;

throng_status tg_create_particles(tg_stage *stage, tg_particles *particles);
void tg_destroy_particles(const tg_particles *particles);

// May leave its own framebuffer and storage bound. `allows_mist` promises a call of the next.
void tg_choose_particles(const tg_stage *stage, tg_particles *particles, bool allows_mist);
// Into the compute rasterizer's picture, after all else.
void tg_draw_mist(const tg_stage *stage, const tg_particles *particles);
// The rest. Blending must be on, and depth tested but not written. It leaves blending by alpha.
void tg_draw_particles(const tg_stage *stage, const tg_particles *particles);

#endif

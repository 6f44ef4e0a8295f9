// Draws the agents. Shaders read each one from the world's own buffer, by its slot.
#ifndef THRONG_RENDER_AGENTS_H
#define THRONG_RENDER_AGENTS_H

#include "render/choose.h"

// As `species` in shaders/agent.glsl.
typedef struct tg_species_row {
    TG_ROW(back, length);
    TG_ROW(belly, stride);
    TG_ROW(fins, shine);
    TG_ROW(marks, variety);
    TG_ROW(eye, gills);
    float width, height, pattern, repeats;
    float outline_width, outline_height, sway, model;
    float lift, size_spread, pace, radius;
} tg_species_row;

typedef struct tg_agents {
    tg_cast cast;
    const tg_chooser *chooser;
    void *choice;
    tg_mesh_buffers meshes;
    GLuint points; // a vertex array
    GLuint body_program, speck_program, shade_program, person_program, person_shade_program;
    GLuint texture, species_buffer;
    uint32_t models[THRONG_BODIES];
    uint32_t beast_models; // the person, if there is one, comes after them
    tg_species_row species[THRONG_MAX_SPECIES];
} tg_agents;

throng_status tg_create_agents(tg_stage *stage, tg_agents *agents);
void tg_destroy_agents(const tg_stage *stage, tg_agents *agents);

// Comes before the rest in each frame.
void tg_choose_agents(const tg_stage *stage, tg_agents *agents, const tg_sight *sight);
// Meshes, through put_shadow in shaders/umbra.glsl, into the near shadow map.
void tg_draw_agent_shadows(const tg_agents *agents);
// Soft blots on the ground, into the shade map.
void tg_draw_agent_shade(const tg_agents *agents);
void tg_draw_bodies(const tg_agents *agents);
void tg_draw_specks(const tg_agents *agents);

void tg_count_agents(const tg_agents *agents, throng_draw_stats *stats);

#endif

#include "render/particles.h"

#include "render/shader.h"

#include <stdio.h>

enum { CENSUS_SIDE = 32, CENSUS_CLASSES = 8 }; // as in shaders/particle.glsl
// The census of a large pool samples it.
enum { CENSUS_SAMPLE = 1 << 16, WIDEST_STRIDE = 16, ATTRIBUTES = THRONG_PARTICLE_STATE + 1 };

static const char *const style_files[THRONG_PARTICLE_STYLES] = {
    [THRONG_STYLE_DUST] = "particle_dust",
    [THRONG_STYLE_SPARKS] = "particle_streak",
    [THRONG_STYLE_RAIN] = "particle_streak",
    [THRONG_STYLE_LEAVES] = "particle_leaf"};

// The more solid go first, since particles are not sorted.
static const throng_particle_style drawing_order[THRONG_PARTICLE_STYLES] = {
    THRONG_STYLE_LEAVES, THRONG_STYLE_DUST, THRONG_STYLE_RAIN, THRONG_STYLE_SPARKS};

static throng_status build_style(tg_host *host, tg_particles *particles,
                                 throng_particle_style style) {
    if (particles->programs[style]) return THRONG_OK;
    char defines[32], files[96];
    snprintf(defines, sizeof defines, "#define STYLE %d\n", (int)style);
    snprintf(files, sizeof files, "light particle particle_quad %s", style_files[style]);
    TG_TRY(tg_build_program(host, TG_EXPANDS, defines, files, &particles->programs[style]));
    return tg_build_program(host, TG_DRAWS, defines, "particle particle_census",
                            &particles->census_programs[style]);
}

throng_status tg_create_particles(tg_stage *stage, tg_particles *particles) {
    particles->emitter_count = throng_emitter_count(stage->world);
    if (particles->emitter_count == 0) return THRONG_OK;
    for (uint32_t i = 0; i < particles->emitter_count; i++)
        TG_TRY(build_style(&stage->host, particles, stage->look.emitters[i].style));
    glGenVertexArrays(1, &particles->vertices);
    particles->census =
        tg_create_target(TG_UNIT_DENSITY, GL_R32F, CENSUS_SIDE * (GLsizei)particles->emitter_count,
                         CENSUS_SIDE * CENSUS_CLASSES);
    return THRONG_OK;
}

void tg_destroy_particles(const tg_particles *particles) {
    for (int style = 0; style < THRONG_PARTICLE_STYLES; style++) {
        glDeleteProgram(particles->programs[style]);
        glDeleteProgram(particles->census_programs[style]);
    }
    glDeleteVertexArrays(1, &particles->vertices);
    tg_destroy_target(&particles->census);
}

static void point_at(const throng_world *world, const throng_particle_view *view, uint32_t stride) {
    glBindBuffer(GL_ARRAY_BUFFER, view->gl_buffer);
    for (GLuint name = 0; name < ATTRIBUTES; name++) {
        throng_attribute attribute = throng_get_particle_attribute(world, name);
        size_t offset = (size_t)view->first * attribute.stride + attribute.offset;
        glEnableVertexAttribArray(name);
        glVertexAttribIPointer(name, attribute.components, attribute.gl_type,
                               (GLsizei)(attribute.stride * stride),
                               (const void *)offset); // NOLINT(performance-no-int-to-ptr)
    }
}

// Draws one slot in every `stride`.
static void draw_emitter(const tg_stage *stage, const tg_particles *particles, GLuint program,
                         uint32_t index, uint32_t stride) {
    const throng_emitter_look *look = &stage->look.emitters[index];
    throng_particle_view view = throng_get_particle_view(stage->world, (throng_emitter){index + 1});
    if (view.count == 0 || look->opacity == 0) return;
    vec3s color = tg_linear(look->color);
    glUseProgram(program);
    glUniform4f(glGetUniformLocation(program, "paint"), color.r, color.g, color.b, look->opacity);
    glUniform1f(glGetUniformLocation(program, "size"), look->size);
    glUniform1f(glGetUniformLocation(program, "velocity_unit"), (float)view.velocity_unit);
    glUniform1f(glGetUniformLocation(program, "lag"), (float)view.lag);
    glUniform1f(glGetUniformLocation(program, "tick_rate"), (float)stage->bounds.tick_rate);
    glUniform1f(glGetUniformLocation(program, "stride"), (float)stride);
    glUniform2f(glGetUniformLocation(program, "emitter_of"), (float)index,
                (float)particles->emitter_count);
    glBindVertexArray(particles->vertices);
    point_at(stage->world, &view, stride);
    glDrawArrays(GL_POINTS, 0, (GLsizei)((view.count + stride - 1) / stride));
}

void tg_count_particles(const tg_stage *stage, const tg_particles *particles) {
    if (particles->emitter_count == 0) return;
    tg_draw_into(&particles->census);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    glEnable(GL_PROGRAM_POINT_SIZE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (uint32_t i = 0; i < particles->emitter_count; i++) {
        uint32_t slots = throng_get_particle_view(stage->world, (throng_emitter){i + 1}).count;
        uint32_t stride = 1 + slots / CENSUS_SAMPLE;
        draw_emitter(stage, particles, particles->census_programs[stage->look.emitters[i].style], i,
                     stride < WIDEST_STRIDE ? stride : WIDEST_STRIDE);
    }
    glDisable(GL_BLEND);
    glDisable(GL_PROGRAM_POINT_SIZE);
}

void tg_draw_particles(const tg_stage *stage, const tg_particles *particles) {
    if (particles->emitter_count == 0) return;
    tg_bind_texture(TG_UNIT_DENSITY, particles->census.texture);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int turn = 0; turn < THRONG_PARTICLE_STYLES; turn++)
        for (uint32_t i = 0; i < particles->emitter_count; i++)
            if (stage->look.emitters[i].style == drawing_order[turn])
                draw_emitter(stage, particles, particles->programs[drawing_order[turn]], i, 1);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

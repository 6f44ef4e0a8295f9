#include "render/particles.h"

#include "render/gl/shader.h"
#include "render/gl/state.h"

#include <stdio.h>
#include <string.h>

enum { CENSUS_SIDE = 32, CENSUS_CLASSES = 8 }; // as in shaders/particle.glsl
// The census of a large pool samples it.
enum { CENSUS_SAMPLE = 1 << 16, WIDEST_STRIDE = 16, ATTRIBUTES = THRONG_PARTICLE_STATE + 1 };
enum { CENSUS_CELLS = CENSUS_SIDE * CENSUS_SIDE * CENSUS_CLASSES, CENSUS_LANES = 256 };
enum { BLOCK_SLOTS = 8192, DRAW_BYTES = 20 }; // as in shaders/particle_sift.glsl

static const char *const style_files[THRONG_PARTICLE_STYLES] = {
    [THRONG_STYLE_DUST] = "particle_dust",
    [THRONG_STYLE_SPARKS] = "particle_streak",
    [THRONG_STYLE_RAIN] = "particle_streak",
    [THRONG_STYLE_LEAVES] = "particle_leaf"};

// The more solid go first, since particles are not sorted.
static const throng_particle_style drawing_order[THRONG_PARTICLE_STYLES] = {
    THRONG_STYLE_LEAVES, THRONG_STYLE_DUST, THRONG_STYLE_RAIN, THRONG_STYLE_SPARKS};

static const GLuint quad[] = {0, 1, 2, 2, 1, 3};

static uint32_t blocks_for(uint32_t slots) {
    return (slots + BLOCK_SLOTS - 1) / BLOCK_SLOTS;
}

static throng_attribute attribute_of(const tg_stage *stage, throng_particle_attribute_name name) {
    return throng_get_particle_attribute(stage->world, name);
}

static throng_particle_view view_of(const tg_stage *stage, uint32_t index) {
    return throng_get_particle_view(stage->world, (throng_emitter){index + 1});
}

// Leaves go under dust, and only GL's own rasterizer draws them.
static bool may_have_mist(const tg_stage *stage, const tg_particles *particles) {
    for (uint32_t i = 0; i < particles->emitter_count; i++)
        if (stage->look.emitters[i].style == THRONG_STYLE_LEAVES) return false;
    return stage->pen->computes && particles->draws;
}

static bool is_mist(const tg_stage *stage, const tg_particles *particles, uint32_t index) {
    return particles->dust_is_mist && stage->look.emitters[index].style == THRONG_STYLE_DUST;
}

static throng_status build_style(tg_stage *stage, tg_particles *particles,
                                 throng_particle_style style) {
    tg_host *host = &stage->host;
    if (particles->programs[style]) return THRONG_OK;
    char defines[384], files[96];
    snprintf(defines, sizeof defines,
             "%s#define STYLE %d\nconst uint STRIDE = %uu, POSITION_AT = %uu, AGE_AT = %uu, "
             "LIFE_AT = %uu, VELOCITY_AT = %uu, SEED_AT = %uu, STATE_AT = %uu;\n",
             stage->pen->defines, (int)style, attribute_of(stage, THRONG_PARTICLE_POSITION).stride,
             attribute_of(stage, THRONG_PARTICLE_POSITION).offset,
             attribute_of(stage, THRONG_PARTICLE_AGE).offset,
             attribute_of(stage, THRONG_PARTICLE_LIFE).offset,
             attribute_of(stage, THRONG_PARTICLE_VELOCITY).offset,
             attribute_of(stage, THRONG_PARTICLE_SEED).offset,
             attribute_of(stage, THRONG_PARTICLE_STATE).offset);
    snprintf(files, sizeof files, "light particle particle_quad %s", style_files[style]);
    TG_TRY(tg_build_program(host, TG_EXPANDS, defines, files, &particles->programs[style]));
    if (particles->draws)
        TG_TRY(tg_build_program(host, TG_COMPUTES, defines, "particle particle_sift",
                                &particles->sift_programs[style]));
    if (style == THRONG_STYLE_DUST && may_have_mist(stage, particles)) {
        particles->corners = tg_create_buffer(sizeof quad, quad);
        tg_append_text(defines, sizeof defines, "#define MIST\n");
        TG_TRY(
            tg_build_surface(stage->pen, TG_IN_PICTURE, defines, files, &particles->mist_program));
    }
    return tg_build_program(host, particles->draws ? TG_COMPUTES : TG_DRAWS, defines,
                            "particle particle_census", &particles->census_programs[style]);
}

static void create_list(const tg_stage *stage, tg_particles *particles) {
    uint32_t blocks = 0;
    for (uint32_t i = 0; i < particles->emitter_count; i++) {
        blocks +=
            blocks_for(throng_get_emitter_def(stage->world, (throng_emitter){i + 1}).capacity);
        particles->first_blocks[i + 1] = blocks;
    }
    GLint64 most_bytes = 0, slots = (GLint64)blocks * BLOCK_SLOTS;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &most_bytes);
    if (slots * attribute_of(stage, THRONG_PARTICLE_POSITION).stride > most_bytes) return;
    particles->draws = tg_create_buffer((size_t)blocks * DRAW_BYTES, NULL);
    particles->indices = tg_create_buffer((size_t)slots * sizeof(GLuint), NULL);
    particles->sums = tg_create_buffer(CENSUS_CELLS * sizeof(GLuint), NULL);
    glClearBufferData(GL_ARRAY_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
}

throng_status tg_create_particles(tg_stage *stage, tg_particles *particles) {
    particles->emitter_count = throng_emitter_count(stage->world);
    if (particles->emitter_count == 0) return THRONG_OK;
    if (stage->modern) create_list(stage, particles);
    for (uint32_t i = 0; i < particles->emitter_count; i++)
        TG_TRY(build_style(stage, particles, stage->look.emitters[i].style));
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
        glDeleteProgram(particles->sift_programs[style]);
    }
    glDeleteProgram(particles->mist_program);
    glDeleteBuffers(1, &particles->corners);
    glDeleteBuffers(1, &particles->sums);
    glDeleteBuffers(1, &particles->draws);
    glDeleteBuffers(1, &particles->indices);
    glDeleteVertexArrays(1, &particles->vertices);
    tg_destroy_target(&particles->census);
}

// Reads one of the emitter's slots in every `stride`.
static void bind_vertices(const tg_stage *stage, const tg_particles *particles,
                          const throng_particle_view *view, uint32_t stride) {
    glBindVertexArray(particles->vertices);
    glBindBuffer(GL_ARRAY_BUFFER, view->gl_buffer);
    for (GLuint name = 0; name < ATTRIBUTES; name++) {
        throng_attribute attribute = attribute_of(stage, name);
        size_t offset = (size_t)view->first * attribute.stride + attribute.offset;
        glEnableVertexAttribArray(name);
        glVertexAttribIPointer(name, attribute.components, attribute.gl_type,
                               (GLsizei)(attribute.stride * stride), tg_offset(offset));
    }
}

// Uses the one of these programs that is for the emitter's style. 0 if there is nothing to draw.
static GLuint use_for(const tg_stage *stage, const tg_particles *particles, const GLuint *programs,
                      uint32_t index) {
    const throng_emitter_look *look = &stage->look.emitters[index];
    throng_particle_view view = view_of(stage, index);
    if (view.count == 0 || look->opacity == 0) return 0;
    GLuint program = programs[look->style];
    vec3s color = tg_linear(look->color);
    glUseProgram(program);
    glUniform4f(glGetUniformLocation(program, "paint"), color.r, color.g, color.b, look->opacity);
    glUniform1ui(glGetUniformLocation(program, "first_slot"), view.first);
    glUniform1f(glGetUniformLocation(program, "size"), look->size);
    glUniform1f(glGetUniformLocation(program, "velocity_unit"), (float)view.velocity_unit);
    glUniform1f(glGetUniformLocation(program, "lag"), (float)view.lag);
    glUniform1f(glGetUniformLocation(program, "tick_rate"), (float)stage->bounds.tick_rate);
    glUniform2f(glGetUniformLocation(program, "emitter_of"), (float)index,
                (float)particles->emitter_count);
    return program;
}

static void sum_samples(const tg_particles *particles, GLuint program,
                        const throng_particle_view *view, uint32_t samples) {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, TG_STORAGE_CHOSEN, particles->sums);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, TG_STORAGE_RECORDS, view->gl_buffer);
    glBindImageTexture(0, particles->census.texture, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_R32F);
    glUniform1ui(glGetUniformLocation(program, "slots"), view->count);
    for (int moving = 0; moving < 2; moving++) {
        glUniform1i(glGetUniformLocation(program, "moving"), moving);
        glDispatchCompute(((moving ? CENSUS_CELLS : samples) - 1) / CENSUS_LANES + 1, 1, 1);
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                        GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    }
}

static void count_emitter(const tg_stage *stage, const tg_particles *particles, uint32_t index) {
    GLuint program = use_for(stage, particles, particles->census_programs, index);
    if (!program) return;
    throng_particle_view view = view_of(stage, index);
    uint32_t stride = 1 + view.count / CENSUS_SAMPLE;
    if (stride > WIDEST_STRIDE) stride = WIDEST_STRIDE;
    glUniform1f(glGetUniformLocation(program, "stride"), (float)stride);
    uint32_t samples = (view.count + stride - 1) / stride;
    if (particles->draws) {
        sum_samples(particles, program, &view, samples);
        return;
    }
    bind_vertices(stage, particles, &view, stride);
    glDrawArrays(GL_POINTS, 0, (GLsizei)samples);
}

static void draw_census(const tg_stage *stage, const tg_particles *particles) {
    tg_draw_into(&particles->census);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    glEnable(GL_PROGRAM_POINT_SIZE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (uint32_t i = 0; i < particles->emitter_count; i++) count_emitter(stage, particles, i);
    glDisable(GL_BLEND);
    glDisable(GL_PROGRAM_POINT_SIZE);
}

static void sift_emitter(const tg_stage *stage, const tg_particles *particles, uint32_t index) {
    GLuint program = use_for(stage, particles, particles->sift_programs, index);
    if (!program) return;
    throng_particle_view view = view_of(stage, index);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, TG_STORAGE_PLAN, particles->draws);
    uint32_t block = particles->first_blocks[index];
    const GLuint no_quads[] = {TG_COUNT(quad), 0, 0, 0, block * BLOCK_SLOTS};
    if (is_mist(stage, particles, index))
        glBufferSubData(GL_SHADER_STORAGE_BUFFER, (GLintptr)block * DRAW_BYTES, DRAW_BYTES,
                        no_quads);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, TG_STORAGE_CHOSEN, particles->indices);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, TG_STORAGE_RECORDS, view.gl_buffer);
    glUniform1i(glGetUniformLocation(program, "as_mist"), is_mist(stage, particles, index));
    glUniform1ui(glGetUniformLocation(program, "slots"), view.count);
    glUniform1ui(glGetUniformLocation(program, "first_block"), block);
    glDispatchCompute(blocks_for(view.count), 1, 1);
}

void tg_choose_particles(const tg_stage *stage, tg_particles *particles, bool allows_mist) {
    particles->dust_is_mist = allows_mist && particles->mist_program;
    if (particles->emitter_count == 0) return;
    if (!particles->draws) {
        draw_census(stage, particles);
        return;
    }
    for (uint32_t i = 0; i < particles->emitter_count; i++) count_emitter(stage, particles, i);
    tg_bind_texture(TG_UNIT_DENSITY, particles->census.texture);
    for (uint32_t i = 0; i < particles->emitter_count; i++) sift_emitter(stage, particles, i);
    glMemoryBarrier(GL_COMMAND_BARRIER_BIT | GL_ELEMENT_ARRAY_BARRIER_BIT |
                    GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
}

void tg_draw_mist(const tg_stage *stage, const tg_particles *particles) {
    if (!particles->dust_is_mist) return;
    const GLuint programs[THRONG_PARTICLE_STYLES] = {[THRONG_STYLE_DUST] = particles->mist_program};
    tg_bind_texture(TG_UNIT_DENSITY, particles->census.texture);
    tg_begin_raster_mist(&stage->pen->raster);
    for (uint32_t i = 0; i < particles->emitter_count; i++) {
        if (!is_mist(stage, particles, i) || !use_for(stage, particles, programs, i)) continue;
        tg_begin_draws(stage->pen, particles->mist_program,
                       (tg_feed){.indices = particles->corners,
                                 .vertices = view_of(stage, i).gl_buffer,
                                 .instances = particles->indices});
        tg_add_planned_draws(stage->pen, particles->draws,
                             (size_t)particles->first_blocks[i] * DRAW_BYTES, 1);
        tg_end_draws(stage->pen);
    }
}

static void draw_emitter(const tg_stage *stage, const tg_particles *particles, uint32_t index) {
    if (is_mist(stage, particles, index) || !use_for(stage, particles, particles->programs, index))
        return;
    throng_particle_view view = view_of(stage, index);
    bind_vertices(stage, particles, &view, 1);
    if (!particles->draws) {
        glDrawArrays(GL_POINTS, 0, (GLsizei)view.count);
        return;
    }
    size_t offset = (size_t)particles->first_blocks[index] * DRAW_BYTES;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, particles->indices);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, particles->draws);
    glMultiDrawElementsIndirect(GL_POINTS, GL_UNSIGNED_INT, tg_offset(offset),
                                (GLsizei)blocks_for(view.count), DRAW_BYTES);
}

void tg_draw_particles(const tg_stage *stage, const tg_particles *particles) {
    if (particles->emitter_count == 0) return;
    tg_bind_texture(TG_UNIT_DENSITY, particles->census.texture);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int turn = 0; turn < THRONG_PARTICLE_STYLES; turn++)
        for (uint32_t i = 0; i < particles->emitter_count; i++)
            if (stage->look.emitters[i].style == drawing_order[turn])
                draw_emitter(stage, particles, i);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

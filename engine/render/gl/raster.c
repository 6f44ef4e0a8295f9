#include "render/gl/raster.h"

#include "render/gl/shader.h"
#include "render/gl/state.h"

// As in shaders/raster.glsl and raster_samples.glsl.
enum { SORTING, TILING, SHADING };
enum { GROUP = 128, PATCH_WIDTH = 16, PATCH_HEIGHT = 8, QUEUE_WORDS = 4 + 4 * (1 << 20) };
enum { PIXEL_BYTES = 4 * 8, MERGED_BYTES = 16 };

// Each group loops over its share. Work whose amount only the GPU knows goes by the picture's size.
enum { PIXELS_A_GROUP = 1024, FEWEST_GROUPS = 128, MOST_GROUPS = 32768, CLEARING_GROUPS = 1024 };
enum { MOST_SAMPLERS = 24 }; // that the two stages of any program have between them

_Static_assert(sizeof(tg_draw) == 21 * sizeof(uint32_t), "as raster_draws.glsl reads it");
_Static_assert(sizeof(tg_mesh_vertex) == 10 * sizeof(float), "as raster_draws.glsl reads it");

bool tg_can_raster(void) {
    GLint samplers = tg_gl_limit(GL_MAX_COMPUTE_TEXTURE_IMAGE_UNITS);
    return samplers >= MOST_SAMPLERS && GLEW_ARB_shading_language_packing;
}

#define PACKING "#extension GL_ARB_shading_language_packing : require\n"

throng_status tg_create_raster(tg_host *host, tg_raster *raster) {
    raster->has_wide_atomics = GLEW_NV_shader_atomic_int64 && GLEW_ARB_gpu_shader_int64;
    raster->defines = raster->has_wide_atomics ? "#extension GL_ARB_gpu_shader_int64 : require\n"
                                                 "#extension GL_NV_shader_atomic_int64 : require\n"
                                                 "#define WIDE_ATOMICS\n"
                                               : "";
    glGenBuffers(1, &raster->draws);
    glGenVertexArrays(1, &raster->no_vertices);
    raster->merged_texture = tg_create_texture(TG_UNIT_RECORDS);
    TG_TRY(tg_build_program(host, TG_COMPUTES, "", "raster_clear", &raster->clear_program));
    TG_TRY(tg_build_program(host, TG_COMPUTES, "", "raster_samples raster_merge",
                            &raster->merge_program));
    TG_TRY(tg_build_program(host, TG_DRAWS, PACKING "#define HAS_GAPS\n", "screen raster_lay",
                            &raster->lay_programs[false]));
    return tg_build_program(host, TG_DRAWS, PACKING, "screen raster_lay",
                            &raster->lay_programs[true]);
}

static void free_picture(const tg_raster *raster) {
    glDeleteBuffers(3, (const GLuint[]){raster->queue, raster->samples, raster->merged});
}

void tg_destroy_raster(const tg_raster *raster) {
    free_picture(raster);
    glDeleteProgram(raster->clear_program);
    glDeleteProgram(raster->merge_program);
    for (int i = 0; i < 2; i++) glDeleteProgram(raster->lay_programs[i]);
    glDeleteBuffers(1, &raster->draws);
    glDeleteTextures(1, &raster->merged_texture);
    glDeleteVertexArrays(1, &raster->no_vertices);
}

static void bind(GLuint storage, GLuint buffer) {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, storage, buffer);
}

static GLuint groups_for(GLuint items, GLuint group) {
    return (items + group - 1) / group;
}

void tg_zero_buffer(const tg_raster *raster, GLuint buffer, size_t bytes) {
    glUseProgram(raster->clear_program);
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, TG_STORAGE_SAMPLES, buffer, 0, (GLsizeiptr)bytes);
    glDispatchCompute(CLEARING_GROUPS, 1, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

throng_status tg_fit_raster(tg_host *host, tg_raster *raster, GLsizei width, GLsizei height) {
    size_t pixels = (size_t)width * (size_t)height;
    size_t marks = (size_t)groups_for(width, PATCH_WIDTH) * groups_for(height, PATCH_HEIGHT);
    if (pixels <= raster->room && marks <= raster->mark_room) return THRONG_OK;
    size_t most = tg_most_in_storage(PIXEL_BYTES);
    if (pixels > most)
        return TG_FAIL(host, THRONG_LIMIT,
                       "%s can draw %zu pixels with compute shaders, not %dx%d; use a smaller "
                       "viewport or THRONG_RASTER_FIXED",
                       glGetString(GL_RENDERER), most, width, height);
    free_picture(raster);
    if (pixels < raster->room) pixels = raster->room;
    if (marks < raster->mark_room) marks = raster->mark_room;
    raster->room = pixels;
    raster->mark_room = marks;
    size_t queue_bytes = (QUEUE_WORDS + marks + 3) / 4 * 16;
    raster->samples = tg_create_buffer(pixels * PIXEL_BYTES, NULL);
    raster->queue = tg_create_buffer(queue_bytes, NULL);
    raster->merged = tg_create_buffer(pixels * MERGED_BYTES, NULL);
    tg_bind_texture(TG_UNIT_RECORDS, raster->merged_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, raster->merged);
    tg_zero_buffer(raster, raster->queue, queue_bytes);
    return THRONG_OK;
}

void tg_raster_shadow_map(tg_raster *raster, GLuint buffer, GLsizei side, int map, int maps) {
    raster->target = buffer;
    raster->view = (tg_raster_view){maps * side, side, .farthest_z = 1, .nearest_z = -1};
    raster->left = map * side;
}

void tg_end_raster_shadows(tg_raster *raster) {
    raster->target = 0;
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}

static size_t pixels_of(tg_raster_view view) {
    return (size_t)view.width * (size_t)view.height;
}

void tg_begin_raster_picture(tg_raster *raster, tg_raster_view view) {
    tg_zero_buffer(raster, raster->samples, pixels_of(view) * PIXEL_BYTES);
    raster->target = raster->samples;
    raster->view = view;
    raster->push[0] = raster->push[1] = 0;
    raster->is_filled = raster->has_mist = false;
}

void tg_begin_raster_mist(tg_raster *raster) {
    tg_zero_buffer(raster, raster->merged, pixels_of(raster->view) * MERGED_BYTES);
    bind(TG_STORAGE_MERGED, raster->merged);
    raster->has_mist = true;
}

static GLint uniform(GLuint program, const char *name) {
    return glGetUniformLocation(program, name);
}

static void describe_target(const tg_raster *raster, GLuint program) {
    const tg_raster_view *view = &raster->view;
    glUniform2i(uniform(program, "raster_size"), view->width, view->height);
    glUniform2f(uniform(program, "raster_planes"), view->farthest_z,
                view->nearest_z - view->farthest_z);
    bind(TG_STORAGE_SAMPLES, raster->target);
}

static void run(GLuint columns, GLuint rows) {
    glDispatchCompute(columns, rows, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

static void run_pixels(const tg_raster *raster) {
    run(groups_for(raster->view.width, PATCH_WIDTH), groups_for(raster->view.height, PATCH_HEIGHT));
}

void tg_raster_pixels(const tg_raster *raster, GLuint program) {
    describe_target(raster, program);
    run_pixels(raster);
}

void tg_end_raster_picture(tg_raster *raster) {
    const tg_raster_view *view = &raster->view;
    GLuint program = raster->merge_program;
    glUseProgram(program);
    glUniform1i(uniform(program, "is_filled"), raster->is_filled);
    glUniform2f(uniform(program, "depth_span"), view->farthest_depth,
                view->nearest_depth - view->farthest_depth);
    glUniform1i(uniform(program, "has_mist"), raster->has_mist);
    bind(TG_STORAGE_MERGED, raster->merged);
    tg_raster_pixels(raster, program);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    raster->target = 0;

    glUseProgram(raster->lay_programs[raster->is_filled]);
    tg_bind_texture(TG_UNIT_RECORDS, raster->merged_texture);
    glBindVertexArray(raster->no_vertices);
    if (!raster->is_filled) glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
}

static GLuint usual_groups(const tg_raster *raster) {
    size_t groups = FEWEST_GROUPS + raster->room / PIXELS_A_GROUP;
    return groups < MOST_GROUPS ? (GLuint)groups : MOST_GROUPS;
}

static void run_batch(tg_raster *raster, tg_batch_source source, uint32_t count, GLuint groups) {
    GLuint program = source.program;
    bool is_solid = raster->target == raster->samples && !raster->has_mist;
    describe_target(raster, program);
    bind(TG_STORAGE_INDICES, source.indices);
    bind(TG_STORAGE_VERTICES, source.vertices ? source.vertices : source.indices);
    bind(TG_STORAGE_INSTANCES, source.instances ? source.instances : source.indices);
    bind(TG_STORAGE_QUEUE, raster->queue);
    glUniform1ui(uniform(program, "draw_count"), count);
    glUniform1ui(uniform(program, "raster_batch"), ++raster->batch);
    glUniform1i(uniform(program, "raster_left"), raster->left);
    glUniform1f(uniform(program, "raster_spread"), raster->view.has_samples);
    glUniform1f(uniform(program, "raster_front"), raster->view.mirrored ? -1 : 1);
    glUniform2fv(uniform(program, "raster_push"), 1, raster->push);

    GLint step = uniform(program, "raster_step");
    int passes = is_solid && !raster->has_wide_atomics ? 2 : 1;
    for (int pass = 0; pass < passes; pass++) {
        raster->turn = !raster->turn;
        glUniform1ui(uniform(program, "raster_turn"), raster->turn);
        glUniform1i(uniform(program, "raster_naming"), pass);
        glUniform1i(step, SORTING);
        run(groups, 1);
        glUniform1i(step, TILING);
        run(usual_groups(raster), 1);
    }
    if (!is_solid) return;
    glUniform1i(step, SHADING);
    run_pixels(raster);
}

void tg_raster_draws(tg_raster *raster, tg_batch_source source, const tg_draw *draws,
                     uint32_t count) {
    bind(TG_STORAGE_DRAWS, raster->draws);
    // Every thread searches these, which on NVIDIA takes far longer in a streamed buffer.
    glBufferData(GL_SHADER_STORAGE_BUFFER, (GLsizeiptr)(count * sizeof *draws), draws,
                 GL_STATIC_DRAW);
    glUniform1i(uniform(source.program, "first_plan"), -1);
    GLuint groups = groups_for(draws[count - 1].end, GROUP);
    run_batch(raster, source, count, groups < MOST_GROUPS ? groups : MOST_GROUPS);
}

void tg_raster_planned_draws(tg_raster *raster, tg_batch_source source, GLuint buffer,
                             size_t offset, uint32_t count, bool culls) {
    bind(TG_STORAGE_DRAWS, buffer);
    glUniform1i(uniform(source.program, "first_plan"), (GLint)(offset / sizeof(uint32_t)));
    glUniform1i(uniform(source.program, "plans_cull"), culls);
    run_batch(raster, source, count, usual_groups(raster));
}

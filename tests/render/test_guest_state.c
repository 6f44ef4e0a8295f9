#include "test_guest_state.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { UNITS = 32, BINDINGS = 8, RANGE_BYTES = 256 };

// clang-format off
static const GLenum switches[] = {
    GL_BLEND, GL_CULL_FACE, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_RASTERIZER_DISCARD, GL_DEPTH_TEST,
    GL_FRAMEBUFFER_SRGB, GL_DEPTH_CLAMP, GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART, GL_POLYGON_SMOOTH,
    GL_POLYGON_OFFSET_FILL, GL_POLYGON_OFFSET_POINT, GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK, GL_DITHER,
    GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE, GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE5,
    GL_PROGRAM_POINT_SIZE, GL_MULTISAMPLE, GL_TEXTURE_CUBE_MAP_SEAMLESS, GL_LINE_SMOOTH,
    GL_PRIMITIVE_RESTART_FIXED_INDEX, GL_ALPHA_TEST, GL_POINT_SMOOTH, GL_POLYGON_STIPPLE,
};
static const GLenum pixel_storage[] = {
    GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS,
    GL_UNPACK_SKIP_IMAGES, GL_UNPACK_SWAP_BYTES, GL_UNPACK_ALIGNMENT,
};
static const GLenum buffer_targets[] = {
    GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_UNIFORM_BUFFER, GL_PIXEL_UNPACK_BUFFER,
    GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, GL_TEXTURE_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER,
    GL_SHADER_STORAGE_BUFFER, GL_DRAW_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER, GL_QUERY_BUFFER,
};
static const GLenum texture_targets[][2] = {
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D}, {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D},
    {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
    {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER},
    {GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_BINDING_2D_MULTISAMPLE},
};
static const GLenum indexed[] = {
    GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE,
    GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, GL_TRANSFORM_FEEDBACK_BUFFER_START,
    GL_TRANSFORM_FEEDBACK_BUFFER_SIZE, GL_SHADER_STORAGE_BUFFER_BINDING,
    GL_SHADER_STORAGE_BUFFER_START, GL_SHADER_STORAGE_BUFFER_SIZE, GL_IMAGE_BINDING_NAME, GL_BLEND,
    GL_COLOR_WRITEMASK, GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA,
    GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA, GL_VIEWPORT, GL_SCISSOR_BOX, GL_DEPTH_RANGE,
};
static const GLenum others[] = {
    GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING, GL_UNIFORM_BUFFER_BINDING,
    GL_PIXEL_UNPACK_BUFFER_BINDING, GL_PIXEL_PACK_BUFFER_BINDING, GL_COPY_READ_BUFFER_BINDING,
    GL_COPY_WRITE_BUFFER_BINDING, GL_TEXTURE_BUFFER_BINDING, GL_TRANSFORM_FEEDBACK_BUFFER_BINDING,
    GL_SHADER_STORAGE_BUFFER_BINDING, GL_DRAW_INDIRECT_BUFFER_BINDING, GL_QUERY_BUFFER_BINDING,
    GL_DISPATCH_INDIRECT_BUFFER_BINDING, GL_TRANSFORM_FEEDBACK_BINDING, GL_RENDERBUFFER_BINDING,
    GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING, GL_DRAW_BUFFER0, GL_DRAW_BUFFER1,
    GL_READ_BUFFER, GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_ACTIVE_TEXTURE, GL_VIEWPORT,
    GL_SCISSOR_BOX, GL_DEPTH_RANGE, GL_DEPTH_FUNC, GL_DEPTH_WRITEMASK, GL_DEPTH_CLEAR_VALUE,
    GL_COLOR_CLEAR_VALUE, GL_BLEND_COLOR, GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA, GL_LOGIC_OP_MODE,
    GL_BLEND_EQUATION_RGB, GL_STENCIL_FUNC, GL_STENCIL_WRITEMASK, GL_FRONT_FACE, GL_CULL_FACE_MODE,
    GL_POLYGON_MODE, GL_POLYGON_OFFSET_FACTOR, GL_POLYGON_OFFSET_UNITS, GL_POLYGON_OFFSET_CLAMP,
    GL_POINT_SIZE, GL_POINT_FADE_THRESHOLD_SIZE, GL_POINT_SPRITE_COORD_ORIGIN, GL_POINT_SPRITE,
    GL_LINE_WIDTH, GL_PROVOKING_VERTEX, GL_PRIMITIVE_RESTART_INDEX, GL_SAMPLE_COVERAGE_VALUE,
    GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE, GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH,
};
// clang-format on

// A context refuses the names that are newer than it, or older.
static bool was_refused(void) {
    bool refused = false;
    while (glGetError() != GL_NO_ERROR) refused = true;
    return refused;
}

static void bind_own_objects(void) {
    GLuint vertex_array, buffer, sampler, textures[COUNT(texture_targets)];
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(BINDINGS + 1) * RANGE_BYTES, NULL, GL_STATIC_DRAW);
    const GLenum ranged[] = {GL_UNIFORM_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER,
                             GL_SHADER_STORAGE_BUFFER};
    for (size_t i = 0; i < COUNT(ranged) * BINDINGS; i++)
        glBindBufferRange(ranged[i / BINDINGS], i % BINDINGS, buffer,
                          (GLintptr)(i % BINDINGS + 1) * RANGE_BYTES, 64);
    glGenBuffers(1, &buffer);
    for (size_t i = 0; i < COUNT(buffer_targets); i++) glBindBuffer(buffer_targets[i], buffer);

    glGenSamplers(1, &sampler);
    glGenTextures(COUNT(textures), textures);
    for (GLuint unit = 0; unit < UNITS; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindSampler(unit, sampler);
        for (size_t i = 0; i < COUNT(textures); i++)
            glBindTexture(texture_targets[i][0], textures[i]);
    }

    GLuint program = glCreateProgram(), shader = glCreateShader(GL_VERTEX_SHADER);
    glShaderSource(shader, 1,
                   (const char *[]){"#version 330\nvoid main() { gl_Position = vec4(0); }"}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glLinkProgram(program);
    glUseProgram(program);
}

static void set_what_is_newer(void) {
    if (GLEW_VERSION_4_0) {
        glBlendFunci(3, GL_SRC_COLOR, GL_DST_ALPHA);
        glBlendEquationi(2, GL_FUNC_SUBTRACT);
    }
    if (GLEW_ARB_viewport_array) {
        glViewportIndexedf(1, 1.5F, 2, 30, 40);
        glScissorIndexed(2, 5, 6, 7, 8);
        glDepthRangeIndexed(3, 0.25, 0.5);
    }
    if (GLEW_ARB_polygon_offset_clamp) glPolygonOffsetClamp(-40, -9000, -0.5F);
}

void set_hostile_state(void) {
    bind_own_objects();
    for (size_t i = 0; i < COUNT(switches); i++) glEnable(switches[i]);
    glDisable(GL_MULTISAMPLE);
    for (size_t i = 0; i < COUNT(pixel_storage); i++) glPixelStorei(pixel_storage[i], 8);
    glScissor(1, 2, 3, 4);
    glDepthFunc(GL_NEVER);
    glDepthMask(GL_FALSE);
    glClearDepth(0.1);
    glStencilFunc(GL_NEVER, 1, 1);
    glLogicOp(GL_INVERT);
    glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
    glColorMaski(1, GL_FALSE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisablei(GL_BLEND, 1);
    glBlendFunc(GL_DST_COLOR, GL_ONE);
    glBlendEquation(GL_MAX);
    glFrontFace(GL_CW);
    glCullFace(GL_FRONT_AND_BACK);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glPolygonOffset(-40, -9000);
    glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
    glPrimitiveRestartIndex(5);
    glSampleCoverage(0.25F, GL_TRUE);
    glSampleMaski(0, 1);
    glPointSize(9);
    glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, 30);
    glAlphaFunc(GL_NEVER, 0);
    set_what_is_newer();
    was_refused();
}

static void note(state_record *record, state_entry entry) {
    assert_true(record->count < MOST_STATE);
    if (!was_refused()) record->entries[record->count++] = entry;
}

static void note_plain(state_record *record, GLenum name, int index) {
    state_entry entry = {name, index, {0}};
    glGetDoublev(name, entry.values);
    note(record, entry);
}

void record_state(state_record *record) {
    assert_int_equal(glGetError(), GL_NO_ERROR);
    record->count = 0;
    for (size_t i = 0; i < COUNT(switches); i++) note_plain(record, switches[i], -1);
    for (size_t i = 0; i < COUNT(pixel_storage); i++) note_plain(record, pixel_storage[i], -1);
    for (size_t i = 0; i < COUNT(others); i++) note_plain(record, others[i], -1);
    for (size_t i = 0; i < COUNT(indexed) * BINDINGS; i++) {
        state_entry entry = {indexed[i / BINDINGS], (int)(i % BINDINGS), {0}};
        GLint64 values[4] = {0};
        glGetInteger64i_v(entry.name, entry.index, values);
        for (int k = 0; k < 4; k++) entry.values[k] = (double)values[k];
        if (GLEW_ARB_viewport_array) glGetDoublei_v(entry.name, entry.index, entry.values);
        note(record, entry);
    }
    GLint active;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (int unit = 0; unit < UNITS; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        note_plain(record, GL_SAMPLER_BINDING, unit);
        for (size_t i = 0; i < COUNT(texture_targets); i++)
            note_plain(record, texture_targets[i][1], unit);
    }
    glActiveTexture(active);
}

void assert_same_state(const state_record *before) {
    static state_record after;
    record_state(&after);
    assert_int_equal(after.count, before->count);
    for (int i = 0; i < after.count * 4; i++) {
        const state_entry *entry = &before->entries[i / 4];
        double now = after.entries[i / 4].values[i % 4];
        if (now != entry->values[i % 4])
            fail_msg("state 0x%x, index %d, went from %g to %g", entry->name, entry->index,
                     entry->values[i % 4], now);
    }
}

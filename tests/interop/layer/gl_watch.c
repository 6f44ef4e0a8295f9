// Stands between the engine and the GL calls that the extension has rules for.
#include "parts.h"

#include <EGL/egl.h>
#include <string.h>

bool gl_is_idle, gl_is_watched;

static GLuint bound(GLenum binding) {
    GLint name = 0;
    glGetIntegerv(binding, &name);
    return (GLuint)name;
}

static void check_owned(GLuint name, bool is_texture) {
    bool is_owned_by_gl = true;
    if (is_wrapped(name, is_texture, &is_owned_by_gl) && !is_owned_by_gl)
        violate("OpenGL used an object that is acquired");
}

// `source` is 0 for the processor's memory. Only that and mapped buffers are across the bus.
static void count_upload(GLuint name, bool is_texture, uint64_t bytes, GLuint source) {
    check_owned(name, is_texture);
    check_owned(source, false);
    gl_is_idle = false;
    if (source && !note_copy_from(source)) return;
    layer.bytes_to_gl += bytes;
    delay(layer.upload_delay_ms);
}

static void check_unwrapped(GLuint name, bool is_texture) {
    bool is_owned_by_gl = true;
    if (is_wrapped(name, is_texture, &is_owned_by_gl))
        violate("a GL object lost its storage before its cl_mem was freed");
}

static void watched_glFinish(void) {
    glFinish();
    layer.gl_finishes++;
    layer.waits++;
    gl_is_idle = true;
}

static void watched_glGenBuffers(GLsizei count, GLuint *names) {
    layer.live_objects += count;
    glGenBuffers(count, names);
}

static void watched_glGenTextures(GLsizei count, GLuint *names) {
    layer.live_objects += count;
    glGenTextures(count, names);
}

static void watched_glDeleteBuffers(GLsizei count, const GLuint *names) {
    for (GLsizei i = 0; i < count; i++) {
        check_unwrapped(names[i], false);
        forget_mapping(names[i]);
    }
    layer.live_objects -= count;
    glDeleteBuffers(count, names);
}

static void watched_glDeleteTextures(GLsizei count, const GLuint *names) {
    for (GLsizei i = 0; i < count; i++) check_unwrapped(names[i], true);
    layer.live_objects -= count;
    glDeleteTextures(count, names);
}

static void watched_glBufferData(GLenum target, GLsizeiptr bytes, const void *data, GLenum usage) {
    check_unwrapped(bound(GL_ARRAY_BUFFER_BINDING), false);
    if (data) layer.bytes_to_gl += (uint64_t)bytes;
    bool must_fail = layer.failing_name && strcmp(layer.failing_name, "glBufferData") == 0;
    if (!must_fail) glBufferData(target, bytes, data, usage);
}

static void watched_glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr bytes,
                                    const void *data) {
    count_upload(bound(GL_ARRAY_BUFFER_BINDING), false, (uint64_t)bytes, 0);
    layer.waits++;
    glBufferSubData(target, offset, bytes, data);
}

static void watched_glCopyBufferSubData(GLenum from, GLenum to, GLintptr from_offset,
                                        GLintptr to_offset, GLsizeiptr bytes) {
    count_upload(bound(GL_ARRAY_BUFFER_BINDING), false, (uint64_t)bytes, bound(from));
    glCopyBufferSubData(from, to, from_offset, to_offset, bytes);
}

static void watched_glTexSubImage2D(GLenum target, GLint level, GLint x, GLint y, GLsizei width,
                                    GLsizei height, GLenum format, GLenum type, const void *data) {
    count_upload(bound(GL_TEXTURE_BINDING_2D), true, (uint64_t)width * (uint64_t)height * 4,
                 bound(GL_PIXEL_UNPACK_BUFFER_BINDING));
    glTexSubImage2D(target, level, x, y, width, height, format, type, data);
}

void *layer_gl_loader(const char *name) {
    static const named_call watched[] = {
#define WATCH(call) {#call, (void *)watched_##call}
        WATCH(glFinish),
        WATCH(glGenBuffers),
        WATCH(glGenTextures),
        WATCH(glDeleteBuffers),
        WATCH(glDeleteTextures),
        WATCH(glBufferData),
        WATCH(glBufferSubData),
        WATCH(glTexSubImage2D),
        WATCH(glCopyBufferSubData),
        {0},
    };
    gl_is_watched = true;
    if (find_call(watched, name)) return find_call(watched, name);
    if (layer.lacks_buffer_storage && strcmp(name, "glBufferStorage") == 0) return NULL;
    if (find_import_call(name)) return find_import_call(name);
    if (find_relay_call(name)) return find_relay_call(name);
    return (void *)eglGetProcAddress(name); // libglvnd's answers serve GLX too
}

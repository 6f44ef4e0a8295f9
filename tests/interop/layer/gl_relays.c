// Follows mapped buffers and fences, to catch OpenCL writing what OpenGL may still be reading.
#include "parts.h"

#include <string.h>

enum { MAX_MAPPINGS = 64 };

typedef struct mapping {
    uintptr_t start, end;
    GLsync fence; // the first since the last copy from it
    GLuint name;  // 0 in a free slot
    bool is_being_read;
} mapping;

static mapping mappings[MAX_MAPPINGS];

static mapping *find_mapping(GLuint name) {
    for (mapping *each = mappings; each < mappings + MAX_MAPPINGS; each++)
        if (each->name == name) return each;
    return NULL;
}

bool note_copy_from(GLuint name) {
    mapping *source = find_mapping(name);
    if (!source) return false;
    source->is_being_read = true;
    source->fence = NULL;
    return true;
}

void forget_mapping(GLuint name) {
    mapping *old = find_mapping(name);
    if (old) *old = (mapping){0};
}

// A copy that has no fence yet belongs to the delivery under way, whose pieces do not overlap.
cl_int check_landing(const void *address) {
    uintptr_t at = (uintptr_t)address;
    for (const mapping *each = mappings; each < mappings + MAX_MAPPINGS; each++)
        if (at >= each->start && at < each->end && each->is_being_read && each->fence)
            return violate("OpenCL wrote to a mapped buffer that OpenGL may be reading");
    return CL_SUCCESS;
}

static void *map_buffer(GLenum target, GLintptr offset, GLsizeiptr bytes, GLbitfield access) {
    GLint name = 0;
    glGetIntegerv(GL_ARRAY_BUFFER_BINDING, &name);
    void *start = glMapBufferRange(target, offset, bytes, access);
    *find_mapping(0) = (mapping){
        .name = (GLuint)name, .start = (uintptr_t)start, .end = (uintptr_t)start + (size_t)bytes};
    return start;
}

static GLsync make_fence(GLenum condition, GLbitfield flags) {
    GLsync fence = glFenceSync(condition, flags);
    for (mapping *each = mappings; each < mappings + MAX_MAPPINGS; each++)
        if (each->is_being_read && !each->fence) each->fence = fence;
    layer.live_objects++;
    return fence;
}

static GLenum await_fence(GLsync fence, GLbitfield flags, GLuint64 patience_ns) {
    layer.waits += patience_ns > 0;
    if (layer.gl_is_behind && patience_ns == 0) return GL_TIMEOUT_EXPIRED;
    GLenum result = glClientWaitSync(fence, flags, GL_TIMEOUT_IGNORED - 1);
    for (mapping *each = mappings; each < mappings + MAX_MAPPINGS; each++)
        if (each->fence == fence) each->is_being_read = false;
    return result;
}

static void delete_fence(GLsync fence) {
    layer.live_objects--;
    glDeleteSync(fence);
}

void *find_relay_call(const char *name) {
    if (strcmp(name, "glMapBufferRange") == 0) return (void *)map_buffer;
    if (strcmp(name, "glFenceSync") == 0) return (void *)make_fence;
    if (strcmp(name, "glClientWaitSync") == 0) return (void *)await_fence;
    return strcmp(name, "glDeleteSync") == 0 ? (void *)delete_fence : NULL;
}

// A GL buffer or RGBA8 texture. Every call leaves the context's state as it found it.
#ifndef THRONG_INTEROP_GL_OBJECT_H
#define THRONG_INTEROP_GL_OBJECT_H

#include "interop/gl.h"

typedef struct tg_gl_object {
    const tg_gl *gl;
    size_t bytes;
    uint32_t width;    // of a texture, in pixels; 0 for a buffer
    uint32_t name;     // 0 until created
    uint32_t imported; // the memory object that is its storage, or 0
} tg_gl_object;

// Gives an object with its other members set a name and zeroed storage. `label` is for messages.
// After a failure it must still be destroyed.
throng_status tg_gl_object_create(tg_host *host, const char *label, tg_gl_object *object);
// The same for a buffer in host memory, which is not zeroed and stays mapped. It needs
// glBufferStorage, and gives null if that fails.
void *tg_gl_object_create_mapped(tg_gl_object *buffer);
// The same for a zeroed buffer over its `imported` memory. False if that fails.
bool tg_gl_object_create_imported(tg_gl_object *buffer);
void tg_gl_object_destroy(tg_gl_object *object);

// A texture takes whole rows.
void tg_gl_object_write(const tg_gl_object *object, size_t offset, size_t bytes, const void *data);
// Likewise, from the same offset in a buffer. Does not wait.
void tg_gl_object_copy(const tg_gl_object *object, const tg_gl_object *buffer, size_t offset,
                       size_t bytes);
void tg_gl_object_read(const tg_gl_object *object, void *data);

#endif

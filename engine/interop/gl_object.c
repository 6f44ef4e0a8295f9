#include "interop/gl_object.h"

enum {
    GL_UNPACK_ROW_LENGTH = 0x0CF2,
    GL_UNPACK_SKIP_ROWS = 0x0CF3,
    GL_UNPACK_SKIP_PIXELS = 0x0CF4,
    GL_UNPACK_ALIGNMENT = 0x0CF5,
    GL_PACK_ROW_LENGTH = 0x0D02,
    GL_PACK_SKIP_ROWS = 0x0D03,
    GL_PACK_SKIP_PIXELS = 0x0D04,
    GL_PACK_ALIGNMENT = 0x0D05,
    GL_MAX_TEXTURE_SIZE = 0x0D33,
    GL_TEXTURE_2D = 0x0DE1,
    GL_TEXTURE_WIDTH = 0x1000,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_RED = 0x1903,
    GL_RGBA = 0x1908,
    GL_NEAREST = 0x2600,
    GL_TEXTURE_MAG_FILTER = 0x2800,
    GL_TEXTURE_MIN_FILTER = 0x2801,
    GL_RGBA8 = 0x8058,
    GL_TEXTURE_BINDING_2D = 0x8069,
    GL_TEXTURE_MAX_LEVEL = 0x813D,
    GL_R8 = 0x8229,
    GL_BUFFER_SIZE = 0x8764,
    GL_ARRAY_BUFFER = 0x8892,
    GL_ARRAY_BUFFER_BINDING = 0x8894,
    GL_DYNAMIC_DRAW = 0x88E8,
    GL_PIXEL_PACK_BUFFER = 0x88EB,
    GL_PIXEL_UNPACK_BUFFER = 0x88EC,
    GL_PIXEL_PACK_BUFFER_BINDING = 0x88ED,
    GL_PIXEL_UNPACK_BUFFER_BINDING = 0x88EF,
    GL_COPY_READ_BUFFER = 0x8F36, // also names its binding
};

enum {
    GL_MAP_READ_BIT = 0x1,
    GL_MAP_WRITE_BIT = 0x2,
    GL_MAP_PERSISTENT_BIT = 0x40,
    GL_MAP_COHERENT_BIT = 0x80,
    GL_CLIENT_STORAGE_BIT = 0x200,
};

enum { ZEROS_BYTES = 1 << 20 };

// What a game may have changed that bears on rows of RGBA bytes, and the values that pack them.
static const struct {
    uint32_t name;
    int32_t value;
} tight_rows[] = {
    {GL_UNPACK_ROW_LENGTH, 0}, {GL_UNPACK_SKIP_ROWS, 0}, {GL_UNPACK_SKIP_PIXELS, 0},
    {GL_UNPACK_ALIGNMENT, 4},  {GL_PACK_ROW_LENGTH, 0},  {GL_PACK_SKIP_ROWS, 0},
    {GL_PACK_SKIP_PIXELS, 0},  {GL_PACK_ALIGNMENT, 4},
};

typedef struct saved_state {
    uint32_t object, pack_buffer, unpack_buffer;
    int32_t rows[TG_COUNT(tight_rows)];
} saved_state;

static uint32_t get(const tg_gl *gl, uint32_t what) {
    int32_t value = 0;
    gl->glGetIntegerv(what, &value);
    return (uint32_t)value;
}

static saved_state bind_object(const tg_gl_object *object) {
    const tg_gl *gl = object->gl;
    if (!object->width) {
        saved_state saved = {.object = get(gl, GL_ARRAY_BUFFER_BINDING)};
        gl->glBindBuffer(GL_ARRAY_BUFFER, object->name);
        return saved;
    }
    saved_state saved = {.object = get(gl, GL_TEXTURE_BINDING_2D),
                         .pack_buffer = get(gl, GL_PIXEL_PACK_BUFFER_BINDING),
                         .unpack_buffer = get(gl, GL_PIXEL_UNPACK_BUFFER_BINDING)};
    gl->glBindTexture(GL_TEXTURE_2D, object->name);
    gl->glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gl->glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (size_t i = 0; i < TG_COUNT(tight_rows); i++) {
        gl->glGetIntegerv(tight_rows[i].name, &saved.rows[i]);
        gl->glPixelStorei(tight_rows[i].name, tight_rows[i].value);
    }
    return saved;
}

static void restore(const tg_gl_object *object, const saved_state *saved) {
    const tg_gl *gl = object->gl;
    if (!object->width) {
        gl->glBindBuffer(GL_ARRAY_BUFFER, saved->object);
        return;
    }
    gl->glBindTexture(GL_TEXTURE_2D, saved->object);
    gl->glBindBuffer(GL_PIXEL_PACK_BUFFER, saved->pack_buffer);
    gl->glBindBuffer(GL_PIXEL_UNPACK_BUFFER, saved->unpack_buffer);
    for (size_t i = 0; i < TG_COUNT(tight_rows); i++)
        gl->glPixelStorei(tight_rows[i].name, saved->rows[i]);
}

static int32_t rows_in(const tg_gl_object *texture, size_t bytes) {
    return (int32_t)(bytes / TG_PIXEL_BYTES / texture->width);
}

static bool allocate_buffer(tg_gl_object *buffer) {
    const tg_gl *gl = buffer->gl;
    // OpenCL cannot wrap an empty buffer.
    int64_t wanted = buffer->bytes ? (int64_t)buffer->bytes : 4, given = 0;
    gl->glGenBuffers(1, &buffer->name);
    saved_state saved = bind_object(buffer);
    if (buffer->imported)
        gl->glBufferStorageMemEXT(GL_ARRAY_BUFFER, (ptrdiff_t)wanted, buffer->imported, 0);
    else
        gl->glBufferData(GL_ARRAY_BUFFER, (ptrdiff_t)wanted, NULL, GL_DYNAMIC_DRAW);
    gl->glGetBufferParameteri64v(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &given);
    restore(buffer, &saved);
    return given == wanted;
}

static bool allocate_texture(tg_gl_object *texture) {
    const tg_gl *gl = texture->gl;
    int32_t width = (int32_t)texture->width, given = 0;
    gl->glGenTextures(1, &texture->name);
    saved_state saved = bind_object(texture);
    // OpenCL takes only a complete texture, and the defaults would ask for mipmaps.
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    gl->glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, rows_in(texture, texture->bytes), 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gl->glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &given);
    restore(texture, &saved);
    return given == width;
}

static throng_status check_texture_size(tg_host *host, const char *label,
                                        const tg_gl_object *texture) {
    uint32_t most = get(texture->gl, GL_MAX_TEXTURE_SIZE);
    uint32_t height = (uint32_t)rows_in(texture, texture->bytes);
    if (texture->width <= most && height <= most) return THRONG_OK;
    return TG_FAIL(
        host, THRONG_LIMIT,
        "the texture for %s is %u by %u pixels, and this GL context allows %u a side; use "
        "a smaller world or larger cells",
        label, texture->width, height, most);
}

static void clear(const tg_gl_object *buffer) {
    saved_state saved = bind_object(buffer);
    buffer->gl->glClearBufferData(GL_ARRAY_BUFFER, GL_R8, GL_RED, GL_UNSIGNED_BYTE, NULL);
    restore(buffer, &saved);
}

static throng_status write_zeros(tg_host *host, const tg_gl_object *object) {
    if (!object->width && object->gl->glClearBufferData) {
        clear(object);
        return THRONG_OK;
    }
    size_t grain = object->width ? (size_t)object->width * TG_PIXEL_BYTES : 1;
    size_t piece = ZEROS_BYTES / grain * grain;
    void *zeros = tg_alloc(host, piece, 1);
    if (!zeros) return THRONG_OUT_OF_MEMORY;
    for (size_t done = 0; done < object->bytes; done += piece) {
        size_t left = object->bytes - done;
        tg_gl_object_write(object, done, left < piece ? left : piece, zeros);
    }
    tg_free(host, zeros);
    return THRONG_OK;
}

throng_status tg_gl_object_create(tg_host *host, const char *label, tg_gl_object *object) {
    if (object->width) TG_TRY(check_texture_size(host, label, object));
    if (object->width ? allocate_texture(object) : allocate_buffer(object))
        return write_zeros(host, object);
    return TG_FAIL(
        host, THRONG_OUT_OF_MEMORY,
        "OpenGL has no room for the %zu bytes of %s; use fewer agents or a smaller world",
        object->bytes, label);
}

void *tg_gl_object_create_mapped(tg_gl_object *buffer) {
    const tg_gl *gl = buffer->gl;
    const uint32_t access =
        GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    ptrdiff_t bytes = (ptrdiff_t)buffer->bytes;
    gl->glGenBuffers(1, &buffer->name);
    saved_state saved = bind_object(buffer);
    gl->glBufferStorage(GL_ARRAY_BUFFER, bytes, NULL, access | GL_CLIENT_STORAGE_BIT);
    void *mapped = gl->glMapBufferRange(GL_ARRAY_BUFFER, 0, bytes, access);
    restore(buffer, &saved);
    return mapped;
}

bool tg_gl_object_create_imported(tg_gl_object *buffer) {
    if (!allocate_buffer(buffer)) return false;
    clear(buffer);
    return true;
}

void tg_gl_object_destroy(tg_gl_object *object) {
    if (!object->name) return;
    (object->width ? object->gl->glDeleteTextures : object->gl->glDeleteBuffers)(1, &object->name);
    if (object->imported) object->gl->glDeleteMemoryObjectsEXT(1, &object->imported);
    object->name = object->imported = 0;
}

static void write_rows(const tg_gl_object *texture, size_t offset, size_t bytes, const void *data) {
    texture->gl->glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows_in(texture, offset),
                                 (int32_t)texture->width, rows_in(texture, bytes), GL_RGBA,
                                 GL_UNSIGNED_BYTE, data);
}

void tg_gl_object_write(const tg_gl_object *object, size_t offset, size_t bytes, const void *data) {
    saved_state saved = bind_object(object);
    if (object->width)
        write_rows(object, offset, bytes, data);
    else
        object->gl->glBufferSubData(GL_ARRAY_BUFFER, (ptrdiff_t)offset, (ptrdiff_t)bytes, data);
    restore(object, &saved);
}

void tg_gl_object_copy(const tg_gl_object *object, const tg_gl_object *buffer, size_t offset,
                       size_t bytes) {
    const tg_gl *gl = object->gl;
    saved_state saved = bind_object(object);
    if (object->width) {
        gl->glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer->name);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in place of the pointer
        write_rows(object, offset, bytes, (const void *)offset);
    } else {
        uint32_t found = get(gl, GL_COPY_READ_BUFFER);
        gl->glBindBuffer(GL_COPY_READ_BUFFER, buffer->name);
        gl->glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, (ptrdiff_t)offset,
                                (ptrdiff_t)offset, (ptrdiff_t)bytes);
        gl->glBindBuffer(GL_COPY_READ_BUFFER, found);
    }
    restore(object, &saved);
}

void tg_gl_object_read(const tg_gl_object *object, void *data) {
    const tg_gl *gl = object->gl;
    saved_state saved = bind_object(object);
    if (object->width)
        gl->glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, data);
    else
        gl->glGetBufferSubData(GL_ARRAY_BUFFER, 0, (ptrdiff_t)object->bytes, data);
    restore(object, &saved);
}

#include "view/canvas.h"

#include "outcome.h"

#include <png.h>
#include <stdlib.h>

static void attach(const canvas *surface, GLuint storage, GLenum format, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, surface->width,
                                     surface->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER,
                              format == GL_RGBA8 ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                              GL_RENDERBUFFER, storage);
}

static bool create(canvas *surface) {
    glGenRenderbuffers(3, surface->storage);
    if (surface->samples) {
        glGenFramebuffers(1, &surface->resolved);
        glBindFramebuffer(GL_FRAMEBUFFER, surface->resolved);
        attach(surface, surface->storage[2], GL_RGBA8, 0);
    }
    glGenFramebuffers(1, &surface->drawn);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->drawn);
    attach(surface, surface->storage[0], GL_RGBA8, surface->samples);
    attach(surface, surface->storage[1], GL_DEPTH_COMPONENT24, surface->samples);
    return glGetError() != GL_OUT_OF_MEMORY &&
           glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

int canvas_begin(canvas *surface, int width, int height, int samples) {
    if (surface->width != width || surface->height != height || surface->samples != samples) {
        canvas_close(surface);
        *surface = (canvas){.width = width, .height = height, .samples = samples};
        if (!create(surface))
            return FAIL(EXIT_FAILED, "%s cannot draw a picture of %dx%d; ask for a smaller --size",
                        glGetString(GL_RENDERER), width, height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, surface->drawn);
    glViewport(0, 0, width, height);
    return EXIT_DONE;
}

void canvas_close(canvas *surface) {
    if (!surface->drawn) return;
    glDeleteFramebuffers(1, &surface->drawn);
    glDeleteFramebuffers(1, &surface->resolved);
    glDeleteRenderbuffers(3, surface->storage);
    *surface = (canvas){0};
}

static void copy_to(const canvas *surface, GLuint framebuffer, int width, int height) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, surface->width, surface->height, 0, 0, width, height,
                      GL_COLOR_BUFFER_BIT, width == surface->width ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
}

// Samples can only be merged into the same format, which a window may not have.
static void read_finished(const canvas *surface) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, surface->drawn);
    if (surface->resolved) copy_to(surface, surface->resolved, surface->width, surface->height);
}

void canvas_present(const canvas *surface, int width, int height) {
    read_finished(surface);
    copy_to(surface, 0, width, height);
}

int canvas_write_png(const canvas *surface, const output *file, bool in_haste) {
    int row_bytes = 3 * surface->width;
    uint8_t *pixels = resize_or_exit(NULL, surface->height, row_bytes);
    read_finished(surface);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, surface->width, surface->height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = surface->width,
                       .height = surface->height,
                       .format = PNG_FORMAT_RGB,
                       .flags = in_haste ? PNG_IMAGE_FLAG_FAST : 0};
    // GL's rows run from the bottom.
    bool written = png_image_write_to_stdio(&image, file->file, 0, pixels, -row_bytes, NULL);
    int code = output_check(file);
    free(pixels);
    if (code != EXIT_DONE || written) return code;
    return FAIL(EXIT_FAILED, "cannot write %s: %s", file->path, image.message);
}

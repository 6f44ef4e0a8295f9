// The off-screen framebuffer that every frame is drawn in, whether it ends in a window or a file.
#ifndef DEMO_VIEW_CANVAS_H
#define DEMO_VIEW_CANVAS_H

#include "output.h"

#include <GL/glew.h>
#include <stdbool.h>

// Starts zeroed.
typedef struct canvas {
    int width, height, samples;
    GLuint drawn, resolved; // framebuffers; `resolved` is 0 unless `drawn` has several samples
    GLuint storage[3];
} canvas;

// Makes the canvas this size if it is not, and binds it. `samples` is 0 for no anti-aliasing.
int canvas_begin(canvas *surface, int width, int height, int samples);
void canvas_close(canvas *surface);

// Stretches it over the window, which is then the bound framebuffer.
void canvas_present(const canvas *surface, int width, int height);
// In haste it makes a larger file.
int canvas_write_png(const canvas *surface, const output *file, bool in_haste);

#endif

// A window with a current OpenGL 3.3 core context, or a newer one.
#ifndef THRONG_DEMO_VIEW_WINDOW_H
#define THRONG_DEMO_VIEW_WINDOW_H

#include "throng/device.h"

typedef struct view_window {
    struct SDL_Window *sdl;
    void *context;
} view_window;

// A hidden window works with no display too; draw into a framebuffer object, not into it.
// On failure it fills `error` and leaves nothing to close.
bool window_open(view_window *window, const char *title, int width, int height, bool hidden,
                 throng_error *error);
// Destroy the worlds and renderers that use its context first.
void window_close(view_window *window);

// Pixels to a point, which is a pixel of a screen of 96 dots an inch.
double window_scale(const view_window *window);

// A throng_gl_loader for the open window's context.
void *window_gl_loader(const char *name);

#endif

#include "view/window.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>

// NVIDIA shares buffers with OpenCL only under GLX, so X11 comes first.
static const char shown_drivers[] = "x11,wayland,windows,cocoa";
static const char hidden_drivers[] = "x11,windows,cocoa,offscreen";

static bool create(view_window *window, const char *title, int width, int height, bool hidden) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, hidden ? hidden_drivers : shown_drivers);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, hidden ? "1" : "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;

    // Everything is drawn in a framebuffer object, so the plainest visual will do.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    Uint32 flags = hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->sdl = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                   height, SDL_WINDOW_OPENGL | flags);
    // Some drivers give exactly the version asked for, and 4.3 culls faster.
    for (int major = 4; window->sdl && !window->context && major >= 3; major--) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
        window->context = SDL_GL_CreateContext(window->sdl);
    }
    return window->context != NULL;
}

bool window_open(view_window *window, const char *title, int width, int height, bool hidden,
                 throng_error *error) {
    *window = (view_window){0};
    if (create(window, title, width, height, hidden)) return true;
    snprintf(error->message, sizeof error->message, "cannot open %s: %s; %s",
             hidden ? "an OpenGL 3.3 context" : "a window with OpenGL 3.3", SDL_GetError(),
             hidden ? "install your graphics driver, or Mesa to draw on the processor"
                    : "with no display, use --screenshot FILE.png");
    window_close(window);
    return false;
}

void window_close(view_window *window) {
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->sdl) SDL_DestroyWindow(window->sdl);
    SDL_Quit();
    *window = (view_window){0};
}

// Wayland and macOS give a dense screen's window more pixels than it asked for. X11 and Windows
// give what was asked, and state the density.
double window_scale(const view_window *window) {
    int width, pixels;
    SDL_GetWindowSize(window->sdl, &width, NULL);
    SDL_GL_GetDrawableSize(window->sdl, &pixels, NULL);
    if (pixels > width) return (double)pixels / width;
    float dots = 0;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window->sdl), NULL, &dots, NULL);
    return fmin(fmax(floor(4 * dots / 96 + 0.25) / 4, 1), 4);
}

void *window_gl_loader(const char *name) {
    return SDL_GL_GetProcAddress(name);
}

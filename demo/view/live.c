// The window's loop: input, ticks, picture and panels.
#include "outcome.h"
#include "view/viewer.h"

#include <SDL.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    TICKING_MS = 25,       // in a frame; past it, slow motion is better than fewer frames
    MOST_TICKING_MS = 100, // when it is asked to hurry, and drawing is slow
    SHORTEST_FRAME_MS = 4, // where there is no vertical sync to wait for
    IDLE_MS = 100,         // between frames, while nothing changes
    STILL_MS = 200         // after which a picture that has stopped changing is sharpened
};

static const double longest_frame_seconds = 0.25;

void redraw(viewer *view) {
    view->is_sharp = false;
    view->sharpen_at_ms = 0;
}

static void set_title(const viewer *view) {
    const playback *play = &view->show->play;
    char title[PATH_MAX + 96], paused[48] = "";
    if (play->paused && !play->has_wish)
        snprintf(paused, sizeof paused, ", paused at tick %" PRIu64, playback_tick(play));
    snprintf(title, sizeof title, "Throng: %s%s%s", view->show->sim.name,
             *view->show->fault ? ", not reloaded" : "", paused);
    if (strcmp(title, SDL_GetWindowTitle(view->window->sdl)) != 0)
        SDL_SetWindowTitle(view->window->sdl, title);
}

void present(viewer *view) {
    int width, height;
    SDL_GL_GetDrawableSize(view->window->sdl, &width, &height);
    if (width <= 0 || height <= 0 || !view->show->screen.surface.drawn) return;
    canvas_present(&view->show->screen.surface, width, height);
    draw_hud(view, width, height);
    SDL_GL_SwapWindow(view->window->sdl);
    glFinish(); // so that the wait for vertical sync is not timed as part of the next tick
    set_title(view);
}

// A still picture is repeated, since far agents blend in no set order and would shimmer.
static int film_frame(viewer *view, double seconds) {
    film *reel = &view->reel;
    display *screen = &view->show->screen;
    if (view->has_moved || !view->is_sharp) {
        throng_frame frame;
        TRY(viewing_compose(view->show, seconds, &frame));
        TRY(display_draw(screen, &frame, reel->width, reel->height));
        view->is_sharp = true;
        view->has_moved = false;
    }
    if (film_add(reel, &screen->surface) == EXIT_DONE) return EXIT_DONE;
    reel->is_rolling = false;
    notify(&view->show->said, "Cannot write frame %" PRIu64 " to %s", reel->frames + 1,
           reel->folder);
    return EXIT_DONE;
}

static int draw_world(viewer *view, double seconds) {
    viewing *show = view->show;
    int width, height;
    SDL_GL_GetDrawableSize(view->window->sdl, &width, &height);
    if (!view->has_moved && (view->is_sharp || now_ms() < view->sharpen_at_ms)) return EXIT_DONE;
    if (width <= 0 || height <= 0) return EXIT_DONE;
    double began = now_ms();
    throng_frame frame;
    TRY(viewing_compose(show, seconds, &frame));
    view->is_sharp = !view->has_moved;
    view->has_moved = false;
    if (view->is_sharp) return display_draw(&show->screen, &frame, width, height);
    TRY(display_draw_paced(&show->screen, &frame, width, height));
    if (!show->play.paused) display_time(&show->screen, &show->sim, began);
    view->sharpen_at_ms = now_ms() + STILL_MS;
    return EXIT_DONE;
}

// Whoever asks for speed gets two thirds of the time spent on it.
static double ticking_ms(const viewing *show) {
    if (show->play.doublings <= 0) return TICKING_MS;
    double draw_ms = series_latest(&show->screen.draw_ms, 3).median;
    return fmin(fmax(2 * draw_ms, TICKING_MS), MOST_TICKING_MS);
}

static int run_frame(viewer *view, double seconds) {
    playback *play = &view->show->play;
    bool is_filming = view->reel.is_rolling;
    view->has_moved |= !play->paused || play->has_wish || rig_is_gliding(&view->show->camera);
    if (play->has_wish && play->sim->replay) present(view); // a seek may take a while
    TRY(playback_advance(play, seconds, is_filming ? INFINITY : ticking_ms(view->show)));
    TRY(is_filming ? film_frame(view, seconds) : draw_world(view, seconds));
    present(view);
    return EXIT_DONE;
}

void show_title_page(viewer *view) {
    int width, height;
    SDL_PumpEvents();
    SDL_GL_GetDrawableSize(view->window->sdl, &width, &height);
    glewInit(); // a context that is too old fails later, with the renderer's message
    if (!GLEW_VERSION_3_3 || width <= 0 || height <= 0) return;
    draw_title_page(view, width, height);
    SDL_GL_SwapWindow(view->window->sdl);
}

int run_window(viewer *view) {
    SDL_GL_SetSwapInterval(1);
    view->ui.pointer_y = -1;
    view->has_moved = true;
    double seconds = 0;
    do {
        double began = now_ms();
        const playback *play = &view->show->play;
        throng_stats before = throng_get_stats(view->show->sim.world);
        bool is_playing = !play->paused && !play->has_wish;
        TRY(run_frame(view, seconds));
        if (view->is_sharp && !view->reel.is_rolling) SDL_WaitEventTimeout(NULL, IDLE_MS);
        SDL_Delay((Uint32)fmax(0, SHORTEST_FRAME_MS - (now_ms() - began)));
        double ms = now_ms() - began;
        if (!view->scenes.is_open) view->hinted_ms += ms;
        if (is_playing) figures_add(&view->measured, view->show, &before, ms);
        seconds = view->reel.is_rolling ? 1.0 / view->show->opts.fps
                                        : fmin(ms / 1000, longest_frame_seconds);
        TRY(poll_controls(view, seconds));
        if (view->wants_scene) TRY(open_chosen(view));
        if (!view->is_done && (view->wants_reload || sources_are_stale(&view->show->files)))
            TRY(reload(view));
    } while (!view->is_done && !playback_has_stopped(&view->show->play));
    return view->reel.is_rolling ? act(view, ACTION_FILM, 0) : EXIT_DONE;
}

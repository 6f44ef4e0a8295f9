#include "view/offscreen.h"

#include "outcome.h"
#include "progress.h"

#include <math.h>

enum { TIMING_MS = 3000 }; // spent on frames that are only timed

static int draw(viewing *show) {
    throng_frame frame;
    TRY(viewing_compose(show, INFINITY, &frame));
    return display_draw(&show->screen, &frame, (int)show->opts.width, (int)show->opts.height);
}

// Where drawing is slow, the timed frames are an even sample of the ticks.
int play_and_draw(viewing *show) {
    uint64_t ticks = show->play.last_tick - playback_tick(&show->play);
    progress meter = progress_begin(show->sim.name, ticks);
    double drawing_ms = 0, last_ms = 0;
    for (uint64_t tick = 1; tick <= ticks; tick++) {
        TRY(simulation_tick(&show->sim));
        progress_update(&meter, tick);
        if (tick == 1) { // drivers finish compiling in the first draw
            TRY(draw(show));
            glFinish();
        }
        if (tick < ticks && (drawing_ms + last_ms) * (double)ticks > TIMING_MS * (double)tick)
            continue;
        double began = now_ms();
        TRY(draw(show));
        last_ms = display_time(&show->screen, &show->sim, began);
        drawing_ms += last_ms;
    }
    return ticks ? EXIT_DONE : draw(show);
}

int play_and_film(viewing *show, film *reel) {
    playback *play = &show->play;
    uint64_t first_tick = playback_tick(play);
    progress meter = progress_begin(show->sim.name, play->last_tick - first_tick);
    do {
        TRY(playback_advance(play, 1.0 / show->opts.fps, INFINITY));
        double began = now_ms();
        TRY(draw(show));
        display_time(&show->screen, &show->sim, began);
        TRY(film_add(reel, &show->screen.surface));
        progress_update(&meter, playback_tick(play) - first_tick);
    } while (!playback_has_stopped(play));
    return EXIT_DONE;
}

#include "view/playback.h"

#include "outcome.h"

#include <math.h>

playback playback_begin(simulation *sim, const options *opts, uint64_t otherwise) {
    playback play = {.sim = sim};
    uint64_t now = playback_tick(&play), length = simulation_length(sim, opts, otherwise);
    play.stop_tick = length < UINT64_MAX - now ? now + length : UINT64_MAX;
    return play;
}

uint64_t playback_tick(const playback *play) {
    return throng_get_stats(play->sim->world).ticks;
}

double playback_rate(const playback *play) {
    return throng_get_world_def(play->sim->world).tick_rate;
}

bool playback_has_stopped(const playback *play) {
    return playback_tick(play) >= play->stop_tick;
}

void playback_toggle_pause(playback *play) {
    play->paused = !play->paused;
}

void playback_seek(playback *play, uint64_t tick) {
    play->has_wish = true;
    play->wished_tick = tick < play->stop_tick ? tick : play->stop_tick;
}

void playback_seek_share(playback *play, double share) {
    double length = (double)(play->last_tick - play->first_tick);
    playback_seek(play, play->first_tick + (uint64_t)llround(fmin(fmax(share, 0), 1) * length));
}

void playback_skip(playback *play, int64_t ticks) {
    int64_t from = (int64_t)(play->has_wish ? play->wished_tick : playback_tick(play));
    playback_seek(play, from + ticks > 0 ? from + ticks : 0);
}

static int grant_wish(playback *play) {
    play->has_wish = false;
    while (playback_tick(play) < play->wished_tick) TRY(simulation_tick(play->sim));
    return EXIT_DONE;
}

int playback_advance(playback *play, double seconds, double most_ms) {
    if (play->has_wish) return grant_wish(play);
    if (play->paused || playback_has_stopped(play)) return EXIT_DONE;
    double rate = playback_rate(play), began = now_ms();
    double left = (double)(play->stop_tick - playback_tick(play));
    double due = fmin(ldexp(seconds * rate, play->doublings),
                      left - throng_get_view(play->sim->world).blend);
    for (bool is_first = true; due > 0; is_first = false) {
        double tick_ms = fmax(series_latest(&play->sim->tick_ms, 3).median, 1e-3);
        double affordable = floor((most_ms - (now_ms() - began)) / tick_ms);
        if (affordable < 1 && !is_first) break;
        double ticks = fmin(due, fmin(fmax(affordable, 1), THRONG_MAX_STEP_TICKS));
        TRY(simulation_frame(play->sim, ticks / rate));
        due -= ticks;
    }
    return EXIT_DONE;
}

int playback_answer(playback *play) {
    return simulation_frame(play->sim, 0);
}

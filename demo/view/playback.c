#include "view/playback.h"

#include "outcome.h"

#include <math.h>

enum { OFF_SCREEN_SECONDS = 5 };

playback playback_begin(simulation *sim, const options *opts, bool is_live) {
    playback play = {.sim = sim, .stops = !is_live || opts->has_ticks || opts->has_seconds};
    play.first_tick = playback_tick(&play);
    uint64_t otherwise = is_live ? UINT64_MAX - play.first_tick
                                 : OFF_SCREEN_SECONDS * (uint64_t)playback_rate(&play);
    play.last_tick = play.first_tick + simulation_length(sim, opts, otherwise);
    return play;
}

uint64_t playback_tick(const playback *play) {
    return throng_get_stats(play->sim->world).ticks;
}

double playback_rate(const playback *play) {
    return throng_get_world_def(play->sim->world).tick_rate;
}

bool playback_has_stopped(const playback *play) {
    return play->stops && playback_tick(play) == play->last_tick;
}

void playback_toggle_pause(playback *play) {
    play->paused = !play->paused;
    if (!play->paused && !play->has_wish && playback_tick(play) == play->last_tick)
        playback_seek(play, 0);
}

void playback_seek(playback *play, uint64_t tick) {
    play->has_wish = true;
    play->wished_tick = tick < play->last_tick ? tick : play->last_tick;
    if (tick < play->first_tick) play->wished_tick = play->first_tick;
}

void playback_seek_share(playback *play, double share) {
    double length = (double)(play->last_tick - play->first_tick);
    playback_seek(play, play->first_tick + (uint64_t)(fmin(fmax(share, 0), 1) * length));
}

void playback_skip(playback *play, int64_t ticks) {
    int64_t from = (int64_t)(play->has_wish ? play->wished_tick : playback_tick(play));
    playback_seek(play, from + ticks > 0 ? from + ticks : 0);
}

static int grant_wish(playback *play) {
    play->has_wish = false;
    simulation *sim = play->sim;
    if (sim->replay)
        TRY(outcome_of(sim->world, throng_replay_seek(sim->replay, play->wished_tick)));
    while (playback_tick(play) < play->wished_tick) TRY(simulation_tick(sim));
    return playback_answer(play);
}

static int play_on(playback *play, double seconds, double most_ms) {
    double rate = playback_rate(play), began = now_ms();
    double left = (double)(play->last_tick - playback_tick(play));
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

int playback_advance(playback *play, double seconds, double most_ms) {
    if (play->has_wish)
        TRY(grant_wish(play));
    else if (!play->paused)
        TRY(play_on(play, seconds, most_ms));
    play->paused |= playback_tick(play) == play->last_tick;
    return EXIT_DONE;
}

int playback_answer(playback *play) {
    return simulation_frame(play->sim, 0);
}

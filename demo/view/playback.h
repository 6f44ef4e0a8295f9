// Turns real time into ticks: pause, speed, single steps and, in a replay, seeking.
#ifndef DEMO_VIEW_PLAYBACK_H
#define DEMO_VIEW_PLAYBACK_H

#include "simulation.h"

enum { MOST_HALVINGS = 4, MOST_DOUBLINGS = 8 };

typedef struct playback {
    simulation *sim;
    uint64_t first_tick, last_tick; // between which it may go
    bool stops;                     // at the last, where otherwise it would pause
    bool paused;
    int doublings; // of real time's speed
    bool has_wish;
    uint64_t wished_tick; // where a step or a seek is to end
} playback;

// It lasts as long as the options say. Otherwise one that `is_live` has no end but a replay's, and
// any other lasts a few seconds.
playback playback_begin(simulation *sim, const options *opts, bool is_live);

uint64_t playback_tick(const playback *play);
double playback_rate(const playback *play);
bool playback_has_stopped(const playback *play);

// From the end of a replay, it plays again from the start.
void playback_toggle_pause(playback *play);
// Wishes add up until the next advance. Only a replay goes back.
void playback_skip(playback *play, int64_t ticks);
void playback_seek(playback *play, uint64_t tick);
// From 0 at the first tick to 1 at the last.
void playback_seek_share(playback *play, double share);

// Grants the wish, or plays `seconds` of real time. What would take over `most_ms` is dropped.
int playback_advance(playback *play, double seconds, double most_ms);
// A step of no ticks, which answers queries.
int playback_answer(playback *play);

#endif

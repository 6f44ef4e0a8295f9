// A small busy world, and a player who uses every kind of input on it.
#ifndef THRONG_TESTS_REPLAY_STORY_H
#define THRONG_TESTS_REPLAY_STORY_H

#include "forgery.h"
#include "tests/sim/busy_world.h"

throng_world *start_story(void);
// Gives the inputs of the world's next tick. They follow from the seed and the world alone.
void meddle(throng_world *world, uint64_t seed);
// Meddles before each tick.
void play_story(throng_world *world, uint64_t seed, uint64_t until_tick);
// Of a story played from the start with seed 1.
throng_bytes record_story(uint64_t ticks, uint32_t keyframe_ticks);
// The story has no behaviours, fields, particles, trees or town. tests/worlds/saves.c fills their
// tables.
bool is_in_the_story(tg_table_id id);

uint64_t tick_of(const throng_world *world);
throng_bytes save_of(throng_world *world);
throng_world *load(throng_bytes save);
throng_replay *open_replay(throng_bytes recording);
// Their saves are the same bytes, which covers far more than a hash does.
void assert_same_world(throng_world *a, throng_world *b);

// A name in the current folder that no other test uses. It lasts until the next call.
const char *scratch_path(void);

// Restores `count` forgeries of the world's save, and runs those that pass. The others must be
// refused with these words. Returns how many were.
int try_forgeries(throng_world *world, int count, part_editor spoil, const char *refusal);

#endif

#ifndef THRONG_REPLAY_HISTORY_H
#define THRONG_REPLAY_HISTORY_H

#include "throng/replay.h"

// Whether a rewind to `tick` has a checkpoint to go to, and that checkpoint's own tick.
bool tg_find_checkpoint(throng_history *history, uint64_t tick, uint64_t *found);

#endif

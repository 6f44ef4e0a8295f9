// The hash of a world's state, on demand or after every tick.
#ifndef THRONG_SIM_HASH_H
#define THRONG_SIM_HASH_H

#include "sim/species.h"
#include "sim_kernels/layout.h"
#include "throng/inspect.h"
#include "throng/step.h"

typedef struct tg_hashing {
    bool is_wanted; // by the game
    uint64_t species;
    // By tick, modulo the length. The open step has only the host's parts so far.
    throng_hashes open[THRONG_MAX_STEP_TICKS], collected[THRONG_MAX_STEP_TICKS];
    uint64_t first_tick, end_tick; // of those collected
} tg_hashing;

uint64_t tg_hash_bytes(const void *bytes, size_t count, uint64_t seed);
uint64_t tg_hash_species(const tg_roster *roster);

// As the last phase of the next tick.
throng_status tg_queue_hash(throng_world *world);
// For the open step, whose ticks have finished and given this report.
void tg_collect_hashes(throng_world *world, const tg_step_report *report);

#endif

// Finds the fastest of several ways to run a kernel. They all give one result, so each is timed on
// real work, a launch at a time, and nothing is run twice or waited for.
#ifndef THRONG_COMPUTE_TUNER_H
#define THRONG_COMPUTE_TUNER_H

#include "compute/compute.h"

enum { TG_MOST_CANDIDATES = 24, TG_SIZE_CLASSES = 32, TG_TRIAL_ROUNDS = 5 };
// Before any trial. Work is unlike its usual self just after a spawn, while walkers wait for
// routes.
enum { TG_SETTLING_LAUNCHES = 60 };

typedef struct tg_tuner tg_tuner;

// A contest is held once for each size class. The first candidate is the default.
typedef struct tg_contest {
    uint32_t index;
    size_t items;
    uint32_t count;
    uint32_t names[TG_MOST_CANDIDATES]; // not 0, and the same from one run to the next
} tg_contest;

typedef struct tg_pick {
    uint32_t candidate;
    double *ms; // null unless this is a trial, whose time goes here
} tg_pick;

// Whether a world with this definition times candidates on this device.
bool tg_holds_trials(throng_tuning tuning, const tg_compute_info *device);

// Reads what is known of these programs on this device. Null programs are passed over.
throng_status tg_tuner_open(tg_compute *compute, throng_tuning tuning, uint32_t contests,
                            tg_program *const *programs, size_t program_count, tg_tuner **tuner);
// Adds the new winners to the cache, so that no tick waits for the disk. Null is ignored.
void tg_tuner_close(tg_tuner *tuner);

throng_status tg_tuner_pick(tg_tuner *tuner, const tg_contest *contest, tg_pick *pick);

#endif

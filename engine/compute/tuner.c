#include "compute/tuner.h"

#include "compute/cache.h"
#include "compute/program.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// A candidate that takes this many times as long as the best is tried no more.
#define HOPELESS 1.3
// The default stays unless another takes less than this share of its time.
#define CLEAR_WIN 0.985

enum { ROUNDS_BEFORE_DROPPING = 2 }; // a kernel's first launch can be slow for the driver's reasons

typedef struct record {
    uint32_t launches;
    double ms[TG_TRIAL_ROUNDS]; // negative until the time arrives
    size_t items[TG_TRIAL_ROUNDS];
} record;

// One contest in one size class. Its records last until the close, since timers write to them.
typedef struct heat {
    uint32_t winner;  // a candidate's name, or 0
    uint32_t settled; // launches, up to TG_SETTLING_LAUNCHES
    bool is_new;
    record *records;
} heat;

struct tg_tuner {
    tg_compute *compute;
    tg_cache_key key;
    bool holds_trials;
    size_t heat_count;
    heat heats[];
};

// Sizes from one power of two up to the next share a class.
static uint32_t class_of(size_t items) {
    uint32_t size_class = 0;
    while (size_class < TG_SIZE_CLASSES - 1 && items >> (size_class + 1)) size_class++;
    return size_class;
}

// A processor's driver compiles a kernel again for each work-group size, and that stalls a tick.
bool tg_holds_trials(throng_tuning tuning, const tg_compute_info *device) {
    return tuning == THRONG_TUNING_MEASURE || (tuning == THRONG_TUNING_AUTO && device->is_gpu);
}

// A program's own key covers the device and the driver.
static tg_cache_key key_of(tg_program *const *programs, size_t count) {
    tg_cache_key key = {0};
    for (size_t i = 0; i < count; i++) {
        if (!programs[i]) continue;
        char both[80];
        snprintf(both, sizeof both, "%" PRIx64 " %" PRIx64 " %" PRIx64 " %" PRIx64, key.high,
                 key.low, programs[i]->key.high, programs[i]->key.low);
        key = tg_cache_make_key((const char *const[]){"tuning", both, NULL});
    }
    return key;
}

// The cache's warnings are about programs. A lost choice costs only a few trials.
static tg_host quiet_host(const tg_tuner *tuner) {
    tg_host quiet = {.hooks = tuner->compute->host->hooks};
    quiet.hooks.log = NULL;
    return quiet;
}

// An entry is each heat's winner. Those found in this run stay as they are.
static void load_winners(tg_tuner *tuner) {
    if (!tuner->compute->cache_folder) return;
    tg_host quiet = quiet_host(tuner);
    size_t bytes = 0;
    unsigned char *entry = tg_cache_load(&quiet, tuner->compute->cache_folder, &tuner->key, &bytes);
    bool fits = entry && bytes == tuner->heat_count * sizeof(uint32_t);
    for (size_t i = 0; fits && i < tuner->heat_count; i++)
        if (!tuner->heats[i].is_new)
            memcpy(&tuner->heats[i].winner, entry + i * sizeof(uint32_t), sizeof(uint32_t));
    tg_free(&quiet, entry);
}

static void store_winners(tg_tuner *tuner) {
    load_winners(tuner); // another world may have added some meanwhile
    tg_host quiet = quiet_host(tuner);
    uint32_t *entry = tg_alloc(&quiet, tuner->heat_count, sizeof *entry);
    if (!entry) return;
    for (size_t i = 0; i < tuner->heat_count; i++) entry[i] = tuner->heats[i].winner;
    tg_cache_store(&quiet, tuner->compute->cache_folder, &tuner->key, (unsigned char *)entry,
                   tuner->heat_count * sizeof *entry, TG_CACHE_LIMIT);
    tg_free(&quiet, entry);
}

throng_status tg_tuner_open(tg_compute *compute, throng_tuning tuning, uint32_t contests,
                            tg_program *const *programs, size_t program_count, tg_tuner **tuner) {
    size_t heats = (size_t)contests * TG_SIZE_CLASSES;
    *tuner = tg_alloc(compute->host, 1, sizeof **tuner + heats * sizeof(heat));
    if (!*tuner) return THRONG_OUT_OF_MEMORY;
    (*tuner)->compute = compute;
    (*tuner)->key = key_of(programs, program_count);
    (*tuner)->holds_trials = tg_holds_trials(tuning, &compute->device.info);
    (*tuner)->heat_count = heats;
    if (tuning == THRONG_TUNING_AUTO) load_winners(*tuner);
    return THRONG_OK;
}

void tg_tuner_close(tg_tuner *tuner) {
    if (!tuner) return;
    bool has_news = false;
    for (size_t i = 0; i < tuner->heat_count; i++) {
        has_news |= tuner->heats[i].is_new;
        tg_free(tuner->compute->host, tuner->heats[i].records);
    }
    if (has_news && tuner->compute->cache_folder) store_winners(tuner);
    tg_free(tuner->compute->host, tuner);
}

// Times arrive in the order of their launches.
static uint32_t arrivals(const record *own) {
    uint32_t count = 0;
    while (count < own->launches && own->ms[count] >= 0) count++;
    return count;
}

// The lower median of its times for an item, since other work on the device only ever adds time.
static double cost_of(const record *own) {
    double sorted[TG_TRIAL_ROUNDS];
    uint32_t count = arrivals(own);
    for (uint32_t i = 0; i < count; i++) {
        double cost = own->ms[i] / (double)own->items[i];
        uint32_t place = i;
        for (; place > 0 && sorted[place - 1] > cost; place--) sorted[place] = sorted[place - 1];
        sorted[place] = cost;
    }
    return count ? sorted[(count - 1) / 2] : INFINITY;
}

static uint32_t leader_of(const record *records, uint32_t count) {
    uint32_t leader = 0;
    double least = cost_of(records) * CLEAR_WIN;
    for (uint32_t i = 1; i < count; i++) {
        if (cost_of(records + i) >= least) continue;
        least = cost_of(records + i);
        leader = i;
    }
    return leader;
}

// Candidates take turns, so that a world that grows busier favours none of them.
static tg_pick run_heat(heat *current, const tg_contest *contest) {
    uint32_t leader = leader_of(current->records, contest->count);
    double too_slow = cost_of(current->records + leader) * HOPELESS;
    record *next = NULL;
    bool awaits_times = false;
    for (record *each = current->records; each < current->records + contest->count; each++) {
        awaits_times |= arrivals(each) < each->launches;
        bool is_out = arrivals(each) >= ROUNDS_BEFORE_DROPPING && cost_of(each) > too_slow;
        if (!is_out && each->launches < (next ? next->launches : TG_TRIAL_ROUNDS)) next = each;
    }
    if (next) {
        uint32_t round = next->launches++;
        next->items[round] = contest->items;
        next->ms[round] = -1;
        return (tg_pick){(uint32_t)(next - current->records), next->ms + round};
    }
    if (!awaits_times) {
        current->winner = contest->names[leader];
        current->is_new = true;
    }
    return (tg_pick){leader, NULL};
}

throng_status tg_tuner_pick(tg_tuner *tuner, const tg_contest *contest, tg_pick *pick) {
    *pick = (tg_pick){0};
    heat *current =
        tuner->heats + (size_t)contest->index * TG_SIZE_CLASSES + class_of(contest->items);
    for (uint32_t i = 0; i < contest->count; i++) {
        if (contest->names[i] != current->winner) continue;
        pick->candidate = i;
        return THRONG_OK;
    }
    if (!tuner->holds_trials || contest->count < 2 || contest->items == 0) return THRONG_OK;
    if (current->settled < TG_SETTLING_LAUNCHES) {
        current->settled++;
        return THRONG_OK;
    }
    if (!current->records)
        current->records = tg_alloc(tuner->compute->host, contest->count, sizeof(record));
    if (!current->records) return THRONG_OUT_OF_MEMORY;
    *pick = run_heat(current, contest);
    return THRONG_OK;
}

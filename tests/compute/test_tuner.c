// The tuner's choices, given made-up times.
#include "compute/tuner.h"
#include "tests/compute/fixture.h"
#include "tests/files.h"

#include <glob.h>
#include <stdlib.h>

enum {
    CANDIDATES = 3,
    ITEMS = 1000,
    AMPLE_LAUNCHES = TG_SETTLING_LAUNCHES + 2 * CANDIDATES * TG_TRIAL_ROUNDS
};

typedef struct outcome {
    uint32_t winner, all_trials, trials[CANDIDATES];
} outcome;

static int open_device(void **state) {
    enter_new_folder();
    set_up(state);
    fx.def.cache_folder = ".";
    assert_ok(tg_compute_open(&fx.host, &fx.def, &fx.compute));
    return 0;
}

static int close_device(void **state) {
    leave_new_folder();
    return tear_down(state);
}

static tg_tuner *open_tuner(throng_tuning tuning) {
    tg_tuner *tuner = NULL;
    assert_ok(tg_tuner_open(fx.compute, tuning, 1, NULL, 0, &tuner));
    return tuner;
}

static tg_pick pick_for(tg_tuner *tuner, size_t items) {
    tg_pick pick;
    tg_contest contest = {.items = items, .count = CANDIDATES, .names = {7, 8, 9}};
    assert_ok(tg_tuner_pick(tuner, &contest, &pick));
    return pick;
}

// Each candidate's first launch takes `first_ms` longer than its others.
static outcome compete(throng_tuning tuning, size_t items, const double *ms, double first_ms) {
    tg_tuner *tuner = open_tuner(tuning);
    outcome result = {0};
    for (int launch = 0; launch < AMPLE_LAUNCHES; launch++) {
        tg_pick pick = pick_for(tuner, items);
        result.winner = pick.candidate;
        if (!pick.ms) continue;
        bool is_first = result.trials[pick.candidate]++ == 0;
        *pick.ms = ms[pick.candidate] + (is_first && pick.candidate > 0 ? first_ms : 0);
        result.all_trials++;
    }
    tg_tuner_close(tuner);
    return result;
}

static outcome measure(size_t items, double first, double second, double third) {
    return compete(THRONG_TUNING_MEASURE, items, (double[]){first, second, third}, 0);
}

static outcome recall(throng_tuning tuning, size_t items) {
    return compete(tuning, items, (double[]){1, 1, 1}, 0);
}

TEST(the_fastest_wins_and_the_hopeless_drop_out) {
    outcome result = measure(ITEMS, 1, 5, 0.9);
    assert_int_equal(result.winner, 2);
    assert_int_equal(result.trials[0], TG_TRIAL_ROUNDS);
    assert_int_equal(result.trials[1], 2);
    assert_int_equal(result.trials[2], TG_TRIAL_ROUNDS);
}

TEST(noise_does_not_unseat_the_default) {
    assert_int_equal(measure(ITEMS, 1, 0.995, 0.99).winner, 0);
}

TEST(a_slow_first_launch_is_forgiven) {
    assert_int_equal(compete(THRONG_TUNING_MEASURE, ITEMS, (double[]){1, 0.8, 1}, 50).winner, 1);
}

TEST(it_lets_work_settle_and_waits_for_no_time) {
    tg_tuner *tuner = open_tuner(THRONG_TUNING_MEASURE);
    for (int launch = 0; launch < TG_SETTLING_LAUNCHES; launch++) {
        tg_pick early = pick_for(tuner, ITEMS);
        assert_true(early.candidate == 0 && !early.ms);
    }
    tg_pick trials[CANDIDATES * TG_TRIAL_ROUNDS];
    for (size_t i = 0; i < TG_COUNT(trials); i++) trials[i] = pick_for(tuner, ITEMS);
    tg_pick meanwhile = pick_for(tuner, ITEMS);
    assert_true(meanwhile.candidate == 0 && !meanwhile.ms);
    for (size_t i = 0; i < TG_COUNT(trials); i++) *trials[i].ms = trials[i].candidate == 1 ? 1 : 2;
    assert_int_equal(pick_for(tuner, ITEMS).candidate, 1);
    tg_tuner_close(tuner);
}

TEST(each_size_keeps_its_own_winner) {
    measure(ITEMS, 2, 1, 2);
    measure(ITEMS * 8ul, 2, 2, 1);
    outcome small = recall(THRONG_TUNING_AUTO, ITEMS + 1);
    outcome large = recall(THRONG_TUNING_AUTO, ITEMS * 8ul);
    assert_true(small.winner == 1 && large.winner == 2);
    assert_int_equal(small.all_trials + large.all_trials, 0);
    assert_int_equal(recall(THRONG_TUNING_OFF, ITEMS).winner, 0);

    assert_int_equal(measure(ITEMS, 2, 2, 1).winner, 2);
    assert_int_equal(recall(THRONG_TUNING_AUTO, ITEMS).winner, 2);
}

TEST(a_damaged_entry_is_forgotten_in_silence) {
    measure(ITEMS, 2, 1, 2);
    glob_t entries = {0};
    assert_int_equal(glob("*", 0, NULL, &entries), 0);
    for (size_t i = 0; i < entries.gl_pathc; i++) {
        throng_bytes entry = read_whole(entries.gl_pathv[i]);
        *(unsigned char *)entry.data ^= 1;
        write_bytes(entries.gl_pathv[i], entry.data, entry.count);
        free(entry.data);
    }
    globfree(&entries);
    assert_int_equal(recall(THRONG_TUNING_AUTO, ITEMS).winner, 0);
    assert_int_equal(fx.logged[THRONG_LOG_WARNING], 0);
}

TEST(only_a_gpu_measures_unasked) {
    bool is_gpu = tg_compute_describe(fx.compute)->is_gpu;
    assert_int_equal(recall(THRONG_TUNING_AUTO, ITEMS).all_trials > 0, is_gpu);
}

#define TUNER_TEST(name) cmocka_unit_test_setup_teardown(name, open_device, close_device)

int main(void) {
    const struct CMUnitTest tests[] = {
        TUNER_TEST(the_fastest_wins_and_the_hopeless_drop_out),
        TUNER_TEST(noise_does_not_unseat_the_default),
        TUNER_TEST(a_slow_first_launch_is_forgiven),
        TUNER_TEST(it_lets_work_settle_and_waits_for_no_time),
        TUNER_TEST(each_size_keeps_its_own_winner),
        TUNER_TEST(a_damaged_entry_is_forgotten_in_silence),
        TUNER_TEST(only_a_gpu_measures_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What demoting agents saves: the same ticks of one scene, as it is and with everyone demoted.
#include "bench/bench.h"
#include "outcome.h"

#include <stdio.h>

static int demote_everyone(throng_world *world, uint32_t period) {
    for (uint32_t id = 1; id <= throng_species_count(world); id++) {
        throng_command tune = throng_default_command(THRONG_TUNE);
        tune.species.id = id;
        throng_species_def def = throng_get_species_def(world, tune.species);
        def.demoted_ticks = period;
        tune.tuning = &def;
        TRY(outcome_of(world, throng_send(world, &tune, NULL)));
    }
    throng_command demote = throng_default_command(THRONG_DEMOTE);
    return outcome_of(world, throng_send(world, &demote, NULL));
}

// The first half of the ticks are alike in every run, and the second half are timed.
static int add_period(bench *run, uint32_t period) {
    simulation *sim = &run->sim;
    TRY(bench_restart(run, &run->opts));
    for (uint64_t tick = 0; tick < run->ticks / 2; tick++) TRY(simulation_tick(sim));
    TRY(demote_everyone(sim->world, period));
    TRY(simulation_tick(sim));
    simulation_forget_times(sim);
    for (uint64_t tick = 0; tick < run->ticks / 2; tick++) TRY(simulation_tick(sim));
    char name[32];
    snprintf(name, sizeof name, "every_%u", period);
    report_add_timing(cJSON_AddObjectToObject(run->report, name), "tick_ms", &sim->tick_ms);
    return EXIT_DONE;
}

int bench_demotion(bench *run) {
    TRY(bench_spawn(run));
    TRY(bench_measure(run));
    TRY(add_period(run, 4));
    return add_period(run, THRONG_MAX_DEMOTED_TICKS);
}

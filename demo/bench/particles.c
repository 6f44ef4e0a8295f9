// Full pools of rain, sparks, dust and leaves. The scene has 1,000 particles for each agent.
#include "bench/bench.h"
#include "outcome.h"

enum { FILLING_TICKS = 240 }; // the longest life in the scene

static int fill_and_measure(bench *run) {
    TRY(outcome_of(run->sim.world, throng_run_ticks(run->sim.world, FILLING_TICKS)));
    for (uint64_t tick = 0; tick < run->ticks; tick++) TRY(simulation_tick(&run->sim));
    return EXIT_DONE;
}

int bench_particles(bench *run) {
    TRY(fill_and_measure(run));
    TRY(report_add_simulation(run->report, &run->sim));
    double total = 0;
    for (throng_emitter each = {1}; each.id <= throng_emitter_count(run->sim.world); each.id++)
        total += throng_particle_count(run->sim.world, each);
    cJSON_AddNumberToObject(run->report, "all_particles", total);

    options opts = run->opts;
    opts.profile = true;
    TRY(bench_restart(run, &opts));
    TRY(fill_and_measure(run));
    return bench_add_phases(run);
}

// The benchmarks by name, and what comes before each.
#include "bench/bench.h"

#include "bench/bare_device.h"
#include "bench/suite.h"
#include "choices.h"
#include "commands.h"
#include "outcome.h"
#include "usage.h"

typedef struct benchmark {
    const char *name, *scene; // with no scene, no world is started
    uint32_t gpu_agents, cpu_agents, ticks;
    int (*measure)(bench *run);
    const char *help;
} benchmark;

static const benchmark benchmarks[] = {
    {"ceilings", NULL, 0, 0, 0, bench_ceilings, "The device's memory, arithmetic and launches"},
    {"flock", "flock", 1000000, 64000, 200, bench_flock, "Plain boids, beside the baseline"},
    {"handover", "flock", 1000000, 4000, 100, bench_handover, "Its steps in a game with OpenGL"},
    {"start", NULL, 0, 0, 0, bench_start, "From nothing to the reef's first tick"},
    {"crowd", "crowd", 1000000, 62500, 600, bench_crowd, "Walkers with 64 goals in a town"},
    {"flock-churn", "flock", 1000000, 64000, 600, bench_churn, "Spawns, removals and new goals"},
    {"crowd-churn", "crowd", 1000000, 62500, 600, bench_churn, "The same"},
    {"flock-demotion", "flock", 1000000, 64000, 200, bench_demotion, "What demoting agents saves"},
    {"crowd-demotion", "crowd", 1000000, 62500, 200, bench_demotion, "The same"},
    {"savanna-demotion", "savanna", 1000000, 2000, 200, bench_demotion, "The same"},
    {"counterflow", "counterflow", 10000, 10000, 600, bench_counterflow, "Two opposed streams"},
    {"particles", "particles", 10000, 100, 200, bench_particles, "1,000 particles for each agent"},
    {"reef", "reef", 1000000, 4000, 300, bench_frame, "Whole frames at 1080p, from two cameras"},
    {"fence", "fence", 1000000, 1200, 500, bench_frame, "The same"},
    {"savanna", "savanna", 1000000, 2000, 600, bench_frame, "The same"},
    {"anthill", "anthill", 1000000, 1500, 600, bench_frame, "The same"},
    {"leafcutters", "leafcutters", 1000000, 1200, 600, bench_frame, "The same"},
    {"bats", "bats", 1000000, 3000, 900, bench_frame, "The same"},
    {"city", "city", 250000, 3000, 3600, bench_frame, "The same, in the rush hour"},
    {"city-ticks", "city", 250000, 3000, 3600, bench_town, "Its ticks alone, and a barred street"},
    {"flock-snapshots", "flock", 1000000, 64000, 200, bench_snapshots,
     "Hashes, checkpoints, rewinds and saves"},
    {"crowd-snapshots", "crowd", 1000000, 62500, 300, bench_snapshots, "The same"},
    {"soak", NULL, 0, 0, 0, bench_soak, "A million ticks of a game; not in the suite"},
};
enum { BENCHMARKS = sizeof benchmarks / sizeof *benchmarks };

enum { QUIET_TICKS = 64, MOST_TUNING_TICKS = 300 }; // the tuner waits for 60 before its trials

void print_benchmarks(void) {
    for (int i = 0; i < BENCHMARKS; i++)
        print_help_entry(benchmarks[i].name, NULL, benchmarks[i].help);
}

// Leaves the tuner's winners in the cache, so that its trials are not among the timed ticks.
static int tune(bench *run) {
    TRY(bench_restart(run, &run->opts));
    for (int tick = 0, quiet = 0; tick < MOST_TUNING_TICKS && quiet < QUIET_TICKS; tick++) {
        uint64_t trials = throng_get_tuning_trials(run->sim.world);
        TRY(simulation_tick(&run->sim));
        quiet = throng_get_tuning_trials(run->sim.world) == trials ? quiet + 1 : 0;
    }
    run->opts.tuning = THRONG_TUNING_AUTO;
    return EXIT_DONE;
}

static int start_world(bench *run, const benchmark *kind) {
    bool is_gpu = false;
    TRY(find_whether_gpu(&run->opts, &is_gpu));
    run->opts.subject = kind->scene;
    if (!run->opts.agents) run->opts.agents = is_gpu ? kind->gpu_agents : kind->cpu_agents;
    throng_tuning tuning = run->opts.tuning;
    if (tuning == THRONG_TUNING_MEASURE || (tuning == THRONG_TUNING_AUTO && is_gpu)) TRY(tune(run));
    TRY(bench_restart(run, &run->opts));
    run->ticks = simulation_length(&run->sim, &run->opts, kind->ticks);
    return EXIT_DONE;
}

int bench_one(const options *opts, cJSON *report) {
    const char *names[BENCHMARKS + 1] = {0};
    for (int i = 0; i < BENCHMARKS; i++) names[i] = benchmarks[i].name;
    int chosen;
    TRY(require_choice("benchmark", opts->subject, names, &chosen));
    const benchmark *kind = benchmarks + chosen;
    bench run = {.opts = *opts, .report = report};
    int code = kind->scene ? start_world(&run, kind) : EXIT_DONE;
    if (code == EXIT_DONE) code = kind->measure(&run);
    simulation_close(&run.sim);
    return code;
}

int bench_command(const options *opts) {
    if (opts->subject && opts->only)
        return FAIL(EXIT_BAD_INPUT,
                    "--only picks from the suite; give it or a benchmark, not both");
    cJSON *report = cJSON_CreateObject();
    int code = opts->subject ? bench_one(opts, report) : bench_suite(opts, report);
    if (code == EXIT_DONE || (!opts->subject && report->child)) report_print(report, opts);
    cJSON_Delete(report);
    return code;
}

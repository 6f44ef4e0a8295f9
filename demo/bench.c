#include "bench.h"

#include "choices.h"
#include "commands.h"
#include "outcome.h"
#include "progress.h"

#include <math.h>
#include <stdlib.h>

static const double slowest_moving = 0.2; // metres a second

typedef struct benchmark {
    const char *name, *scene;
    uint32_t gpu_agents, cpu_agents, ticks;
    int (*measure)(bench *run);
} benchmark;

static const benchmark benchmarks[] = {
    {"flock", "flock", 1000000, 64000, 200, bench_flock},
    {"crowd", "crowd", 1000000, 62500, 600, bench_crowd},
    {"counterflow", "counterflow", 10000, 10000, 600, bench_counterflow},
    {"particles", "particles", 10000, 100, 200, bench_particles},
    {"reef", "reef", 1000000, 4000, 300, bench_frame},
    {"fence", "fence", 1000000, 1200, 500, bench_frame},
    {"savanna", "savanna", 1000000, 2000, 600, bench_frame},
    {"anthill", "anthill", 1000000, 1500, 600, bench_frame},
    {"leafcutters", "leafcutters", 1000000, 1200, 600, bench_frame},
    {"bats", "bats", 1000000, 3000, 900, bench_frame},
    {"city", "city", 250000, 3000, 3600, bench_frame},
    {"city-ticks", "city", 250000, 3000, 3600, bench_town},
    {"flock-snapshots", "flock", 1000000, 64000, 200, bench_snapshots},
    {"crowd-snapshots", "crowd", 1000000, 62500, 300, bench_snapshots},
};
enum { BENCHMARKS = sizeof benchmarks / sizeof *benchmarks };

int bench_restart(bench *run, const options *opts) {
    simulation_close(&run->sim);
    TRY(simulation_load(&run->sim, opts));
    return simulation_start(&run->sim, opts, NULL);
}

static int run_to_end(bench *run) {
    progress meter = progress_begin(run->sim.name, run->ticks);
    for (uint64_t tick = throng_get_stats(run->sim.world).ticks + 1; tick <= run->ticks; tick++) {
        TRY(simulation_tick(&run->sim));
        progress_update(&meter, tick);
    }
    return EXIT_DONE;
}

static int run_first_tick(bench *run, double *ms) {
    if (run->ticks > 0) TRY(simulation_tick(&run->sim));
    *ms = series_whole(&run->sim.tick_ms).max;
    simulation_forget_times(&run->sim);
    return EXIT_DONE;
}

int bench_spawn(bench *run) {
    double ms = 0;
    TRY(run_first_tick(run, &ms));
    report_add_figure(run->report, "spawn_tick_ms", ms);
    return EXIT_DONE;
}

int bench_measure(bench *run) {
    TRY(run_to_end(run));
    return report_add_simulation(run->report, &run->sim);
}

// Profiling slows a tick, so the phases get a run of their own.
int bench_profile(bench *run) {
    options opts = run->opts;
    opts.profile = true;
    double ms = 0;
    TRY(bench_restart(run, &opts));
    TRY(run_first_tick(run, &ms));
    TRY(run_to_end(run));
    report_add_phases(run->report, &run->sim);
    return EXIT_DONE;
}

int bench_mean(const bench *run, double (*figure)(const throng_world *, const throng_agent_info *),
               double *mean) {
    throng_world *world = run->sim.world;
    uint32_t capacity = throng_get_stats(world).agents, count = 0;
    throng_agent_info *agents = resize_or_exit(NULL, capacity + 1, sizeof *agents);
    int code = outcome_of(world, throng_read_agents(world, agents, capacity, &count));
    double sum = 0;
    for (uint32_t i = 0; i < count && code == EXIT_DONE; i++) sum += figure(world, &agents[i]);
    *mean = count ? sum / count : 0;
    free(agents);
    return code;
}

static double speed_of(const throng_world *world, const throng_agent_info *agent) {
    (void)world;
    return hypot(agent->velocity.x, agent->velocity.z);
}

static double is_moving(const throng_world *world, const throng_agent_info *agent) {
    return speed_of(world, agent) >= slowest_moving;
}

int bench_add_motion(bench *run) {
    double share = 0, speed = 0;
    TRY(bench_mean(run, is_moving, &share));
    TRY(bench_mean(run, speed_of, &speed));
    report_add_figure(run->report, "moving_share", share);
    report_add_figure(run->report, "mean_speed", speed);
    return EXIT_DONE;
}

static int start_at_size(bench *run, const benchmark *kind) {
    bool is_sized = run->opts.agents != 0;
    if (!is_sized) run->opts.agents = kind->cpu_agents;
    TRY(bench_restart(run, &run->opts));
    // Only a started world knows which device the engine chose.
    if (!is_sized && throng_get_stats(run->sim.world).is_gpu) {
        run->opts.agents = kind->gpu_agents;
        TRY(bench_restart(run, &run->opts));
    }
    run->ticks = simulation_length(&run->sim, &run->opts, kind->ticks);
    return EXIT_DONE;
}

static int measure(const benchmark *kind, const options *given, cJSON *report) {
    bench run = {.opts = *given, .report = report};
    run.opts.subject = kind->scene;
    int code = start_at_size(&run, kind);
    if (code == EXIT_DONE) code = kind->measure(&run);
    simulation_close(&run.sim);
    return code;
}

static int measure_chosen(const options *opts, cJSON *report) {
    const char *names[BENCHMARKS + 1] = {0};
    for (int i = 0; i < BENCHMARKS; i++) names[i] = benchmarks[i].name;
    if (!opts->subject) {
        for (int i = 0; i < BENCHMARKS; i++)
            TRY(measure(&benchmarks[i], opts, cJSON_AddObjectToObject(report, names[i])));
        return EXIT_DONE;
    }
    int chosen = find_choice(opts->subject, names);
    if (chosen >= 0) return measure(&benchmarks[chosen], opts, report);
    say_unknown("benchmark", opts->subject, names);
    return EXIT_BAD_INPUT;
}

int bench_command(const options *opts) {
    cJSON *report = cJSON_CreateObject();
    int code = measure_chosen(opts, report);
    if (code == EXIT_DONE) report_print(report, opts);
    cJSON_Delete(report);
    return code;
}

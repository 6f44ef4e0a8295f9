#include "commands.h"
#include "outcome.h"
#include "progress.h"
#include "report.h"
#include "trace.h"

#include <inttypes.h>
#include <signal.h>

enum { DEFAULT_SECONDS = 10 };

static volatile sig_atomic_t is_interrupted;

static void note_interrupt(int signal_number) {
    is_interrupted = signal_number;
}

// Ctrl-C then ends the run after its tick, so that the recording is closed whole.
static void catch_interrupt(void) {
    struct sigaction old;
    sigaction(SIGINT, NULL, &old);
    if (old.sa_handler == SIG_IGN) return;
    sigaction(
        SIGINT,
        &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART},
        NULL);
}

static int simulate(simulation *sim, trace *out, const options *opts) {
    TRY(simulation_load(sim, opts));
    if (opts->trace) TRY(trace_open(out, opts->trace));
    TRY(simulation_start(sim, opts, NULL));
    if (opts->record) catch_interrupt();

    uint64_t tick_rate = throng_get_world_def(sim->world).tick_rate;
    uint64_t ticks =
        simulation_length(sim, opts, sim->replay ? UINT64_MAX : DEFAULT_SECONDS * tick_rate);
    uint64_t first_tick = throng_get_stats(sim->world).ticks;
    progress meter = progress_begin(sim->name, ticks);
    for (uint64_t tick = 1; tick <= ticks; tick++) {
        if (is_interrupted) return EXIT_FAILED;
        TRY(simulation_tick(sim));
        if (opts->trace && (first_tick + tick) % opts->every == 0)
            TRY(trace_write(out, sim->world));
        progress_update(&meter, tick);
    }
    return EXIT_DONE;
}

int run_command(const options *opts) {
    simulation sim;
    trace out = {0};
    int code = trace_close(&out, simulation_finish(&sim, simulate(&sim, &out, opts)));
    if (code == EXIT_DONE) code = report_run(&sim, NULL, opts);
    throng_replay_info played = throng_get_replay_info(sim.replay);
    if (played.diverged_tick)
        say("warning: it left its recording at tick %" PRIu64 "; see throng verify",
            played.diverged_tick);
    simulation_close(&sim);
    if (is_interrupted) raise(SIGINT);
    return code;
}

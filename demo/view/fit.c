#include "view/fit.h"

#include "builtin.h"
#include "outcome.h"
#include "simulation.h"
#include "view/window.h"

#include <math.h>

enum { FEWEST_AGENTS = 2000, FIRST_TRIAL_AGENTS = 4000, GPU_AGENTS = 100000 };
enum { FEWEST_TRIAL_TICKS = 5, MOST_TRIAL_TICKS = 24, TRIAL_MS = 250 };

// Of real time. The rest is for drawing.
static const double ticking_share = 0.35;
// A scene is composed for its own size, which is kept unless it is this far out.
static const double leeway = 1.25;

typedef struct trial {
    bool is_gpu;
    double smooth_agents; // how many would tick in their share of real time
} trial;

static int time_ticks(simulation *sim, const options *opts, trial *result) {
    TRY(simulation_load(sim, opts));
    TRY(simulation_start(sim, opts, window_gl_loader));
    TRY(simulation_tick(sim)); // which spawns, and may compile
    simulation_forget_times(sim);
    for (int ticks = 0; ticks < MOST_TRIAL_TICKS; ticks++) {
        if (ticks >= FEWEST_TRIAL_TICKS && series_total(&sim->tick_ms) > TRIAL_MS) break;
        TRY(simulation_tick(sim));
    }
    double budget_ms = ticking_share * 1000 / throng_get_world_def(sim->world).tick_rate;
    result->is_gpu = throng_get_stats(sim->world).is_gpu;
    result->smooth_agents = opts->agents * budget_ms / series_whole(&sim->tick_ms).median;
    return EXIT_DONE;
}

static int try_size(const options *opts, double agents, trial *result) {
    const options plain = {.subject = opts->subject,
                           .device = opts->device,
                           .work_group = opts->work_group,
                           .path = opts->path,
                           .agents = (uint32_t)agents};
    simulation sim;
    int code = time_ticks(&sim, &plain, result);
    simulation_close(&sim);
    return code;
}

static int find_own_size(const options *opts, double *agents) {
    simulation sim;
    int code = simulation_load(&sim, &(options){.subject = opts->subject});
    if (code == EXIT_DONE) *agents = throng_scene_agent_count(sim.scene);
    simulation_close(&sim);
    return code;
}

int fit_agents(options *opts) {
    if (opts->agents || opts->setting_count || opts->json || !builtin_scene(opts->subject))
        return EXIT_DONE;
    double own = 0;
    trial result = {0};
    TRY(find_own_size(opts, &own));
    TRY(try_size(opts, fmin(own, FIRST_TRIAL_AGENTS), &result));
    double most = result.is_gpu ? fmax(own, GPU_AGENTS) : own;
    // A GPU takes about as long over a few agents as over many.
    if (result.is_gpu && result.smooth_agents < most) TRY(try_size(opts, most, &result));

    double agents = fmin(fmax(result.smooth_agents, FEWEST_AGENTS), most);
    double unit = pow(10, floor(log10(agents)));
    if (agents * leeway < own || agents > own * leeway)
        opts->agents = (uint32_t)(floor(agents / unit) * unit);
    return EXIT_DONE;
}

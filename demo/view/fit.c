#include "view/fit.h"

#include "builtin.h"
#include "outcome.h"
#include "simulation.h"
#include "view/window.h"

#include <GL/glew.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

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

// An empty file in the cache says that this GPU has run the scene smoothly at its fullest, so that
// later starts need no trials. The path is empty where there is no cache.
static void name_proof(const options *opts, char path[PATH_MAX]) {
    const char *const parts[] = {opts->subject, opts->device, throng_path_name(opts->path),
                                 throng_version(), (const char *)glGetString(GL_RENDERER)};
    uint64_t key = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (parts[i]) key = XXH64(parts[i], strlen(parts[i]), key);
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    bool has_cache = cache && cache[0] == '/';
    *path = '\0';
    if (has_cache || home)
        snprintf(path, PATH_MAX, "%s%s/throng/%016" PRIx64 ".smooth", has_cache ? cache : home,
                 has_cache ? "" : "/.cache", key);
}

static int find_smooth_size(const options *opts, double own, double *agents) {
    char proof[PATH_MAX];
    name_proof(opts, proof);
    *agents = fmax(own, GPU_AGENTS);
    if (access(proof, F_OK) == 0) return EXIT_DONE;
    trial result = {0};
    TRY(try_size(opts, fmin(own, FIRST_TRIAL_AGENTS), &result));
    double most = result.is_gpu ? *agents : own;
    // A GPU takes about as long over a few agents as over many.
    if (result.is_gpu && result.smooth_agents < most) TRY(try_size(opts, most, &result));
    FILE *file = result.is_gpu && result.smooth_agents >= most ? fopen(proof, "w") : NULL;
    if (file) fclose(file);
    *agents = fmin(fmax(result.smooth_agents, FEWEST_AGENTS), most);
    return EXIT_DONE;
}

int fit_agents(options *opts) {
    if (opts->agents || opts->setting_count || opts->json || !builtin_scene(opts->subject))
        return EXIT_DONE;
    double own = 0, agents = 0;
    TRY(find_own_size(opts, &own));
    TRY(find_smooth_size(opts, own, &agents));
    double unit = pow(10, floor(log10(agents)));
    if (agents * leeway < own || agents > own * leeway)
        opts->agents = (uint32_t)(floor(agents / unit) * unit);
    return EXIT_DONE;
}

// Two streams in one corridor. It reports enough for tests/bench to set up the same work.
#include "bench/bench.h"
#include "outcome.h"

static double distance_along(const throng_world *world, const throng_agent_info *agent) {
    bool goes_east = agent->group.index == throng_find_group(world, "eastbound").index;
    return goes_east ? agent->position.x : -agent->position.x;
}

static void add_set_up(cJSON *report, const throng_world *world) {
    throng_world_def def = throng_get_world_def(world);
    throng_species_def person = throng_get_species_def(world, (throng_species){1});
    cJSON_AddNumberToObject(report, "length", def.max.x - def.min.x);
    cJSON_AddNumberToObject(report, "width", def.max.z - def.min.z);
    cJSON_AddNumberToObject(report, "radius", person.radius);
    cJSON_AddNumberToObject(report, "speed", person.speed);
    cJSON_AddNumberToObject(report, "tick_rate", def.tick_rate);
}

int bench_counterflow(bench *run) {
    double before = 0, after = 0;
    TRY(bench_spawn(run));
    TRY(bench_mean(run, distance_along, &before));
    TRY(bench_measure(run));
    TRY(bench_mean(run, distance_along, &after));
    add_set_up(run->report, run->sim.world);
    report_add_figure(run->report, "progress", after - before);
    TRY(bench_add_motion(run));
    return bench_profile(run);
}

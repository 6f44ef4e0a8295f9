#include <inttypes.h>
#include <stdio.h>
#include <throng/throng.h>

int main(void) {
    throng_world *world;
    throng_world_def bounds = throng_default_world_def(); // 100 by 30 by 100 m
    if (throng_world_create(&bounds, &world, NULL) != THRONG_OK) return 1;

    throng_species_def sardine = throng_default_species_def(THRONG_SWIM);
    sardine.name = "sardine";
    throng_command spawn = throng_default_command(THRONG_SPAWN);
    spawn.count = 200;
    spawn.region = (throng_shape){THRONG_SHAPE_SPHERE, .a = {45, 15, 50}, .radius = 4};
    throng_command go = throng_default_command(THRONG_GO);
    go.point = (throng_vec3){55, 15, 50};
    go.within = 6;

    // THRONG_OK is 0, so the chain stops at the first failure.
    uint64_t hash = 0;
    bool failed = throng_add_species(world, &sardine, &spawn.species) ||
                  throng_send(world, &spawn, NULL) || throng_send(world, &go, NULL) ||
                  throng_world_start(world, NULL) || throng_run_ticks(world, 360) ||
                  throng_hash(world, &hash);
    int arrived = 0;
    for (throng_event event; throng_poll_event(world, &event);)
        arrived += event.kind == THRONG_EVENT_ARRIVED;
    if (failed)
        fprintf(stderr, "%s\n", throng_world_message(world));
    else
        printf("%d sardines arrived, hash %016" PRIx64 "\n", arrived, hash);
    throng_world_destroy(world);
    return failed;
}

#include <stdio.h>
#include <throng/throng.h>

int main(void) {
    throng_world *world;
    throng_world_def bounds = throng_default_world_def(); // 100 by 30 by 100 m
    if (throng_world_create(&bounds, &world, NULL) != THRONG_OK) return 1;

    throng_species_def sardine = throng_default_species_def(THRONG_SWIM);
    sardine.name = "sardine";
    throng_command spawn = throng_default_command(THRONG_SPAWN);
    spawn.count = 1000;
    spawn.region = (throng_shape){THRONG_SHAPE_SPHERE, .a = {30, 15, 50}, .radius = 6};
    throng_command go = throng_default_command(THRONG_GO);
    go.point = (throng_vec3){60, 15, 50};
    go.within = 8;

    // THRONG_OK is 0, so each chain stops at the first failure.
    bool failed = throng_add_species(world, &sardine, &spawn.species) ||
                  throng_send(world, &spawn, NULL) || throng_send(world, &go, NULL) ||
                  throng_world_start(world, NULL);
    int arrived = 0;
    for (int frame = 0; frame < 900 && !failed; frame++) {
        failed = throng_begin_frame(world, 1.0 / 60) || throng_collect(world);
        for (throng_event event; throng_poll_event(world, &event);)
            arrived += event.kind == THRONG_EVENT_ARRIVED;
    }
    if (failed) fprintf(stderr, "%s\n", throng_world_message(world));
    printf("%d sardines arrived\n", arrived);
    throng_world_destroy(world);
    return failed;
}

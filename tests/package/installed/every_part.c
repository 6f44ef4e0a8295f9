// Passes one world through each of the libraries, and prints the version and the hash.
#include <inttypes.h>
#include <stdio.h>
#include <throng/render.h>
#include <throng/replay.h>
#include <throng/scene.h>
#include <throng/throng.h>

static throng_error error;

// Runs on from a save of the world.
static bool resume(throng_world *world, uint64_t *hash) {
    throng_world *resumed = NULL;
    throng_source save = throng_default_source("half.save");
    bool failed = throng_save(world, save.path) || throng_load(&save, &resumed, &error) ||
                  throng_world_start(resumed, NULL) || throng_run_ticks(resumed, 5) ||
                  throng_hash(resumed, hash);
    if (failed && resumed) fprintf(stderr, "%s\n", throng_world_message(resumed));
    throng_world_destroy(resumed);
    return !failed;
}

int main(void) {
    throng_scene *scene = NULL;
    throng_scene_def def = throng_default_scene_def();
    def.path = "game/tank.yaml";
    throng_world *world =
        throng_scene_load(&def, &scene, &error) ? NULL : throng_scene_world(scene);
    uint64_t hash = 0;
    bool failed = !world || throng_check_look(world, throng_scene_look(scene), &error) ||
                  throng_world_start(world, NULL) || throng_run_ticks(world, 5) ||
                  !resume(world, &hash);
    if (failed) fprintf(stderr, "%s%s\n", error.message, world ? throng_world_message(world) : "");
    printf("%s %016" PRIx64 "\n", throng_version(), hash);
    throng_scene_destroy(scene);
    return failed;
}

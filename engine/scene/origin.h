// Attaches to a world the scene that it came from, so that a save or a replay keeps its look.
#ifndef THRONG_SCENE_ORIGIN_H
#define THRONG_SCENE_ORIGIN_H

#include "base/host.h"
#include "scene/document.h"
#include "throng/scene.h"

// `def` has the scene's text. `is_file` says that it was read from def->path.
throng_status tg_attach_origin(tg_host *host, throng_world *world, const throng_scene_def *def,
                               bool is_file);
// Fills in all of *def but its hooks, pointing into the world and `settings`. False if it has none.
bool tg_find_origin(const throng_world *world, throng_scene_def *def,
                    const char *settings[TG_MAX_SETTINGS]);
// Where a model is not in its old place, it looks beside the save, and then takes one of the cast.
throng_status tg_find_moved_models(tg_host *host, const throng_world *world, const char *scene_path,
                                   const char *save_path, tg_arena *texts, throng_look *look);

#endif

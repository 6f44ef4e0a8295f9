// A scene's `look` section, which only the renderer uses.
#ifndef THRONG_SCENE_LOOK_H
#define THRONG_SCENE_LOOK_H

#include "scene/arena.h"
#include "scene/loader.h"
#include "throng/look.h"

// Fills all of *look, with defaults if `section` is absent. The world is fully described by now.
// What the look points to is kept in `texts`.
throng_status tg_read_look(const tg_loader *loader, tg_value section, tg_arena *texts,
                           throng_look *look);
void tg_read_species_looks(const tg_loader *loader, tg_value section, tg_arena *texts,
                           throng_look *look);
void tg_read_town_look(const tg_loader *loader, tg_value section, tg_arena *texts,
                       throng_town_look *look);

// Copies a text that must outlive the scene's document.
const char *tg_keep_text(tg_value value, tg_arena *texts, const char *text);
void tg_read_float(tg_value value, double least, double most, float *number);
void tg_read_color(tg_value value, throng_color *color);
void tg_read_field_looks(const tg_loader *loader, tg_value section, throng_look *look);

#endif

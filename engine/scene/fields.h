// The `fields` section, and the names that the rest of a scene knows them by.
#ifndef THRONG_SCENE_FIELDS_H
#define THRONG_SCENE_FIELDS_H

#include "scene/loader.h"
#include "throng/fields.h"

throng_status tg_read_fields(tg_loader *loader, tg_value fields);
// These refuse an unknown name. The second gives null for an absent one.
throng_field tg_require_field(const tg_loader *loader, tg_value place, const char *name);
throng_field tg_read_field_name(const tg_loader *loader, tg_value name);

#endif

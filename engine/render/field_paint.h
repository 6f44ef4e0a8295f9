// What covers the ground, and the fields that are laid on it.
#ifndef THRONG_RENDER_FIELD_PAINT_H
#define THRONG_RENDER_FIELD_PAINT_H

#include "render/sight.h"

enum { TG_FIELD_DEFINES_BYTES = 512 };

typedef struct tg_field_paint {
    uint32_t count;
    throng_field fields[THRONG_MAX_DRAWN_FIELDS]; // from the lowest up
    vec3s cover_color;                            // on the whole, for the light that it throws up
    char defines[TG_FIELD_DEFINES_BYTES];         // for the ground's shaders
} tg_field_paint;

// The look must have passed its checks.
void tg_plan_field_paint(const tg_stage *stage, tg_field_paint *paint);
// Binds the fields' textures, and sets the uniforms of the program in use.
void tg_use_field_paint(const tg_stage *stage, const tg_field_paint *paint, const tg_sight *sight,
                        GLuint program);

#endif

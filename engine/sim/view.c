// Tells a renderer where the agents are, and how a vertex is laid out.
#include "sim/world.h"

enum {
    GL_BYTE = 0x1400,
    GL_UNSIGNED_BYTE,
    GL_SHORT,
    GL_UNSIGNED_SHORT,
    GL_INT,
    GL_UNSIGNED_INT,
    GL_INT_2_10_10_10_REV = 0x8D9F
};

_Static_assert((int)TG_STATE_GONE == THRONG_STATE_GONE && (int)TG_CLIP_SPRINT == THRONG_CLIP_SPRINT,
               "vertices hold the API's values");

#define ATTRIBUTE(field, components, type, normalized)                                             \
    { components, type, normalized, sizeof(tg_vertex), offsetof(tg_vertex, field) }

throng_attribute throng_get_attribute(const throng_world *world, throng_attribute_name name) {
    static const throng_attribute attributes[] = {
        [THRONG_ATTRIBUTE_POSITION] = ATTRIBUTE(position, 3, GL_INT, false),
        [THRONG_ATTRIBUTE_ID] = ATTRIBUTE(id, 1, GL_UNSIGNED_INT, false),
        [THRONG_ATTRIBUTE_STEP] = ATTRIBUTE(step, 3, GL_SHORT, false),
        [THRONG_ATTRIBUTE_PHASE] = ATTRIBUTE(phase, 1, GL_UNSIGNED_SHORT, true),
        [THRONG_ATTRIBUTE_HEADING] = ATTRIBUTE(heading, 4, GL_INT_2_10_10_10_REV, true),
        [THRONG_ATTRIBUTE_SPECIES] = ATTRIBUTE(species, 1, GL_UNSIGNED_BYTE, false),
        [THRONG_ATTRIBUTE_STATE] = ATTRIBUTE(state, 1, GL_UNSIGNED_BYTE, false),
        [THRONG_ATTRIBUTE_CLIP] = ATTRIBUTE(clip, 1, GL_UNSIGNED_BYTE, false),
        [THRONG_ATTRIBUTE_BANK] = ATTRIBUTE(bank, 1, GL_BYTE, true),
    };
    return world && (unsigned)name < TG_COUNT(attributes) ? attributes[name]
                                                          : (throng_attribute){0};
}

throng_view throng_get_view(const throng_world *world) {
    if (!world || !tg_has_started(world)) return (throng_view){0};
    return (throng_view){
        .gl_buffer = tg_drawable_gl_name(world->device.drawables[TG_BUFFER_vertices]),
        .count = world->step.report.slots,
        .origin = world->space.min,
        .position_unit = world->space.unit,
        .step_unit = world->space.unit / world->rules.steps_per_unit,
        .blend = world->step.backlog,
        .tick = world->step.ticks_run,
        .vertices = tg_drawable_on_host(world->device.drawables[TG_BUFFER_vertices])};
}

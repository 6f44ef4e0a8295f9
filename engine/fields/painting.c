// Keeps the fields' textures, and the heights that they lift, up to date for GL.
#include "fields/lifting.h"
#include "fields/phases.h"
#include "sim/tick.h"
#include "sim/world.h"

enum { PICTURE_ARGUMENT = TG_BUFFER_COUNT + 2 };

static bool needs_paint(const tg_field_entry *entry) {
    return entry->texture && entry->is_unpainted;
}

throng_status tg_queue_field_painting(throng_world *world) {
    for (uint32_t i = 0; i < world->fields.count; i++) {
        tg_field_entry *entry = world->fields.entries + i;
        if (!needs_paint(entry)) continue;
        TG_TRY(tg_kernel_set_memory(world->device.kernels[TG_KERNEL_paint_field], PICTURE_ARGUMENT,
                                    tg_drawable_memory(entry->texture)));
        TG_TRY(tg_launch_with(world, TG_KERNEL_paint_field, tg_cells_in(entry), i,
                              world->step.open ? THRONG_PHASE_FIELDS : TG_UNTIMED));
        entry->is_unpainted = false;
        entry->is_unpublished = true;
    }
    return THRONG_OK;
}

// A world that has just started, or been given a stored state, has had no step to paint it.
static throng_status catch_up(throng_world *world) {
    tg_fields *fields = &world->fields;
    bool is_replaced = fields->era != world->era, is_behind = false;
    fields->era = world->era;
    fields->are_heights_unpublished |= is_replaced && tg_lifted_samples(world);
    for (uint32_t i = 0; i < fields->count; i++) {
        fields->entries[i].is_unpainted |= is_replaced;
        is_behind |= needs_paint(fields->entries + i);
    }
    if (!is_behind) return THRONG_OK;
    TG_TRY(tg_interop_acquire(world->device.interop));
    return tg_device_release_after(&world->device, tg_queue_field_painting(world));
}

throng_status tg_send_fields_ahead(throng_world *world) {
    const tg_fields *fields = &world->fields;
    for (const tg_field_entry *entry = fields->entries; entry < fields->entries + fields->count;
         entry++)
        if (entry->is_unpublished)
            TG_TRY(
                tg_interop_send_ahead(entry->texture, (size_t)tg_cells_in(entry) * TG_PIXEL_BYTES));
    if (!fields->are_heights_unpublished) return THRONG_OK;
    return tg_interop_send_ahead(world->device.drawables[TG_BUFFER_heights],
                                 tg_lifted_samples(world) * sizeof(int32_t));
}

throng_status tg_publish_fields(throng_world *world) {
    tg_fields *fields = &world->fields;
    TG_TRY(catch_up(world));
    for (tg_field_entry *entry = fields->entries; entry < fields->entries + fields->count;
         entry++) {
        if (entry->is_unpublished) TG_TRY(tg_interop_publish_texture(entry->texture));
        entry->revision += entry->is_unpublished;
        entry->is_unpublished = false;
    }
    if (!fields->are_heights_unpublished) return THRONG_OK;
    fields->are_heights_unpublished = false;
    fields->terrain_revision++;
    return tg_interop_publish_buffer(world->device.drawables[TG_BUFFER_heights],
                                     tg_lifted_samples(world) * sizeof(int32_t));
}

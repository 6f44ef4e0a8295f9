// The fields' part of a tick.
#include "fields/lifting.h"
#include "fields/phases.h"
#include "sim/tick.h"
#include "sim/world.h"

enum { CELLS_PER_HASHING_LANE = 32 };

static throng_status launch(throng_world *world, tg_kernel_id kernel, uint32_t field,
                            uint32_t passes_to_come) {
    return tg_launch_with(world, kernel, tg_cells_in(world->fields.entries + field),
                          field | passes_to_come << TG_FIELD_PASS_SHIFT, THRONG_PHASE_FIELDS);
}

static throng_status chart_walls(throng_world *world) {
    tg_fields *fields = &world->fields;
    if (fields->are_walls_charted || !world->device.structure.has_walkers) return THRONG_OK;
    for (uint32_t i = 0; i < fields->count; i++)
        if (fields->entries[i].passes) TG_TRY(launch(world, TG_KERNEL_chart_field, i, 0));
    fields->are_walls_charted = true;
    return THRONG_OK;
}

static throng_status update(throng_world *world, uint32_t field) {
    tg_field_entry *entry = world->fields.entries + field;
    entry->is_unpainted = true;
    if (entry->passes) TG_TRY(chart_walls(world));
    TG_TRY(launch(world, TG_KERNEL_settle_field, field, entry->passes));
    for (uint32_t to_come = entry->passes; to_come-- > 0;)
        TG_TRY(launch(world, TG_KERNEL_spread_field, field, to_come));
    return THRONG_OK;
}

throng_status tg_queue_fields(throng_world *world) {
    bool lifts = false;
    for (uint32_t i = 0; i < world->fields.count; i++) {
        const tg_field_entry *entry = world->fields.entries + i;
        // Fields with one period take turns, so that no tick has them all.
        if ((world->step.next_tick + 1 + i) % entry->period || !entry->is_alive) continue;
        TG_TRY(update(world, i));
        lifts |= entry->def.lifts_ground != 0;
    }
    return lifts ? tg_queue_lifting(world, THRONG_PHASE_FIELDS) : THRONG_OK;
}

throng_status tg_queue_field_hash(throng_world *world, bool is_in_tick, int timer) {
    if (!world->fields.count) return THRONG_OK;
    return tg_launch_with(world, TG_KERNEL_hash_fields,
                          world->fields.cell_count / CELLS_PER_HASHING_LANE + 1,
                          (uint32_t)tg_lifted_samples(world) << 1 | is_in_tick, timer);
}

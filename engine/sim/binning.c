#include "sim/binning.h"

#include "sim/rules.h"
#include "sim/tick.h"
#include "sim/world.h"

enum {
    FEW_QUADS = 16, // each lane of one work-group gets through these in less than a launch takes
    MANY_BLOCKS = 8192
};

bool tg_counts_ahead(const tg_structure *structure) {
    return !structure->has_walkers && !structure->has_behaviour;
}

void tg_outdate_counts(throng_world *world) {
    if (world->step.counts != TG_UNCOUNTED) world->step.counts = TG_MISCOUNTED;
}

bool tg_amends_counts(throng_world *world, const tg_due *commands) {
    tg_count_state *state = &world->step.counts;
    for (size_t i = 0; i < commands->count; i++) {
        throng_command_kind kind = commands->commands[i].command.kind;
        if (kind == THRONG_TUNE) tg_outdate_counts(world); // the grids may change
        if ((kind == THRONG_SPAWN || kind == THRONG_REMOVE) && *state == TG_SUMMED_AHEAD)
            *state = TG_COUNTED_AHEAD;
    }
    return *state == TG_COUNTED_AHEAD;
}

static throng_status clear_counts(throng_world *world) {
    const tg_sim_device *device = &world->device;
    bool are_clear = world->step.counts == TG_UNCOUNTED;
    world->step.counts = TG_UNCOUNTED;
    if (are_clear) return THRONG_OK;
    return tg_buffer_fill(device->buffers[TG_BUFFER_cell_counts], 0,
                          device->buffer_bytes[TG_BUFFER_cell_counts], 0);
}

static throng_status queue_counts(throng_world *world, int timer) {
    TG_TRY(clear_counts(world));
    return tg_launch(world, TG_KERNEL_count_cells, world->step.most_slots, timer);
}

static throng_status queue_starts(throng_world *world, int timer) {
    size_t quads = tg_padded_cell_count(world) / TG_CELLS_PER_QUAD;
    uint32_t lanes = world->device.group_size, each = (uint32_t)(quads / lanes);
    if (each <= FEW_QUADS) return tg_launch_with(world, TG_KERNEL_find_starts, lanes, each, timer);
    // Each block adds up the sums of all those before it, so there must not be very many.
    each = each > MANY_BLOCKS ? TG_CELLS_PER_LANE / TG_CELLS_PER_QUAD : 1;
    TG_TRY(tg_launch_with(world, TG_KERNEL_sum_blocks, quads / each, each, timer));
    return tg_launch_with(world, TG_KERNEL_find_starts, quads / each, each, timer);
}

throng_status tg_queue_starts_ahead(throng_world *world) {
    // A profile has room only for what ends before the report.
    if (world->step.counts != TG_COUNTED_AHEAD || world->device.is_profiled) return THRONG_OK;
    world->step.counts = TG_SUMMED_AHEAD;
    return queue_starts(world, TG_UNTIMED);
}

throng_status tg_queue_binning(throng_world *world, int timer) {
    tg_count_state state = world->step.counts;
    if (state == TG_UNCOUNTED || state == TG_MISCOUNTED) TG_TRY(queue_counts(world, timer));
    world->step.counts = TG_UNCOUNTED;
    if (state != TG_SUMMED_AHEAD) TG_TRY(queue_starts(world, timer));
    return tg_launch(world, TG_KERNEL_sort_agents, world->step.most_slots, timer);
}

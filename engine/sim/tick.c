// The whole simulation. Each phase's kernels are in the file of its name in sim_kernels.
#include "sim/tick.h"

#include "fields/phases.h"
#include "particles/phase.h"
#include "sim/batch.h"
#include "sim/routes.h"
#include "sim/rules.h"
#include "sim/world.h"
#include "town/phases.h"

throng_status tg_launch_with(throng_world *world, tg_kernel_id kernel, size_t items, uint32_t extra,
                             int timer) {
    return tg_device_launch(&world->device, kernel, items, world->step.next_tick, extra, timer);
}

throng_status tg_launch(throng_world *world, tg_kernel_id kernel, size_t items, int timer) {
    return tg_launch_with(world, kernel, items, 0, timer);
}

static void allow_for_more(throng_world *world, uint32_t agents) {
    uint32_t *slots = &world->step.most_slots, room = world->def.capacity - *slots;
    *slots += agents < room ? agents : room;
}

static throng_status queue_commands(throng_world *world, tg_due *commands) {
    const int timer = THRONG_PHASE_COMMANDS;
    uint32_t *slots = &world->step.most_slots;
    tg_batch batch;
    TG_TRY(tg_queue_field_commands(world, commands));
    TG_TRY(tg_queue_alarms(world, commands));
    TG_TRY(tg_upload_batch(world, commands, &batch));
    if (batch.command_count == 0) return THRONG_OK;
    bool counts = tg_amends_counts(world, commands);
    if (batch.order_count) {
        TG_TRY(tg_launch(world, TG_KERNEL_mark_orders, *slots, timer));
        TG_TRY(tg_launch(world, TG_KERNEL_place_orders, 1, timer));
        world->step.plans_routes = true;
    }
    TG_TRY(tg_launch_with(world, TG_KERNEL_obey_commands, *slots, counts, timer));
    TG_TRY(tg_launch_with(world, TG_KERNEL_spawn, batch.spawn_count, counts, timer));
    allow_for_more(world, batch.spawn_count);
    return tg_launch(world, TG_KERNEL_end_commands, batch.command_count, timer);
}

static throng_status queue_behaviours(throng_world *world, size_t slots) {
    TG_TRY(tg_launch(world, TG_KERNEL_think, slots, THRONG_PHASE_THINK));
    TG_TRY(tg_launch(world, TG_KERNEL_act, slots, THRONG_PHASE_ACT));
    if (!world->behaviours.takes_from_fields) return THRONG_OK;
    return tg_launch(world, TG_KERNEL_end_acts, slots, THRONG_PHASE_ACT);
}

static throng_status queue_flocks(throng_world *world, size_t slots) {
    if (tg_counts_ahead(&world->device.structure)) world->step.counts = TG_COUNTED_AHEAD;
    return tg_launch(world, TG_KERNEL_flock, slots, THRONG_PHASE_FLOCK);
}

static throng_status queue_walkers(throng_world *world, size_t slots) {
    if (world->device.structure.has_rooms)
        return tg_launch(world, TG_KERNEL_dwell, slots, THRONG_PHASE_WALK);
    TG_TRY(tg_launch(world, TG_KERNEL_walk, slots, THRONG_PHASE_WALK));
    return world->step.plans_routes ? tg_queue_routes(world) : THRONG_OK;
}

static throng_status queue_births(throng_world *world) {
    allow_for_more(world, TG_NURSERY_SEATS);
    return tg_launch(world, TG_KERNEL_give_birth, 1, THRONG_PHASE_ACT);
}

throng_status tg_queue_tick(throng_world *world, tg_due *commands) {
    const tg_step *step = &world->step;
    const tg_structure *structure = &world->device.structure;
    if (commands) TG_TRY(queue_commands(world, commands));
    TG_TRY(tg_queue_fixture_changes(world));
    size_t slots = step->most_slots;
    if (step->tracks_leaders)
        TG_TRY(tg_launch(world, TG_KERNEL_track_leaders, slots, THRONG_PHASE_COMMANDS));
    TG_TRY(tg_queue_binning(world, THRONG_PHASE_BIN));
    if (structure->has_behaviour) TG_TRY(queue_behaviours(world, slots));
    if (structure->has_residents) TG_TRY(tg_queue_days(world, slots));
    if (structure->has_flocks) TG_TRY(queue_flocks(world, slots));
    if (structure->has_walkers) TG_TRY(queue_walkers(world, slots));
    if (world->fixtures.counts[THRONG_ZONE] || world->fixtures.counts[THRONG_MOVER])
        TG_TRY(tg_launch(world, TG_KERNEL_meet_fixtures, slots, THRONG_PHASE_FIXTURES));
    if (world->behaviours.gives_birth) TG_TRY(queue_births(world));
    TG_TRY(tg_queue_fields(world));
    TG_TRY(tg_queue_particles(world, commands));
    TG_TRY(tg_launch(world, TG_KERNEL_end_tick, 1, THRONG_PHASE_EVENTS));
    return step->is_hashed ? tg_queue_hash(world) : THRONG_OK;
}

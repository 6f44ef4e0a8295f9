#include "town/phases.h"

#include "sim/tick.h"
#include "sim/world.h"
#include "sim_kernels/town_layout.h"
#include "town/atlas.h"

#include <math.h>

enum { GROUPS_PER_COMPUTE_UNIT = 4 };

throng_status tg_start_town(throng_world *world) {
    const tg_town *town = &world->town;
    if (!tg_has_residents(town)) return THRONG_OK;
    TG_TRY(tg_upload_atlas(world));
    size_t word = sizeof(uint32_t);
    const size_t bytes[TG_BUFFER_COUNT] = {
        [TG_BUFFER_residents] = world->def.capacity * sizeof(tg_resident),
        [TG_BUFFER_sorted_residents] = world->def.capacity * sizeof(tg_resident),
        [TG_BUFFER_holders] = town->spot_count * word,
        [TG_BUFFER_bids] = town->spot_count * word,
        [TG_BUFFER_alarms] = town->lot_count * word,
        [TG_BUFFER_labels] = town->label_words * word,
        [TG_BUFFER_stale_nodes] = (1 + 2 * (size_t)town->node_count) * word,
    };
    TG_TRY(tg_device_reserve_each(&world->device, bytes));
    if (!town->room_count) return THRONG_OK;
    return tg_device_share(&world->device, TG_BUFFER_lights, town->room_count * word);
}

static throng_status queue_fields(throng_world *world, bool are_all_stale, int timer) {
    tg_sim_device *device = &world->device;
    size_t groups =
        (size_t)tg_compute_describe(device->compute)->compute_units * GROUPS_PER_COMPUTE_UNIT;
    TG_TRY(tg_buffer_fill(device->buffers[TG_BUFFER_stale_nodes], 0, sizeof(uint32_t), 0));
    TG_TRY(tg_launch_with(world, TG_KERNEL_chart_small_fields, world->town.node_count,
                          are_all_stale, timer));
    return tg_launch(world, TG_KERNEL_chart_large_fields, groups * device->group_size, timer);
}

throng_status tg_chart_town(throng_world *world) {
    return world->town.room_count ? queue_fields(world, true, TG_UNTIMED) : THRONG_OK;
}

throng_status tg_queue_shut_doors(throng_world *world, size_t edit_count, int timer) {
    if (!world->town.room_count) return THRONG_OK;
    const tg_fixture_list *fixtures = &world->fixtures;
    tg_shut_door *doors =
        tg_device_stage(&world->device, (fixtures->counts[THRONG_DOOR] + 1) * sizeof *doors);
    if (!doors) return THRONG_OUT_OF_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < fixtures->count; i++) {
        const tg_fixture_entry *entry = fixtures->entries + i;
        if (entry->def.kind != THRONG_DOOR || entry->sent.shape.kind == THRONG_SHAPE_NONE) continue;
        throng_vec3 least, most;
        tg_shape_bounds(&entry->sent.shape, &least, &most);
        doors[count++] = (tg_shut_door){tg_to_position(&world->space, least),
                                        tg_to_position(&world->space, most)};
    }
    world->town.door_stamp = (uint32_t)tg_hash_bytes(doors, count * sizeof *doors, 0);
    doors[count++].least.x = 1; // an empty box ends the list
    TG_TRY(tg_device_upload(&world->device, TG_BUFFER_shut_doors, doors, count * sizeof *doors));
    TG_TRY(tg_launch_with(world, TG_KERNEL_shut_doorways, world->town.room_count,
                          (uint32_t)edit_count, timer));
    return queue_fields(world, false, timer);
}

throng_status tg_queue_alarms(throng_world *world, const tg_due *commands) {
    for (size_t i = 0; i < commands->count; i++) {
        const throng_command *alarm = &commands->commands[i].command;
        if (alarm->kind != THRONG_ALARM) continue;
        uint64_t end = commands->tick + (uint64_t)ceil(alarm->seconds * world->def.tick_rate);
        TG_TRY(tg_buffer_fill(world->device.buffers[TG_BUFFER_alarms],
                              (alarm->building.id - 1) * sizeof(uint32_t), sizeof(uint32_t),
                              end < UINT32_MAX ? (uint32_t)end : UINT32_MAX));
    }
    return THRONG_OK;
}

throng_status tg_queue_days(throng_world *world, size_t slots) {
    TG_TRY(tg_launch(world, TG_KERNEL_wish_for_spots, slots, THRONG_PHASE_PLACES));
    return tg_launch_with(world, TG_KERNEL_plan_moves, slots, world->town.door_stamp,
                          THRONG_PHASE_PLACES);
}

throng_status tg_publish_lights(throng_world *world, tg_sender *send) {
    tg_drawable *buffer = world->device.drawables[TG_BUFFER_lights];
    return buffer ? send(buffer, world->town.room_count * sizeof(uint32_t)) : THRONG_OK;
}

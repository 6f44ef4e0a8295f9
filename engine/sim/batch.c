#include "sim/batch.h"

#include "base/sort.h"
#include "fields/phases.h"
#include "particles/phase.h"
#include "sim/rules.h"
#include "sim/translate.h"
#include "sim/world.h"

#include <string.h>

enum { MOST_KEYS_PER_COMMAND = 2 };

typedef struct packer {
    const throng_world *world;
    uint64_t tick;
    tg_batch header;
    tg_command *commands;
    uint64_t *keys;
    size_t point_count;
} packer;

// A spawn outlives its group, because its agents' ids have been given out.
static bool is_for_device(const packer *p, const throng_command *command) {
    if (command->tuning || tg_is_for_fixture(command) || tg_is_for_field(command) ||
        tg_is_for_emitter(command) || command->kind == THRONG_ALARM)
        return false;
    return command->kind == THRONG_SPAWN || !command->group.index ||
           tg_group_lasts_until(&p->world->groups, command->group, p->tick);
}

static void add_key(packer *p, uint32_t list, uint32_t value) {
    p->keys[p->header.key_count++] = TG_KEY(list, value, p->header.command_count);
}

static void pack_spawn(packer *p, const throng_command *given, tg_command *spawn) {
    uint32_t room = p->world->def.capacity - p->header.spawn_count;
    uint32_t count = given->count < room ? given->count : room;
    if (count) add_key(p, TG_LIST_SPAWNS, p->header.spawn_count);
    p->header.spawn_count += count;
    spawn->first_point = given->at ? (uint32_t)p->point_count : TG_NONE;
    if (given->at) p->point_count += given->count;
}

static void pack_command(packer *p, const tg_pending *pending) {
    tg_command command = tg_translate(p->world, pending);
    if (command.kind == TG_DO_GO || command.kind == TG_DO_FLEE)
        add_key(p, TG_LIST_ORDERS, p->header.order_count++);
    if (command.kind == TG_DO_SPAWN)
        pack_spawn(p, &pending->command, &command);
    else if (command.agent)
        add_key(p, TG_LIST_AGENTS, command.agent);
    else
        add_key(p, TG_LIST_GROUPS, command.group);
    p->commands[p->header.command_count++] = command;
}

// Fixtures and tunings change on the host, before any of the tick's other commands apply.
static throng_status apply_on_host(throng_world *world, const tg_due *due, packer *p) {
    bool tuned = false;
    for (size_t i = 0; i < due->count; i++) {
        const throng_command *command = &due->commands[i].command;
        if (tg_is_for_fixture(command))
            tg_change_fixture(&world->fixtures, command->fixture, command->kind == THRONG_PLACE,
                              &command->region);
        if (command->kind == THRONG_FOLLOW) world->step.tracks_leaders = true;
        if (!command->tuning) continue;
        pack_command(p, due->commands + i);
        world->roster.defs[command->species.id - 1] = *command->tuning;
        tuned = true;
    }
    return tuned ? tg_upload_rules(world) : THRONG_OK;
}

throng_status tg_upload_batch(throng_world *world, tg_due *due, tg_batch *batch) {
    packer p = {.world = world, .tick = due->tick};
    size_t count = 0, points = 0;
    for (size_t i = 0; i < due->count; i++) {
        const throng_command *command = &due->commands[i].command;
        count += is_for_device(&p, command) || command->tuning;
        if (command->at) points += command->count;
    }
    char *start =
        tg_device_stage(&world->device, sizeof *batch + count * sizeof(tg_command) +
                                            (count * MOST_KEYS_PER_COMMAND + 1) * sizeof *p.keys +
                                            points * sizeof(tg_int3));
    if (!start) return THRONG_OUT_OF_MEMORY;
    p.commands = (tg_command *)(start + sizeof *batch);
    p.keys = (uint64_t *)(p.commands + count);

    TG_TRY(apply_on_host(world, due, &p));
    for (size_t i = 0; i < due->count; i++)
        if (is_for_device(&p, &due->commands[i].command)) pack_command(&p, due->commands + i);
    add_key(&p, TG_LIST_END, 0);
    tg_sort_keys(p.keys, p.header.key_count);
    tg_int3 *end = (tg_int3 *)(p.keys + p.header.key_count);
    for (size_t i = 0; i < due->count; i++) {
        const throng_command *command = &due->commands[i].command;
        for (uint32_t point = 0; command->at && point < command->count; point++)
            *end++ = tg_to_position(&world->space, command->at[point]);
    }
    memcpy(start, &p.header, sizeof *batch);
    *batch = p.header;
    due->orders = batch->order_count;
    if (count == 0) return THRONG_OK;
    return tg_device_upload(&world->device, TG_BUFFER_batch, start, (size_t)((char *)end - start));
}

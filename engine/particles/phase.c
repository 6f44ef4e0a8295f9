#include "particles/phase.h"

#include "base/checks.h"
#include "particles/rules.h"
#include "sim/tick.h"
#include "sim/world.h"

#include <math.h>

enum { GPU_LANES_PER_UNIT = 1024, CPU_LANES_PER_UNIT = 128, HASHED_PER_LANE = 8 };

bool tg_is_for_emitter(const throng_command *command) {
    return command->kind == THRONG_BURST || command->kind == THRONG_SET_RATE;
}

static throng_shape region_of_burst(const throng_command *burst) {
    if (burst->region.kind != THRONG_SHAPE_NONE) return burst->region;
    return (throng_shape){THRONG_SHAPE_BOX, burst->point, burst->point, 0};
}

throng_status tg_check_emitter_command(throng_world *world, const throng_command *command) {
    tg_host *host = &world->host;
    TG_TRY(tg_check_emitter(world, command->emitter));
    if (command->kind == THRONG_SET_RATE)
        return tg_check_range(host, "rate", command->rate, 0, TG_MOST_PARTICLE_RATE);
    TG_TRY(tg_check_range(host, "count", command->count, 0, THRONG_MAX_PARTICLES));
    TG_TRY(tg_check_particle_velocity(host, command->velocity));
    TG_TRY(tg_check_particle_region(world, &command->region));
    throng_vec3 at = command->point;
    if (command->region.kind != THRONG_SHAPE_NONE || tg_space_holds(&world->space, at))
        return THRONG_OK;
    return TG_FAIL(host, THRONG_INVALID_ARGUMENT,
                   "point: (%g, %g, %g) is outside the world's bounds", at.x, at.y, at.z);
}

static throng_status set_rate(throng_world *world, const throng_command *command) {
    uint64_t *rate = tg_device_stage(&world->device, sizeof *rate);
    if (!rate) return THRONG_OUT_OF_MEMORY;
    *rate = tg_pool_rate(world, command->rate);
    size_t offset = (command->emitter.id - 1) * sizeof(tg_pool) + offsetof(tg_pool, rate);
    return tg_buffer_write(world->device.buffers[TG_BUFFER_pools], offset, sizeof *rate, rate);
}

// Lists one emitter's bursts after those of the emitters before it.
static void list_bursts(const throng_world *world, const tg_due *due, uint32_t emitter,
                        tg_bursts *header) {
    tg_burst *bursts = (tg_burst *)(header + 1);
    uint32_t end = header->starts[emitter], capacity = world->emitters.defs[emitter].capacity;
    uint32_t *wanted = header->wanted + emitter;
    for (size_t i = 0; i < due->count && *wanted < capacity; i++) {
        const throng_command *command = &due->commands[i].command;
        if (command->kind != THRONG_BURST || command->emitter.id != emitter + 1) continue;
        throng_shape region = region_of_burst(command);
        throng_vec3 v = command->velocity;
        bursts[end++] = (tg_burst){
            tg_to_shape(&world->space, &region, 0), {(float)v.x, (float)v.y, (float)v.z}, *wanted};
        *wanted += command->count < capacity - *wanted ? command->count : capacity - *wanted;
    }
    header->starts[emitter + 1] = end;
}

static throng_status send_commands(throng_world *world, const tg_due *due, bool *has_bursts) {
    size_t count = 0;
    for (size_t i = 0; i < due->count; i++) {
        const throng_command *command = &due->commands[i].command;
        if (command->kind == THRONG_SET_RATE) TG_TRY(set_rate(world, command));
        count += command->kind == THRONG_BURST;
    }
    *has_bursts = count != 0;
    if (count == 0) return THRONG_OK;
    size_t bytes = sizeof(tg_bursts) + count * sizeof(tg_burst);
    tg_bursts *header = tg_device_stage(&world->device, bytes);
    if (!header) return THRONG_OUT_OF_MEMORY;
    for (uint32_t emitter = 0; emitter < world->emitters.count; emitter++)
        list_bursts(world, due, emitter, header);
    return tg_device_upload(&world->device, TG_BUFFER_bursts, header, bytes);
}

// The kernels stride over whatever there is, so any number of lanes gives the same result. This
// many keep the device busy.
static size_t lanes_for(const throng_world *world, size_t items) {
    const tg_compute_info *info = tg_compute_describe(world->device.compute);
    double busy = info->compute_units * (info->is_gpu ? GPU_LANES_PER_UNIT : CPU_LANES_PER_UNIT);
    return (size_t)fmin(fmax((double)items, busy), world->emitters.firsts[world->emitters.count]);
}

static size_t most_used(const throng_world *world) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < world->emitters.count; i++)
        if (world->step.report.pools[i].used > most) most = world->step.report.pools[i].used;
    return most;
}

throng_status tg_queue_particles(throng_world *world, const tg_due *commands) {
    const int timer = THRONG_PHASE_PARTICLES;
    if (world->emitters.count == 0) return THRONG_OK;
    bool has_bursts = false;
    if (commands) TG_TRY(send_commands(world, commands, &has_bursts));
    TG_TRY(tg_launch(world, TG_KERNEL_move_particles, lanes_for(world, most_used(world)), timer));
    TG_TRY(tg_launch_with(world, TG_KERNEL_bear_particles, lanes_for(world, 0), has_bursts, timer));
    return tg_launch(world, TG_KERNEL_end_particles, world->emitters.count, timer);
}

throng_status tg_queue_particle_hash(throng_world *world, bool is_in_tick, int timer) {
    if (world->emitters.count == 0) return THRONG_OK;
    size_t lanes = lanes_for(world, most_used(world) / HASHED_PER_LANE);
    return tg_launch_with(world, TG_KERNEL_hash_particles, lanes, is_in_tick, timer);
}

throng_status tg_publish_particles(throng_world *world, tg_sender *send) {
    size_t end = 0;
    for (uint32_t i = 0; i < world->emitters.count; i++)
        if (world->step.report.pools[i].used)
            end = world->emitters.firsts[i] + world->step.report.pools[i].used;
    if (end == 0) return THRONG_OK;
    return send(world->device.drawables[TG_BUFFER_particles], end * sizeof(tg_particle));
}

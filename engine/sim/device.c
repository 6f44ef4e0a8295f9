#include "sim/device.h"

#include "sim/programs.h"
#include "sim/tuning.h"

enum { QUAD_BYTES = 16 };

struct tg_staged {
    tg_staged *next;
    max_align_t data[];
};

#define BUFFER_NAME(type, name) #name,
static const char *const buffer_names[] = {TG_BUFFERS(BUFFER_NAME, BUFFER_NAME)};
#define YES(type, name) true,
#define NO(type, name) false,
static const bool is_further[] = {TG_BUFFERS(NO, YES)};

// NVIDIA's driver spends time on each buffer of each launch, so the small kernels
// that run every tick get null for those that they do not use. Other kernels get them all.
#define B(name) .has[TG_BUFFER_##name] = true
#define ONLY(...)                                                                                  \
    { true, __VA_ARGS__ }
static const struct {
    bool is_listed, has[TG_BUFFER_COUNT];
} uses[TG_KERNEL_COUNT] = {
    [TG_KERNEL_mark_orders] = ONLY(B(vertices), B(minds), B(report), B(orders_in_use)),
    [TG_KERNEL_place_orders] = ONLY(B(orders_in_use), B(orders), B(leader_chains), B(batch),
                                    B(rules), B(counts), B(report), B(planner)),
    [TG_KERNEL_obey_commands] =
        ONLY(B(vertices), B(minds), B(walkers), B(lives), B(residents), B(rules), B(script),
             B(atlas), B(holders), B(batch), B(orders), B(ranks), B(cell_counts), B(report),
             B(counts), B(raised_events)),
    [TG_KERNEL_end_commands] = ONLY(B(batch), B(rules), B(report), B(counts), B(raised_events)),
    [TG_KERNEL_track_leaders] = ONLY(B(vertices), B(report), B(leader_chains), B(orders)),
    [TG_KERNEL_plan_routes] =
        ONLY(B(planner), B(rules), B(routes), B(route_table), B(route_requests), B(orders),
             B(fixtures), B(counts), B(report), B(tiles), B(tile_queues)),
    [TG_KERNEL_cross_links] = ONLY(B(planner), B(rules), B(links), B(link_values), B(distances),
                                   B(tiles), B(tile_queues)),
    [TG_KERNEL_count_cells] =
        ONLY(B(vertices), B(report), B(rules), B(ranks), B(cell_counts), B(lives), B(minds)),
    [TG_KERNEL_sum_blocks] = ONLY(B(cell_counts), B(block_sums)),
    [TG_KERNEL_find_starts] = ONLY(B(cell_counts), B(block_sums), B(cell_starts), B(samples)),
    [TG_KERNEL_sort_agents] =
        ONLY(B(vertices), B(minds), B(walkers), B(report), B(rules), B(cell_counts), B(ranks),
             B(cell_starts), B(samples), B(sightings), B(blurs), B(sorted_places), B(sorted_poses),
             B(sorted_minds), B(sorted_walkers), B(lives), B(origins), B(sighted), B(attackers)),
    [TG_KERNEL_flock] =
        ONLY(B(vertices), B(minds), B(walkers), B(report), B(rules), B(pairs), B(orders),
             B(heights), B(solids), B(solid_lists), B(fixtures), B(counts), B(raised_events),
             B(ranks), B(cell_counts), B(cell_starts), B(samples), B(sightings), B(blurs),
             B(sorted_places), B(sorted_poses), B(sorted_minds), B(intents)),
    [TG_KERNEL_end_acts] =
        ONLY(B(rules), B(cell_starts), B(script), B(plans), B(field_rules), B(field_planes)),
    [TG_KERNEL_end_tick] = ONLY(B(report), B(rules), B(counts), B(raised_events), B(kept_events),
                                B(claims), B(planner), B(cell_starts)),
    [TG_KERNEL_hash_state] =
        ONLY(B(wood), B(foliage), B(lives), B(vertices), B(minds), B(walkers), B(orders), B(report),
             B(rules), B(routes), B(planner), B(tallies), B(residents), B(atlas), B(alarms)),
    [TG_KERNEL_sweep_agents] = ONLY(B(lives), B(vertices), B(minds), B(report), B(rules),
                                    B(questions), B(findings), B(sieves), B(residents)),
    [TG_KERNEL_settle_queries] = ONLY(B(lives), B(vertices), B(minds), B(questions), B(findings),
                                      B(sieves), B(rules), B(residents)),
    [TG_KERNEL_move_particles] =
        ONLY(B(particles), B(particle_holes), B(pools), B(particle_rules), B(particle_walls),
             B(rules), B(heights), B(solids), B(solid_lists), B(door_marks)),
    [TG_KERNEL_bear_particles] = ONLY(B(particles), B(particle_holes), B(pools), B(particle_rules),
                                      B(particle_walls), B(rules), B(heights), B(solids),
                                      B(solid_lists), B(door_marks), B(emissions), B(bursts)),
    [TG_KERNEL_end_particles] = ONLY(B(pools), B(particle_rules), B(report)),
    [TG_KERNEL_hash_particles] =
        ONLY(B(particles), B(pools), B(particle_rules), B(report), B(tallies)),
    [TG_KERNEL_settle_field] = ONLY(B(rules), B(field_rules), B(amounts), B(field_planes)),
    [TG_KERNEL_spread_field] = ONLY(B(rules), B(field_rules), B(amounts), B(field_planes)),
    [TG_KERNEL_lift_ground] =
        ONLY(B(rules), B(field_rules), B(amounts), B(field_planes), B(heights)),
    [TG_KERNEL_hash_fields] = ONLY(B(field_rules), B(amounts), B(heights), B(report), B(tallies)),
    [TG_KERNEL_paint_field] = ONLY(B(field_rules), B(amounts)),
    [TG_KERNEL_build_routes] = ONLY(B(rules), B(planner), B(nodes), B(maps), B(distances), B(tiles),
                                    B(tile_queues), B(link_values)),
};

// Of a buffer or, for TG_BUFFER_COUNT, of the tick.
static uint32_t argument_of(const tg_sim_device *device, tg_kernel_id kernel, uint32_t buffer) {
    if (!tg_is_lean(&device->structure, kernel)) return buffer;
    uint32_t argument = 0;
    for (uint32_t i = 0; i < buffer; i++) argument += !is_further[i];
    return argument;
}

static throng_status bind(tg_sim_device *device, tg_buffer_id buffer) {
    for (tg_kernel_id i = 0; i < TG_KERNEL_COUNT; i++) {
        if (!device->kernels[i] || (is_further[buffer] && tg_is_lean(&device->structure, i)))
            continue;
        tg_kernel_id job = tg_stood_in_for(i);
        tg_memory *memory =
            !uses[job].is_listed || uses[job].has[buffer] ? device->buffers[buffer] : NULL;
        TG_TRY(tg_kernel_set_memory(device->kernels[i], argument_of(device, i, buffer), memory));
    }
    return THRONG_OK;
}

// OpenCL keeps the old buffer until the kernels already queued have finished with it.
static throng_status replace(tg_sim_device *device, tg_buffer_id buffer, size_t bytes) {
    bytes = (bytes + QUAD_BYTES - 1) / QUAD_BYTES * QUAD_BYTES;
    tg_memory *made = NULL;
    if (bytes) TG_TRY(tg_buffer_create(device->compute, buffer_names[buffer], bytes, &made));
    tg_memory_destroy(device->buffers[buffer]);
    device->buffers[buffer] = made;
    device->buffer_bytes[buffer] = bytes;
    throng_status status = bind(device, buffer);
    if (status != THRONG_OK) device->is_bound = false; // some kernels still have the old buffer
    return status;
}

static throng_status bind_all(tg_sim_device *device) {
    for (tg_buffer_id buffer = 0; buffer < TG_BUFFER_COUNT; buffer++) TG_TRY(bind(device, buffer));
    device->is_bound = true;
    return THRONG_OK;
}

throng_status tg_device_open(tg_sim_device *device, tg_host *host, const throng_device_def *def,
                             tg_structure structure, const tg_file *script) {
    *device = (tg_sim_device){.host = host, .structure = structure, .is_profiled = def->profile};
    TG_TRY(tg_tuning_create(device, def));
    TG_TRY(tg_interop_open(host, def, &device->interop));
    device->compute = tg_interop_compute(device->interop);
    TG_TRY(tg_build_programs(device, script));
    TG_TRY(tg_tuning_start(device));
    return bind_all(device);
}

void tg_device_close(tg_sim_device *device) {
    for (tg_buffer_id buffer = 0; buffer < TG_BUFFER_COUNT; buffer++)
        if (!device->drawables[buffer]) tg_memory_destroy(device->buffers[buffer]);
    for (tg_module module = 0; module < TG_MODULES; module++)
        tg_program_destroy(device->programs[module]);
    tg_tuning_destroy(device);
    tg_pinned_destroy(&device->report);
    tg_pinned_destroy(&device->events);
    tg_interop_close(device->interop);
    tg_device_drop_staged(device);
    *device = (tg_sim_device){0};
}

throng_status tg_device_share(tg_sim_device *device, tg_buffer_id buffer, size_t bytes) {
    TG_TRY(tg_interop_create_buffer(device->interop, buffer_names[buffer], bytes,
                                    device->drawables + buffer));
    device->buffers[buffer] = tg_drawable_memory(device->drawables[buffer]);
    device->buffer_bytes[buffer] = bytes;
    return bind(device, buffer);
}

throng_status tg_device_reserve(tg_sim_device *device, tg_buffer_id buffer, size_t bytes) {
    return bytes > device->buffer_bytes[buffer] ? replace(device, buffer, bytes) : THRONG_OK;
}

throng_status tg_device_reserve_each(tg_sim_device *device, const size_t bytes[TG_BUFFER_COUNT]) {
    for (tg_buffer_id buffer = 0; buffer < TG_BUFFER_COUNT; buffer++)
        TG_TRY(tg_device_reserve(device, buffer, bytes[buffer]));
    return THRONG_OK;
}

throng_status tg_device_trim(tg_sim_device *device, tg_buffer_id buffer, size_t bytes) {
    if (device->buffer_bytes[buffer] <= bytes) return THRONG_OK;
    return replace(device, buffer, 0);
}

void *tg_device_stage(tg_sim_device *device, size_t bytes) {
    tg_staged *staged = tg_alloc(device->host, 1, sizeof *staged + bytes);
    if (!staged) return NULL;
    staged->next = device->staged;
    device->staged = staged;
    return staged->data;
}

throng_status tg_device_upload(tg_sim_device *device, tg_buffer_id buffer, const void *staged,
                               size_t bytes) {
    if (bytes == 0) return THRONG_OK;
    TG_TRY(tg_device_reserve(device, buffer, bytes));
    return tg_buffer_write(device->buffers[buffer], 0, bytes, staged);
}

void tg_device_drop_staged(tg_sim_device *device) {
    while (device->staged) {
        tg_staged *staged = device->staged;
        device->staged = staged->next;
        tg_free(device->host, staged);
    }
}

throng_status tg_device_release_after(tg_sim_device *device, throng_status status) {
    throng_error cause = device->host->error;
    throng_status released = tg_interop_release(device->interop);
    if (status == THRONG_OK) return released;
    device->host->error = cause;
    return status;
}

throng_status tg_device_launch(tg_sim_device *device, tg_kernel_id kernel, size_t items,
                               uint64_t tick, uint32_t extra, int timer) {
    if (items == 0) return THRONG_OK;
    if (!device->is_bound) TG_TRY(bind_all(device));
    tg_launch_plan plan;
    TG_TRY(tg_plan_launch(device, kernel, items, &plan));
    tg_kernel *launched = device->kernels[plan.kernel];
    uint32_t low_bits = (uint32_t)tick, first = argument_of(device, plan.kernel, TG_BUFFER_COUNT);
    TG_TRY(tg_kernel_set_value(launched, first, &low_bits, sizeof low_bits));
    TG_TRY(tg_kernel_set_value(launched, first + 1, &extra, sizeof extra));
    return tg_kernel_launch_timed(launched, plan.lanes, plan.group_size, timer, plan.trial_ms);
}

#include "replay/device_copy.h"

#include "fields/lifting.h"
#include "nav/chart.h"
#include "sim/world.h"
#include "sim_kernels/town_layout.h"

// Which sheets hold a route, or part of one. Most do not, and together they dwarf the agents.
typedef struct sheets_in_use {
    bool maps[THRONG_MAX_GOALS + TG_MAX_BUILDERS], builders[TG_MAX_BUILDERS];
    tg_planner planner;
    tg_route routes[];
} sheets_in_use;

static throng_status add_span(tg_host *host, tg_device_copy *copy, tg_copied_span span) {
    if (span.bytes == 0) return THRONG_OK;
    tg_copied_span *last = copy->span_count ? copy->spans + copy->span_count - 1 : NULL;
    if (last && last->buffer == span.buffer && last->offset + last->bytes == span.offset) {
        last->bytes += span.bytes;
        return THRONG_OK;
    }
    TG_TRY(tg_reserve(host, &copy->spans, &copy->span_room, copy->span_count + 1, sizeof span));
    copy->spans[copy->span_count++] = span;
    return THRONG_OK;
}

static throng_status list_sheets(throng_world *world, sheets_in_use *used, tg_device_copy *copy) {
    const tg_ground_rules *rules = &world->rules.ground;
    tg_memory *const *buffers = world->device.buffers;
    TG_TRY(tg_buffer_read(buffers[TG_BUFFER_routes], 0, rules->goals * sizeof *used->routes,
                          used->routes));
    if (world->step.report.routes_building)
        TG_TRY(tg_buffer_read(buffers[TG_BUFFER_planner], 0, sizeof used->planner, &used->planner));
    for (const tg_route *route = used->routes; route < used->routes + rules->goals; route++)
        used->maps[route->map] = route->key && route->serial;
    for (uint32_t i = 0; i < rules->builders; i++)
        if (used->planner.builders[i].route)
            used->builders[i] = used->maps[used->planner.builders[i].map] = true;

    size_t map_bytes = tg_sheet_cells(rules), distance_bytes = map_bytes * sizeof(uint32_t);
    for (uint32_t i = 0; i < rules->goals + rules->builders; i++)
        if (used->maps[i])
            TG_TRY(add_span(&world->host, copy,
                            (tg_copied_span){TG_BUFFER_maps, i * map_bytes, map_bytes}));
    for (uint32_t i = 0; i < rules->builders; i++)
        if (used->builders[i])
            TG_TRY(add_span(
                &world->host, copy,
                (tg_copied_span){TG_BUFFER_distances, i * distance_bytes, distance_bytes}));
    return THRONG_OK;
}

// Of a buffer that is used from its start.
static size_t bytes_in_use(const throng_world *world, tg_buffer_id buffer) {
    size_t slots = world->step.report.slots;
    switch (buffer) {
    case TG_BUFFER_vertices:
        return slots * sizeof(tg_vertex);
    case TG_BUFFER_minds:
        return slots * sizeof(tg_mind);
    case TG_BUFFER_lives:
        return world->device.structure.has_behaviour ? slots * sizeof(tg_life) : 0;
    case TG_BUFFER_residents:
        return world->device.structure.has_residents ? slots * sizeof(tg_resident) : 0;
    case TG_BUFFER_walkers:
        return world->device.structure.has_walkers ? slots * sizeof(tg_walker) : 0;
    case TG_BUFFER_heights:
        return tg_lifted_samples(world) * sizeof(int32_t);
    case TG_BUFFER_maps:
    case TG_BUFFER_distances:
        return 0;
    default:
        return world->device.buffer_bytes[buffer];
    }
}

static throng_status list_spans(throng_world *world, tg_device_copy *copy) {
    tg_host *host = &world->host;
    copy->span_count = 0;
    for (tg_buffer_id buffer = 0; buffer < (int)TG_LASTING_COUNT; buffer++)
        TG_TRY(add_span(host, copy, (tg_copied_span){buffer, 0, bytes_in_use(world, buffer)}));
    if (!world->step.report.routes) return THRONG_OK;
    sheets_in_use *used =
        tg_alloc(host, 1, sizeof *used + world->rules.ground.goals * sizeof *used->routes);
    throng_status status = used ? list_sheets(world, used, copy) : THRONG_OUT_OF_MEMORY;
    tg_free(host, used);
    return status;
}

// A store grows by a quarter at least, so that a growing crowd does not replace it in every tick.
static throng_status make_room(throng_world *world, tg_device_copy *copy) {
    size_t needed[TG_LASTING_COUNT] = {0};
    for (size_t i = 0; i < copy->span_count; i++)
        needed[copy->spans[i].buffer] += copy->spans[i].bytes;
    for (size_t i = 0; i < TG_LASTING_COUNT; i++) {
        if (needed[i] <= copy->store_bytes[i]) continue;
        size_t grown = copy->store_bytes[i] / 4 * 5, bytes = needed[i] > grown ? needed[i] : grown;
        tg_memory_destroy(copy->stores[i]);
        copy->store_bytes[i] = 0;
        TG_TRY(tg_buffer_create(world->device.compute, "a checkpoint", bytes, copy->stores + i));
        copy->store_bytes[i] = bytes;
    }
    return THRONG_OK;
}

static throng_status queue_copies(throng_world *world, const tg_device_copy *copy, bool returns) {
    size_t used[TG_LASTING_COUNT] = {0};
    for (const tg_copied_span *span = copy->spans; span < copy->spans + copy->span_count; span++) {
        tg_memory *live = world->device.buffers[span->buffer], *store = copy->stores[span->buffer];
        size_t *at = used + span->buffer;
        TG_TRY(returns ? tg_buffer_copy(live, span->offset, store, *at, span->bytes)
                       : tg_buffer_copy(store, *at, live, span->offset, span->bytes));
        *at += span->bytes;
    }
    return tg_compute_flush(world->device.compute);
}

throng_status tg_copy_device_state(throng_world *world, tg_device_copy *copy) {
    TG_TRY(list_spans(world, copy));
    TG_TRY(make_room(world, copy));
    TG_TRY(tg_interop_acquire(world->device.interop));
    return tg_device_release_after(&world->device, queue_copies(world, copy, false));
}

throng_status tg_return_device_state(throng_world *world, const tg_device_copy *copy) {
    return queue_copies(world, copy, true);
}

void tg_device_copy_free(const tg_host *host, tg_device_copy *copy) {
    for (size_t i = 0; i < TG_LASTING_COUNT; i++) tg_memory_destroy(copy->stores[i]);
    tg_free(host, copy->spans);
}

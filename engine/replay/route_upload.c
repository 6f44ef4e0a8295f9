#include "nav/chart.h"
#include "replay/route_sheets.h"
#include "replay/route_state.h"
#include "sim/world.h"

#include <string.h>

enum { FIRST_STAMP = 1 };

typedef struct upload {
    tg_sim_device *device;
    const tg_ground_rules *rules;
    const tg_tables *tables;
    size_t next[TG_TABLE_COUNT]; // the first row not yet used
    void *staged[TG_LASTING_COUNT];
} upload;

// These are written whole.
static const tg_buffer_id small_buffers[] = {
    TG_BUFFER_planner, TG_BUFFER_routes, TG_BUFFER_route_table, TG_BUFFER_route_requests,
    TG_BUFFER_claims,  TG_BUFFER_tiles,  TG_BUFFER_tile_queues, TG_BUFFER_link_values};

static const void *take_rows(upload *u, tg_table_id id, size_t count) {
    u->next[id] += count;
    return tg_row(u->tables, id, u->next[id] - count);
}

static throng_status upload_routes(upload *u) {
    tg_route *routes = u->staged[TG_BUFFER_routes];
    const tg_route_row *rows = u->tables->of[TG_ROUTES].rows;
    size_t cells = tg_sheet_cells(u->rules);
    for (size_t i = 0; i < u->tables->of[TG_ROUTES].count; i++) {
        routes[rows[i].index] = rows[i].route;
        if (rows[i].route.serial)
            TG_TRY(tg_buffer_write(u->device->buffers[TG_BUFFER_maps], rows[i].index * cells, cells,
                                   take_rows(u, TG_WAYS, cells)));
    }
    for (uint32_t i = 0; i < u->rules->goals; i++) routes[i].map = i;
    return THRONG_OK;
}

static void fill_lists(upload *u, uint64_t next_tick) {
    uint32_t *table = u->staged[TG_BUFFER_route_table],
             *requests = u->staged[TG_BUFFER_route_requests];
    const tg_lookup_row *lookup = u->tables->of[TG_LOOKUP].rows;
    for (size_t i = 0; i < u->tables->of[TG_LOOKUP].count; i++) {
        table[lookup[i].place] = lookup[i].route;
        requests[lookup[i].place] = lookup[i].request;
    }
    uint32_t *claims = u->staged[TG_BUFFER_claims];
    const tg_claim_row *rows = u->tables->of[TG_CLAIMS].rows;
    for (size_t i = 0; i < u->tables->of[TG_CLAIMS].count; i++)
        claims[tg_last_claims(u->rules, next_tick) + rows[i].stretch] = rows[i].claimant;
}

static throng_status upload_sheet(upload *u, tg_buffer_id buffer, size_t sheet,
                                  const tg_tile_row *tiles, tg_table_id id) {
    size_t size = tg_schema[id].row_bytes, bytes = tg_sheet_cells(u->rules) * size;
    char *cells = tg_device_stage(u->device, bytes);
    if (!cells) return THRONG_OUT_OF_MEMORY;
    for (size_t tile = 0; tile < u->rules->tile_count; tile++)
        for (size_t row = 0; tiles[tile].is_reached && row < TG_TILE; row++)
            memcpy(cells + tg_tile_row_start(u->rules, tile, row) * size, take_rows(u, id, TG_TILE),
                   TG_TILE * size);
    return tg_buffer_write(u->device->buffers[buffer], sheet * bytes, bytes, cells);
}

static throng_status resume_build(upload *u, const tg_builder_row *row) {
    const tg_ground_rules *rules = u->rules;
    tg_planner *planner = u->staged[TG_BUFFER_planner];
    tg_builder *builder = planner->builders + row->index;
    *builder = row->builder;
    builder->stamp = FIRST_STAMP;
    builder->pending = 0;

    const tg_tile_row *rows = take_rows(u, TG_TILES, rules->tile_count);
    tg_tile *tiles = u->staged[TG_BUFFER_tiles];
    uint32_t *queues = u->staged[TG_BUFFER_tile_queues];
    for (uint32_t tile = 0; tile < rules->tile_count; tile++) {
        uint32_t index = row->index * rules->tile_count + tile;
        uint32_t colour = (tile % rules->tile_columns + tile / rules->tile_columns) % 2;
        tiles[index] = (tg_tile){rows[tile].is_reached ? FIRST_STAMP : 0, rows[tile].is_queued,
                                 rows[tile].is_turned && rows[tile].is_queued};
        if (!rows[tile].is_queued) continue;
        queues[2 * planner->passes[0].added[colour]++ + colour] = index;
        builder->pending++;
    }
    tg_link_value *values = u->staged[TG_BUFFER_link_values];
    for (uint32_t ends = 2 * rules->link_count, end = 0; end < ends; end++) {
        const tg_link_value_row *value = take_rows(u, TG_LINK_VALUES, 1);
        values[row->index * ends + end] =
            (tg_link_value){value->is_known ? FIRST_STAMP : 0, value->distance};
    }
    TG_TRY(upload_sheet(u, TG_BUFFER_maps, rules->goals + row->index, rows, TG_WAYS));
    return upload_sheet(u, TG_BUFFER_distances, row->index, rows, TG_DISTANCES);
}

static throng_status resume_planner(upload *u) {
    tg_planner *planner = u->staged[TG_BUFFER_planner];
    const tg_planner_row *row = u->tables->of[TG_PLANNER].rows;
    if (u->tables->of[TG_PLANNER].count)
        *planner = (tg_planner){row->version,
                                row->busy,
                                row->cursor,
                                row->serial,
                                row->is_awake,
                                row->recent_needs,
                                .has_requests = row->has_requests};
    for (size_t i = 0; i < u->tables->of[TG_BUILDERS].count; i++)
        TG_TRY(resume_build(u, tg_row(u->tables, TG_BUILDERS, i)));
    for (uint32_t i = 0; i < u->rules->builders; i++)
        planner->builders[i].map = u->rules->goals + i;
    return THRONG_OK;
}

throng_status tg_upload_routes(throng_world *world, const tg_tables *tables) {
    tg_sim_device *device = &world->device;
    if (!device->structure.has_walkers) return THRONG_OK;
    upload u = {device, &world->rules.ground, .tables = tables};
    for (const tg_buffer_id *id = small_buffers; id < small_buffers + TG_COUNT(small_buffers);
         id++) {
        u.staged[*id] = tg_device_stage(device, device->buffer_bytes[*id]);
        if (!u.staged[*id]) return THRONG_OUT_OF_MEMORY;
    }
    TG_TRY(upload_routes(&u));
    TG_TRY(resume_planner(&u));
    fill_lists(&u, world->step.next_tick);
    for (const tg_buffer_id *id = small_buffers; id < small_buffers + TG_COUNT(small_buffers); id++)
        TG_TRY(tg_device_upload(device, *id, u.staged[*id], device->buffer_bytes[*id]));
    return THRONG_OK;
}

#include "nav/chart.h"
#include "replay/route_sheets.h"
#include "replay/route_state.h"
#include "sim/world.h"

#include <string.h>

typedef struct capture {
    throng_world *world;
    tg_host *host;
    const tg_ground_rules *rules;
    tg_tables *tables;
    void *read;
    size_t room;
} capture;

// Gives items from a buffer, which last until the next call.
static throng_status fetch(capture *c, tg_buffer_id buffer, size_t first, size_t count,
                           size_t size) {
    if (count == 0) return THRONG_OK;
    TG_TRY(tg_reserve(c->host, &c->read, &c->room, count * size, 1));
    return tg_buffer_read(c->world->device.buffers[buffer], first * size, count * size, c->read);
}

static throng_status capture_routes(capture *c) {
    size_t cells = tg_sheet_cells(c->rules), maps = 0;
    uint32_t goals = c->rules->goals;
    TG_TRY(fetch(c, TG_BUFFER_routes, 0, goals, sizeof(tg_route)));
    const tg_route *routes = c->read;
    for (uint32_t i = 0; i < goals; i++) maps += routes[i].key && routes[i].serial;
    TG_TRY(tg_reserve_rows(c->host, c->tables, TG_WAYS, maps * cells));
    for (uint32_t i = 0; i < goals; i++) {
        if (!routes[i].key) continue;
        TG_TRY(tg_append_rows(c->host, c->tables, TG_ROUTES, &(tg_route_row){i, routes[i]}, 1));
        if (!routes[i].serial) continue;
        TG_TRY(tg_buffer_read(c->world->device.buffers[TG_BUFFER_maps], routes[i].map * cells,
                              cells, tg_add_rows(c->host, c->tables, TG_WAYS, cells)));
    }
    return THRONG_OK;
}

static throng_status capture_lookup(capture *c) {
    size_t places = c->rules->table_mask + 1, bytes = places * sizeof(uint32_t);
    TG_TRY(tg_reserve(c->host, &c->read, &c->room, 2 * bytes, 1));
    uint32_t *routes = c->read, *requests = routes + places;
    TG_TRY(tg_buffer_read(c->world->device.buffers[TG_BUFFER_route_table], 0, bytes, routes));
    TG_TRY(tg_buffer_read(c->world->device.buffers[TG_BUFFER_route_requests], 0, bytes, requests));
    for (uint32_t i = 0; i < places; i++)
        TG_TRY(tg_append_rows(c->host, c->tables, TG_LOOKUP,
                              &(tg_lookup_row){i, routes[i], requests[i]},
                              routes[i] || requests[i]));
    return THRONG_OK;
}

static throng_status capture_claims(capture *c) {
    TG_TRY(fetch(c, TG_BUFFER_claims, tg_last_claims(c->rules, c->world->step.next_tick),
                 c->rules->stretch_count, sizeof(uint32_t)));
    const uint32_t *claims = c->read;
    for (uint32_t i = 0; i < c->rules->stretch_count; i++)
        TG_TRY(tg_append_rows(c->host, c->tables, TG_CLAIMS, &(tg_claim_row){i, claims[i]},
                              claims[i] != 0));
    return THRONG_OK;
}

static throng_status capture_tiles(capture *c, uint32_t index, const tg_builder *builder) {
    size_t count = c->rules->tile_count, ends = 2 * (size_t)c->rules->link_count;
    tg_tile_row *rows = tg_add_rows(c->host, c->tables, TG_TILES, count);
    tg_link_value_row *value_rows = tg_add_rows(c->host, c->tables, TG_LINK_VALUES, ends);
    if (!rows || !value_rows) return THRONG_OUT_OF_MEMORY;
    TG_TRY(fetch(c, TG_BUFFER_tiles, index * count, count, sizeof(tg_tile)));
    const tg_tile *tiles = c->read;
    for (size_t i = 0; i < count; i++)
        rows[i] = (tg_tile_row){tiles[i].stamp == builder->stamp, tiles[i].is_queued != 0,
                                tiles[i].is_turned != 0};
    TG_TRY(fetch(c, TG_BUFFER_link_values, index * ends, ends, sizeof(tg_link_value)));
    const tg_link_value *values = c->read;
    for (size_t i = 0; i < ends; i++)
        if (values[i].stamp == builder->stamp)
            value_rows[i] = (tg_link_value_row){values[i].distance, true};
    return THRONG_OK;
}

// Adds the tiles that are reached, each row by row. The table has room for them.
static throng_status capture_sheet(capture *c, tg_buffer_id buffer, size_t sheet,
                                   const tg_tile_row *tiles, tg_table_id id) {
    size_t cells = tg_sheet_cells(c->rules), size = tg_schema[id].row_bytes;
    TG_TRY(fetch(c, buffer, sheet * cells, cells, size));
    for (size_t tile = 0; tile < c->rules->tile_count; tile++) {
        if (!tiles[tile].is_reached) continue;
        char *to = tg_add_rows(c->host, c->tables, id, TG_TILE_CELLS);
        for (size_t row = 0; row < TG_TILE; row++)
            memcpy(to + row * TG_TILE * size,
                   (const char *)c->read + tg_tile_row_start(c->rules, tile, row) * size,
                   TG_TILE * size);
    }
    return THRONG_OK;
}

static throng_status capture_builds(capture *c, const tg_planner *planner) {
    for (uint32_t i = 0; i < c->rules->builders; i++) {
        if (!planner->builders[i].route) continue;
        TG_TRY(tg_append_rows(c->host, c->tables, TG_BUILDERS,
                              &(tg_builder_row){i, planner->builders[i]}, 1));
        TG_TRY(capture_tiles(c, i, planner->builders + i));
    }
    const tg_tile_row *tiles = c->tables->of[TG_TILES].rows;
    size_t reached = 0;
    for (size_t i = 0; i < c->tables->of[TG_TILES].count; i++) reached += tiles[i].is_reached;
    TG_TRY(tg_reserve_rows(c->host, c->tables, TG_WAYS, reached * TG_TILE_CELLS));
    TG_TRY(tg_reserve_rows(c->host, c->tables, TG_DISTANCES, reached * TG_TILE_CELLS));
    const tg_builder_row *rows = c->tables->of[TG_BUILDERS].rows;
    for (size_t i = 0; i < c->tables->of[TG_BUILDERS].count; i++, tiles += c->rules->tile_count) {
        TG_TRY(capture_sheet(c, TG_BUFFER_maps, rows[i].builder.map, tiles, TG_WAYS));
        TG_TRY(capture_sheet(c, TG_BUFFER_distances, rows[i].index, tiles, TG_DISTANCES));
    }
    return THRONG_OK;
}

static throng_status capture_all(capture *c) {
    tg_planner planner;
    TG_TRY(
        tg_buffer_read(c->world->device.buffers[TG_BUFFER_planner], 0, sizeof planner, &planner));
    tg_planner_row row = {planner.version,     planner.busy,         planner.cursor,
                          planner.serial,      planner.recent_needs, planner.is_awake,
                          planner.has_requests};
    TG_TRY(tg_append_rows(c->host, c->tables, TG_PLANNER, &row, 1));
    TG_TRY(capture_routes(c));
    TG_TRY(capture_lookup(c));
    TG_TRY(capture_claims(c));
    return capture_builds(c, &planner);
}

throng_status tg_capture_routes(throng_world *world, tg_tables *tables) {
    if (!world->device.structure.has_walkers) return THRONG_OK;
    capture c = {world, &world->host, &world->rules.ground, .tables = tables};
    throng_status status = capture_all(&c);
    tg_free(&world->host, c.read);
    return status;
}

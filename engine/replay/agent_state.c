#include "replay/agent_state.h"

#include "base/checks.h"
#include "sim/inspect.h"
#include "sim/world.h"

enum { ORDER_FLAGS = TG_ORDER_REMOVES | TG_ORDER_CLIMBS | TG_ORDER_FOLLOWS | TG_ORDER_OFF_GROUND };

typedef struct order_book {
    tg_order orders[TG_ORDER_SLOTS];
    uint32_t chains[TG_LEADER_CHAINS + TG_ORDER_SLOTS];
    bool is_used[TG_ORDER_SLOTS], is_tracked[TG_ORDER_SLOTS];
} order_book;

static bool walks(const throng_world *world, const tg_vertex *body) {
    return world->roster.defs[body->species].moves == THRONG_WALK;
}

static throng_status list_agents(throng_world *world, const tg_slots *slots, tg_tables *tables) {
    tg_agent_row *rows = tg_add_rows(&world->host, tables, TG_AGENTS, slots->living);
    if (!rows) return THRONG_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < slots->living; i++) {
        uint32_t slot = (uint32_t)slots->by_id[i];
        rows[i].body = slots->bodies[slot];
        rows[i].mind = slots->minds[slot];
        if (walks(world, &rows[i].body)) rows[i].walker = slots->walkers[slot];
    }
    if (!slots->lives) return THRONG_OK;
    tg_life_row *lives = tg_add_rows(&world->host, tables, TG_LIVES, slots->living);
    if (!lives) return THRONG_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < slots->living; i++)
        lives[i] = (tg_life_row){rows[i].body.id, slots->lives[(uint32_t)slots->by_id[i]]};
    if (!slots->residents) return THRONG_OK;
    tg_resident_row *residents = tg_add_rows(&world->host, tables, TG_RESIDENTS, slots->living);
    if (!residents) return THRONG_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < slots->living; i++)
        residents[i] =
            (tg_resident_row){rows[i].body.id, slots->residents[(uint32_t)slots->by_id[i]]};
    return THRONG_OK;
}

static void mark_if_followed(order_book *book, uint32_t key) {
    if (key & TG_KEY_FOLLOWS) book->is_used[TG_GOAL_OF_KEY(key)] = true;
}

static void mark_orders(order_book *book, const tg_tables *tables) {
    const tg_agent_row *agents = tables->of[TG_AGENTS].rows;
    for (size_t i = 0; i < tables->of[TG_AGENTS].count; i++)
        book->is_used[agents[i].mind.goal & ~TG_ARRIVED] =
            book->is_used[agents[i].mind.threat & ~TG_DEMOTED] = true;
    const tg_route_row *routes = tables->of[TG_ROUTES].rows;
    for (size_t i = 0; i < tables->of[TG_ROUTES].count; i++)
        mark_if_followed(book, routes[i].route.key);
    const tg_lookup_row *lookup = tables->of[TG_LOOKUP].rows;
    for (size_t i = 0; i < tables->of[TG_LOOKUP].count; i++)
        mark_if_followed(book, lookup[i].request);
    for (size_t chain = 0; chain < TG_LEADER_CHAINS; chain++)
        for (uint32_t slot = book->chains[chain]; slot;
             slot = book->chains[TG_LEADER_CHAINS + slot])
            book->is_tracked[slot] = true;
}

static throng_status list_orders(throng_world *world, order_book *book, tg_tables *tables) {
    tg_memory *const *buffers = world->device.buffers;
    TG_TRY(tg_buffer_read(buffers[TG_BUFFER_orders], 0, sizeof book->orders, book->orders));
    TG_TRY(tg_buffer_read(buffers[TG_BUFFER_leader_chains], 0, sizeof book->chains, book->chains));
    mark_orders(book, tables);
    for (uint32_t slot = 1; slot < TG_ORDER_SLOTS; slot++) {
        tg_order_row row = {slot, book->orders[slot], book->is_tracked[slot]};
        TG_TRY(tg_append_rows(&world->host, tables, TG_ORDERS, &row, book->is_used[slot]));
    }
    return THRONG_OK;
}

throng_status tg_capture_agents(throng_world *world, tg_tables *tables) {
    tg_slots slots;
    throng_status status = tg_download_slots(world, true, &slots);
    if (status == THRONG_OK) status = list_agents(world, &slots, tables);
    tg_free(&world->host, slots.bodies);
    TG_TRY(status);

    order_book *book = tg_alloc(&world->host, 1, sizeof *book);
    status = book ? list_orders(world, book, tables) : THRONG_OUT_OF_MEMORY;
    tg_free(&world->host, book);
    return status;
}

// Null if it has none.
static const char *fault_of_agent(const throng_world *world, const tg_agent_row *agent,
                                  uint32_t born) {
    const tg_vertex *body = &agent->body;
    uint32_t leg = agent->walker.flags & TG_LEG_BITS;
    if (body->id == 0 || (body->id > world->last_agent && body->id - TG_FIRST_BORN >= born))
        return "id";
    if (body->species >= world->roster.count) return "species";
    if (!throng_state_name(world, (throng_species){body->species + 1u}, body->state))
        return "state";
    if (body->clip > TG_CLIP_LIE) return "clip";
    if (!tg_is_within(body->position, 0, world->space.extent)) return "position";
    if (agent->mind.group > world->groups.count) return "group";
    if (leg > TG_LEG_JUMP || (leg && agent->walker.link / 2u >= world->ground.link_count))
        return "climb";
    return NULL;
}

static const char *fault_of_order(const throng_world *world, const tg_order_row *row) {
    const tg_order *order = &row->order;
    const int32_t far = TG_FARTHEST_UNITS;
    if (row->slot == 0 || row->slot >= TG_ORDER_SLOTS) return "slot";
    if (!tg_is_within(order->point, TG_LEAST_UNITS, (tg_int3){far, far, far})) return "point";
    if (!(order->within >= 0 && order->within <= TG_FARTHEST)) return "within";
    if (order->flags & ~ORDER_FLAGS) return "flag";
    return order->mover > world->fixtures.counts[THRONG_MOVER] ? "mover" : NULL;
}

throng_status tg_check_agents(throng_world *world, const tg_tables *tables) {
    tg_host *host = &world->host;
    TG_TRY(tg_check_range(host, "agents", (double)tables->of[TG_AGENTS].count, 0,
                          world->def.capacity));
    const tg_progress_row *progress = tables->of[TG_PROGRESS].rows;
    TG_TRY(tg_check_range(host, "born", progress->born, 0, ~TG_FIRST_BORN));
    const tg_agent_row *agents = tables->of[TG_AGENTS].rows;
    for (size_t i = 0; i < tables->of[TG_AGENTS].count; i++) {
        const char *fault = fault_of_agent(world, agents + i, progress->born);
        if (fault)
            return TG_FAIL(host, THRONG_BAD_FILE, "agent %u has an impossible %s",
                           agents[i].body.id, fault);
    }
    const tg_order_row *orders = tables->of[TG_ORDERS].rows;
    for (size_t i = 0; i < tables->of[TG_ORDERS].count; i++) {
        const char *fault = fault_of_order(world, orders + i);
        if (fault)
            return TG_FAIL(host, THRONG_BAD_FILE, "order %u has an impossible %s", orders[i].slot,
                           fault);
    }
    return THRONG_OK;
}

static throng_status upload_orders(tg_sim_device *device, const tg_tables *tables) {
    order_book *book = tg_device_stage(device, sizeof *book);
    if (!book) return THRONG_OUT_OF_MEMORY;
    const tg_order_row *rows = tables->of[TG_ORDERS].rows;
    for (size_t i = 0; i < tables->of[TG_ORDERS].count; i++) {
        book->orders[rows[i].slot] = rows[i].order;
        if (!rows[i].is_tracked) continue;
        uint32_t *first = book->chains + rows[i].order.leader % TG_LEADER_CHAINS;
        book->chains[TG_LEADER_CHAINS + rows[i].slot] = *first;
        *first = rows[i].slot;
    }
    TG_TRY(tg_device_upload(device, TG_BUFFER_orders, book->orders, sizeof book->orders));
    return tg_device_upload(device, TG_BUFFER_leader_chains, book->chains, sizeof book->chains);
}

throng_status tg_upload_agents(throng_world *world, const tg_tables *tables) {
    tg_sim_device *device = &world->device;
    const tg_agent_row *rows = tables->of[TG_AGENTS].rows;
    size_t count = tables->of[TG_AGENTS].count;
    tg_vertex *bodies = tg_device_stage(device, count * sizeof *rows);
    if (!bodies) return THRONG_OUT_OF_MEMORY;
    tg_mind *minds = (tg_mind *)(bodies + count);
    tg_walker *walkers = (tg_walker *)(minds + count);
    for (size_t i = 0; i < count; i++) {
        bodies[i] = rows[i].body;
        minds[i] = rows[i].mind;
        walkers[i] = rows[i].walker;
    }
    TG_TRY(tg_buffer_write(device->buffers[TG_BUFFER_vertices], 0, count * sizeof *bodies, bodies));
    TG_TRY(tg_device_upload(device, TG_BUFFER_minds, minds, count * sizeof *minds));
    if (device->structure.has_walkers)
        TG_TRY(tg_device_upload(device, TG_BUFFER_walkers, walkers, count * sizeof *walkers));
    return upload_orders(device, tables);
}

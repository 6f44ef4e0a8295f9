// Shares flow fields among all who have the same goal. Agents ask for the routes that they lack,
// and a planner grants them, has them built, and has them rebuilt when the ground changes.

enum {
    KEEP_ALIVE_TICKS = 16, // each agent says this often that it still uses its route
    LEADER_DRIFT = 3       // cells that a leader moves before its route is rebuilt
};

INLINE uint key_for(const World *w, uint layer, uint order_slot) {
    global const tg_order *order = w->orders + order_slot;
    uint goal = order->flags & TG_ORDER_FOLLOWS
                    ? TG_KEY_FOLLOWS | order_slot
                    : index_of_cell(w, cell_under(w, INT3(order->point)));
    return TG_KEY_IN_USE | layer << TG_KEY_LAYER_SHIFT | goal;
}

// 1 + the index of the route with this key, or 0. The search has one way out, since rusticl 22.3
// loses what a lane loaded in a loop that it left before the others.
INLINE uint route_with_key(const World *w, uint key) {
    uint found = 0;
    for (uint probe = scramble(key), index = 1; index != found; probe++) {
        index = w->route_table[probe & w->rules->ground.table_mask];
        found = max(found, index && w->routes[index - 1].key == key ? index : 0);
    }
    return found;
}

// When two keys collide the greater is served, and the other's agents ask again.
INLINE void ask_for_route(const World *w, uint key) {
    atomic_max(w->route_requests + (scramble(key) & w->rules->ground.table_mask), key);
    w->counts->asks_for_route = true;
}

INLINE bool is_in_use(const World *w, global const tg_route *route) {
    return route->key && (route->is_building || w->tick - route->last_used <= KEEP_ALIVE_TICKS);
}

INLINE uint goal_now(const World *w, global const tg_route *route) {
    if (!(route->key & TG_KEY_FOLLOWS)) return TG_GOAL_OF_KEY(route->key);
    return index_of_cell(w, cell_under(w, point_of(w, w->orders + TG_GOAL_OF_KEY(route->key))));
}

// A route to a leader is useless to a later order in the same slot.
INLINE bool is_ready(const World *w, global const tg_route *route) {
    return route->serial && (!(route->key & TG_KEY_FOLLOWS) ||
                             route->order_serial == w->orders[TG_GOAL_OF_KEY(route->key)].serial);
}

INLINE bool is_stale(const World *w, global const tg_route *route) {
    if (!is_ready(w, route) || route->version != w->planner->version) return true;
    if (!(route->key & TG_KEY_FOLLOWS)) return false;
    uint2 drift = abs(cell_of_index(w, goal_now(w, route)) - cell_of_index(w, route->goal));
    return max(drift.x, drift.y) > LEADER_DRIFT;
}

INLINE void publish_finished(const World *w) {
    for (uint i = 0; i < w->rules->ground.builders; i++) {
        global tg_builder *builder = w->planner->builders + i;
        if (!builder->route || builder->pending) continue;
        global tg_route *route = w->routes + builder->route - 1;
        uint spare = route->map;
        route->map = builder->map;
        route->version = builder->version;
        route->goal = builder->goal;
        route->serial = w->planner->serial++ % 255 + 1;
        route->is_building = false;
        builder->map = spare;
        builder->route = 0;
    }
}

// A route that nobody uses is kept in case its goal comes again, but it is not kept up to date.
INLINE bool drop_stale_unused(const World *w) {
    bool dropped = false;
    for (uint i = 0; i < w->rules->ground.goals; i++) {
        global tg_route *route = w->routes + i;
        bool is_outdated = route->key && !(route->key & TG_KEY_FOLLOWS) && is_stale(w, route);
        if (!is_outdated || is_in_use(w, route)) continue;
        route->key = 0;
        dropped = true;
    }
    return dropped;
}

// Free routes are taken before those that merely lie unused.
INLINE global tg_route *next_vacant(const World *w, uint *tried) {
    uint goals = w->rules->ground.goals;
    for (; *tried < 2 * goals; ++*tried) {
        global tg_route *route = w->routes + *tried % goals;
        if (*tried < goals ? !route->key : !is_in_use(w, route)) return route;
    }
    return 0;
}

INLINE bool grant_requests(const World *w) {
    bool granted = false;
    for (uint i = 0, tried = 0; i <= w->rules->ground.table_mask; i++) {
        uint key = w->route_requests[i];
        if (!key) continue;
        w->route_requests[i] = 0;
        global tg_route *route = next_vacant(w, &tried);
        if (!route) continue;
        *route = (tg_route){.key = key, .map = route->map, .last_used = w->tick};
        granted = true;
    }
    return granted;
}

INLINE void rebuild_table(const World *w) {
    for (uint i = 0; i <= w->rules->ground.table_mask; i++) w->route_table[i] = 0;
    uint held = 0;
    for (uint i = 0; i < w->rules->ground.goals; i++) {
        if (!w->routes[i].key) continue;
        uint probe = scramble(w->routes[i].key), mask = w->rules->ground.table_mask;
        while (w->route_table[probe & mask]) probe++;
        w->route_table[probe & mask] = i + 1;
        held++;
    }
    w->report->routes = held;
}

INLINE void begin_build(const World *w, uint index, uint route_index) {
    global tg_builder *builder = w->planner->builders + index;
    global tg_route *route = w->routes + route_index;
    if (!is_ready(w, route)) route->serial = 0;
    if (route->key & TG_KEY_FOLLOWS)
        route->order_serial = w->orders[TG_GOAL_OF_KEY(route->key)].serial;
    route->is_building = true;
    builder->route = route_index + 1;
    builder->layer = TG_LAYER_OF_KEY(route->key);
    builder->goal = goal_now(w, route);
    builder->version = w->planner->version;
    builder->stamp++;
    wake_tile(w, index, cell_of_index(w, builder->goal) / TG_TILE);
}

// Routes with no map come first. The rest take turns, so that endless changes starve none.
INLINE void begin_builds(const World *w) {
    global tg_planner *planner = w->planner;
    uint goals = w->rules->ground.goals, builders = w->rules->ground.builders;
    uint builder = 0, start = planner->cursor, building = 0;
    for (uint i = 0; i < 2 * goals; i++) {
        uint index = (start + i) % goals;
        global tg_route *route = w->routes + index;
        bool is_first_round = i < goals;
        if (!is_in_use(w, route) || is_first_round == is_ready(w, route)) continue;
        if (!route->is_building && !is_stale(w, route)) continue;
        building++;
        while (builder < builders && planner->builders[builder].route) builder++;
        if (route->is_building || builder == builders) continue;
        begin_build(w, builder, index);
        planner->cursor = (index + 1) % goals;
    }
    planner->busy = building;
    w->report->routes_building = building;
}

// One lane runs this, so that its choices follow one order.
kernel void plan_routes(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    if (get_global_id(0) != 0 || !planner->is_awake) return;
    planner->passes[0] = planner->passes[TG_ROUTE_PASSES];
    planner->passes[0].work = 0;
    publish_finished(w);
    bool dropped = drop_stale_unused(w);
    bool granted = (counts->asks_for_route || planner->has_requests) && grant_requests(w);
    planner->has_requests = false;
    if (dropped || granted) rebuild_table(w);
    begin_builds(w);
}

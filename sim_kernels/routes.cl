// Shares flow fields among all who have the same goal. Agents ask for the routes that they lack,
// and planner.cl grants them.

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

// A route to a leader is useless to a later order in the same slot.
INLINE bool is_ready(const World *w, global const tg_route *route) {
    return route->serial && (!(route->key & TG_KEY_FOLLOWS) ||
                             route->order_serial == w->orders[TG_GOAL_OF_KEY(route->key)].serial);
}

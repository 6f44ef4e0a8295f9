// Grants the routes that agents ask for, has them built, and has them rebuilt when the ground
// changes. One work-group runs it. All lanes look for what there is to do, and one makes the
// choices, so that they follow one order.

INLINE bool is_in_use(const World *w, global const tg_route *route) {
    return route->key && (route->is_building || w->tick - route->last_used <= KEEP_ALIVE_TICKS);
}

INLINE uint goal_now(const World *w, global const tg_route *route) {
    if (!(route->key & TG_KEY_FOLLOWS)) return TG_GOAL_OF_KEY(route->key);
    return index_of_cell(w, cell_under(w, point_of(w, w->orders + TG_GOAL_OF_KEY(route->key))));
}

INLINE bool is_stale(const World *w, global const tg_route *route) {
    if (!is_ready(w, route) || route->version != w->planner->version) return true;
    if (!(route->key & TG_KEY_FOLLOWS)) return false;
    uint2 drift = abs(cell_of_index(w, goal_now(w, route)) - cell_of_index(w, route->goal));
    return max(drift.x, drift.y) > LEADER_DRIFT;
}

enum { GOAL_WORDS = TG_MAX_GOALS / 32, TABLE_WORDS = 4 * GOAL_WORDS };

// Sets with a bit for each builder, route or request.
typedef struct {
    uint finished[TG_MAX_BUILDERS / 32], idle[TG_MAX_BUILDERS / 32];
    uint vacant[2][GOAL_WORDS]; // the free, and those that merely lie unused
    uint stale[2][GOAL_WORDS];  // those with no map, and those with an old one
    uint requests[TABLE_WORDS];
    uint jobs[TG_MAX_BUILDERS]; // 1 + the route that each is to begin
    uint has_changed_keys, held, building;
} Agenda;

INLINE void add_member(local uint *set, uint member) {
    atomic_or(set + member / 32, 1u << member % 32);
}

// The least from `from` on, or `end` if there is none before it.
INLINE uint next_member(local const uint *set, uint from, uint end) {
    uint found = end;
    for (; from < found; from = (from | 31) + 1) {
        uint rest = set[from / 32] >> from % 32;
        if (rest) found = min(from + LOWEST_BIT(rest), end);
    }
    return found;
}

INLINE void survey_builders(const World *w, local Agenda *agenda) {
    for (uint i = get_local_id(0); i < w->rules->ground.builders; i += GROUP_SIZE) {
        global const tg_builder *builder = w->planner->builders + i;
        if (builder->route && !builder->pending) add_member(agenda->finished, i);
        if (!builder->route || !builder->pending) add_member(agenda->idle, i);
    }
}

INLINE void publish_finished(const World *w, local const Agenda *agenda) {
    const uint end = TG_MAX_BUILDERS;
    for (uint i = 0; (i = next_member(agenda->finished, i, end)) < end; i++) {
        global tg_builder *builder = w->planner->builders + i;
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
INLINE void survey_vacancies(const World *w, local Agenda *agenda) {
    for (uint i = get_local_id(0); i < w->rules->ground.goals; i += GROUP_SIZE) {
        global tg_route *route = w->routes + i;
        if (is_in_use(w, route)) continue;
        if (route->key && !(route->key & TG_KEY_FOLLOWS) && is_stale(w, route)) {
            route->key = 0;
            atomic_or(&agenda->has_changed_keys, true);
        }
        add_member(agenda->vacant[route->key != 0], i);
    }
    if (!w->counts->asks_for_route && !w->planner->has_requests) return;
    for (uint i = get_local_id(0); i < w->rules->ground.table_mask + 1; i += GROUP_SIZE) {
        if (w->route_requests[i]) add_member(agenda->requests, i);
    }
}

INLINE void grant_requests(const World *w, local Agenda *agenda) {
    uint goals = w->rules->ground.goals, end = w->rules->ground.table_mask + 1, kind = 0, index = 0;
    for (uint i = 0; (i = next_member(agenda->requests, i, end)) < end; i++, index++) {
        uint key = w->route_requests[i];
        w->route_requests[i] = 0;
        index = next_member(agenda->vacant[kind], index, goals);
        if (index == goals && kind == 0) index = next_member(agenda->vacant[++kind], 0, goals);
        if (index == goals) continue;
        w->routes[index] =
            (tg_route){.key = key, .map = w->routes[index].map, .last_used = w->tick};
        agenda->has_changed_keys = true;
    }
    w->planner->has_requests = false;
}

// The greater index keeps a place and the lesser moves on, which gives one table in any order.
INLINE void enter_in_table(const World *w, uint index) {
    uint probe = scramble(w->routes[index].key), mask = w->rules->ground.table_mask;
    for (uint moving = index + 1; moving; probe++)
        moving = min(atomic_max(w->route_table + (probe & mask), moving), moving);
}

INLINE void survey_routes(const World *w, local Agenda *agenda) {
    for (uint i = get_local_id(0); i < w->rules->ground.goals; i += GROUP_SIZE) {
        global const tg_route *route = w->routes + i;
        if (route->key) atomic_inc(&agenda->held);
        if (route->key && agenda->has_changed_keys) enter_in_table(w, i);
        if (!is_in_use(w, route) || !(route->is_building || is_stale(w, route))) continue;
        atomic_inc(&agenda->building);
        if (!route->is_building) add_member(agenda->stale[is_ready(w, route)], i);
    }
}

// Routes with no map come first. The rest take turns, so that endless changes starve none.
INLINE void share_out_builds(const World *w, local Agenda *agenda) {
    uint goals = w->rules->ground.goals, start = w->planner->cursor % goals;
    uint builder = next_member(agenda->idle, 0, TG_MAX_BUILDERS);
    for (uint part = 0; part < 4; part++) {
        uint i = part % 2 ? 0 : start, end = part % 2 ? start : goals;
        for (;
             builder < TG_MAX_BUILDERS && (i = next_member(agenda->stale[part / 2], i, end)) < end;
             i++) {
            agenda->jobs[builder] = i + 1;
            w->planner->cursor = (i + 1) % goals;
            builder = next_member(agenda->idle, builder + 1, TG_MAX_BUILDERS);
        }
    }
    w->report->routes = agenda->held;
    w->report->routes_building = w->planner->busy = agenda->building;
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
    wake_tile(w, next_ticks_queues(w), index, cell_of_index(w, builder->goal) / TG_TILE);
}

kernel void plan_routes(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint words[sizeof(Agenda) / sizeof(uint)];
    local Agenda *agenda = (local Agenda *)words;
    const uint fences = CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE, lane = get_local_id(0);
    bool is_awake = planner->is_awake, chooses = is_awake && lane == 0;
    for (uint i = lane; i < sizeof words / sizeof *words; i += GROUP_SIZE) words[i] = 0;
    barrier(fences);
    if (is_awake) survey_builders(w, agenda);
    barrier(fences);
    if (chooses) publish_finished(w, agenda);
    barrier(fences);
    if (is_awake) survey_vacancies(w, agenda);
    barrier(fences);
    if (chooses) grant_requests(w, agenda);
    barrier(fences);
    for (uint i = lane; agenda->has_changed_keys && i <= rules->ground.table_mask; i += GROUP_SIZE)
        route_table[i] = 0;
    barrier(fences);
    if (is_awake) survey_routes(w, agenda);
    barrier(fences);
    if (chooses) share_out_builds(w, agenda);
    barrier(fences);
    for (uint i = get_local_id(0); i < TG_MAX_BUILDERS; i += GROUP_SIZE) {
        if (agenda->jobs[i]) begin_build(w, i, agenda->jobs[i] - 1);
    }
}

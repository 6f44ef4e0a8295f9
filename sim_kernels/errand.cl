// Where a walker wants to go, before it looks at anyone else: by its route, or away from a threat.

enum {
    ASKING_TICKS = KEEP_ALIVE_TICKS +
                   2 * TG_STEP_TICKS, // by which a route that was just given up has come free
    APPROACH_CELLS = 20,
    PLACE_CELLS = 512, // within which it looks for its place in a gathering
    PLACE_TICKS = 32,  // between such looks
    SIGHT_CELLS = 48   // within which a follower looks for a straight way
};
#define SKIRTING_RADII 10.0f
#define PATIENCE_SECONDS 0.5f
#define STALLED_PACE 0.3f
#define GATHERING_COVER 0.68f   // the share of the ground that a crowd at rest takes up
#define GATHERING_BREADTH 0.75f // the share of its width that they make for
#define BEARING_DRIFT 0.12f     // towards its course, at each look, so that a stream runs parallel
#define GATHERING_REACH 3.0f    // in its radii, from where each makes for its own place

typedef struct {
    float2 way;  // a unit vector, or zero to stand
    float speed; // metres a tick
    uint layer;
    uint link_end; // 1 + the end of the ladder or jump that its route takes from here
    bool crosses_fence, queues;
    bool ends_here; // its route leads no nearer
    bool is_in_place;
    bool is_own; // by its behaviour, and not an order
    uchar state;
} Errand;

INLINE void tell_once(const World *w, Agent *agent, uchar flag, uchar event) {
    if (!(agent->walker.flags & flag)) raise_about(w, agent, event);
    agent->walker.flags |= flag;
}

// Whether something that it does once in `period` ticks falls in those that it steers for.
INLINE bool is_due(const World *w, const Agent *agent, uint period, uint ticks) {
    return (w->tick + agent->body.id) % period < ticks;
}

// Null while it has none.
INLINE global const tg_route *find_route(const World *w, Agent *agent, uint layer, uint ticks) {
    tg_walker *walker = &agent->walker;
    uint key = key_for(w, layer, agent->mind.goal & ~TG_ARRIVED), index = route_with_key(w, key);
    bool is_its_turn = ticks > 1 || is_due(w, agent, KEEP_ALIVE_TICKS, 1);
    if (!index) {
        if (walker->route_serial) walker->timer = walker->route_serial = 0;
        if (walker->timer < ASKING_TICKS || is_its_turn) ask_for_route(w, key);
        if (walker->timer < ASKING_TICKS)
            walker->timer += ticks;
        else
            tell_once(w, agent, KNOWS_GOALS_FULL, TG_EVENT_GOALS_FULL);
        return 0;
    }
    global tg_route *route = w->routes + index - 1;
    if (is_its_turn) route->last_used = w->tick;
    if (!is_ready(w, route)) return 0;
    if (walker->route_serial != route->serial) {
        route->last_used = w->tick;
        if (walker->route_serial) walker->flags |= SAW_REBUILD;
        walker->route_serial = (uchar)route->serial;
        walker->flags &= ~(RESTS | KNOWS_GOALS_FULL);
        walker->timer = 0;
    }
    return route;
}

// A round body fits where its square node does not, such as at a corner. It then uses the nearest
// node that covers its cell, which cannot be on the other side of a wall.
INLINE int2 node_to_steer_by(const World *w, uint layer, global const uchar *map, int3 position) {
    int2 nearest = to_node_units(w, layer, position) >> TG_GROUND_BITS;
    if (map[index_of_cell(w, nearest)] != WAY_NONE) return nearest;
    int width = width_of_layer(w, layer);
    int2 units = to_ground_units(w, position),
         first = first_node_over(units >> TG_GROUND_BITS, width);
    float least = MAXFLOAT;
    for (int i = 0; i < width * width; i++) {
        int2 node = first + (int2)(i % width, i / width);
        if (!is_on_ground(w, node) || map[index_of_cell(w, node)] == WAY_NONE) continue;
        float2 offset = centre_of_node(node, width) - convert_float2(units) * (1.0f / GROUND_UNITS);
        if (dot2(offset, offset) >= least) continue;
        least = dot2(offset, offset);
        nearest = node;
    }
    return nearest;
}

// Over plain ground only, so that no cost is ignored.
INLINE bool can_walk_straight(const World *w, uint layer, int3 from, int3 to, uint most_cells) {
    int2 start = to_node_units(w, layer, from), end = to_node_units(w, layer, to);
    uint2 span = abs(end - start);
    return max(span.x, span.y) < most_cells * GROUND_UNITS &&
           line_is_clear(w, layer, start, end,
                         NODE_TIGHT | CELL_FENCE | (NODE_COST & ~TG_PLAIN_COST));
}

INLINE int2 stronger_axis(float2 v) {
    return fabs(v.x) > fabs(v.y) ? (int2)(v.x < 0.0f ? -1 : 1, 0) : (int2)(0, v.y < 0.0f ? -1 : 1);
}

// Follows the route for a few nodes. Each step along its stronger axis is certainly downhill.
INLINE bool leads_onto_fence(const World *w, uint layer, global const uchar *map, int2 node) {
    if (!w->rules->ground.link_count || !(node_word(w, layer, node) & CELL_NEAR_WALL)) return false;
    for (int steps = 2 * width_of_layer(w, layer) + 2; steps > 0; steps--) {
        uint way = map[index_of_cell(w, node)];
        if ((way & ~WAY_UNREACHABLE) < FIRST_DIRECTION) return false;
        node += stronger_axis(decode_direction(way));
        if (!is_on_ground(w, node)) return false; // only by a map from a forged save
        if (node_word(w, layer, node) & CELL_FENCE) return true;
    }
    return false;
}

INLINE void read_route(const World *w, Agent *agent, global const tg_route *route, Errand *errand) {
    global const uchar *map = w->maps + sheet_start(w, route->map);
    int2 node = node_to_steer_by(w, errand->layer, map, INT3(agent->body.position));
    uint way = map[index_of_cell(w, node)], kind = way & ~WAY_UNREACHABLE;
    global const tg_order *goal = goal_of(w, &agent->mind);
    if (goal->flags & TG_ORDER_OFF_GROUND) way |= WAY_UNREACHABLE;
    // An outdated map may be wrong about that, unless it is newer than the walker's goal.
    bool is_trusted = route->version == w->planner->version || agent->walker.flags & SAW_REBUILD;
    if (way & WAY_UNREACHABLE && is_trusted)
        tell_once(w, agent, KNOWS_UNREACHABLE, TG_EVENT_UNREACHABLE);
    if (kind != WAY_NONE && !(way & WAY_UNREACHABLE))
        agent->walker.flags &= ~(KNOWS_UNREACHABLE | RESTS);
    // Close to its goal a field is coarse, and bends what should be straight.
    bool is_in_sight =
        way == kind && can_walk_straight(w, errand->layer, INT3(agent->body.position),
                                         point_of(w, goal), APPROACH_CELLS);
    if (kind >= FIRST_DIRECTION && !is_in_sight) errand->way = decode_direction(way);
    errand->crosses_fence = !is_in_sight && leads_onto_fence(w, errand->layer, map, node);
    if (kind == WAY_LINK) errand->link_end = node_word(w, errand->layer, node) >> NODE_LINK_SHIFT;
    errand->ends_here =
        kind == WAY_HERE && (way == WAY_HERE || agent->walker.flags & KNOWS_UNREACHABLE);
}

// Routes know nothing of movers, so a walker skirts one on the side that it is already nearer.
INLINE float2 skirt_movers(const World *w, const Agent *agent, float2 way) {
    global const tg_species *species = species_of(w, &agent->body);
    int3 position = INT3(agent->body.position), goal = point_of(w, goal_of(w, &agent->mind));
    float sight = min(SKIRTING_RADII * species->radius, length2(way_between(w, position, goal)));
    goal.y = position.y;
    for (uint i = 0; i < w->fixtures->mover_count; i++) {
        global const tg_shape *mover = &w->fixtures->movers[i].shape;
        if (!is_placed(w->fixtures->movers + i)) continue;
        Surface surface = surface_from_body(w, mover, position, species->height);
        float gap = surface.distance - species->radius, inwards = -dot2(way, surface.normal.xz);
        if (gap >= sight || inwards <= 0.0f || region_holds(w, mover, goal, species->height, 0.0f))
            continue;
        float side =
            cross2(way, way_between(w, position, INT3(mover->anchor))) > 0.0f ? 1.0f : -1.0f;
        float closeness = min(1.5f - 1.5f * gap * reciprocal(sight), 1.0f);
        way = unit2(way + (surface.normal.xz + right_of(surface.normal.xz) * side) *
                              (inwards * closeness));
    }
    return way;
}

INLINE float2 bearing_of(const tg_walker *walker) {
    return unit2((float2)((char)walker->stretch, (char)(walker->stretch >> 8)));
}

INLINE void set_bearing(tg_walker *walker, float2 bearing) {
    walker->stretch = (uchar)round1(bearing.x * CHAR_MAX) | (uchar)round1(bearing.y * CHAR_MAX)
                                                                << 8;
}

// A crowd that all made for one point would jam short of it. So it pours into a disc round the goal
// that is just large enough for all who were sent: each keeps its bearing until it meets the far
// rim, or those who got there first. One who cannot see that far rim makes for the point.
INLINE void take_place(const World *w, Agent *agent, Errand *errand, uint ticks) {
    global const tg_species *species = species_of(w, &agent->body);
    global const tg_order *goal = goal_of(w, &agent->mind);
    tg_walker *walker = &agent->walker;
    bool looks = is_due(w, agent, PLACE_TICKS, ticks), saw = walker->flags & SEES_PLACE;
    if (!(looks || saw) || goal->flags & (TG_ORDER_REMOVES | TG_ORDER_FOLLOWS) ||
        goal->footprint <= footprint_of(species))
        return;
    float radius = root((float)(goal->footprint - footprint_of(species)) *
                        (1.0f / (TG_FOOTPRINT_UNITS * GATHERING_COVER)));
    int3 position = INT3(agent->body.position), point = INT3(goal->point);
    float2 offset = way_between(w, point, position),
           bearing = saw ? bearing_of(walker) : -unit2(offset);
    if (looks && length2(offset) > radius)
        bearing = unit2(bearing + course_of(walker) * BEARING_DRIFT);
    float widest = GATHERING_BREADTH * radius,
          aside = between(cross2(bearing, offset), -widest, widest);
    float2 to_rim = right_of(bearing) * aside + bearing * root(radius * radius - aside * aside);
    int3 place = inside_bounds(w, moved_by(w, point, level3(to_rim)), species->margin);
    if (looks) {
        walker->flags &= ~SEES_PLACE;
        if (walker->flags & KNOWS_UNREACHABLE || length2(offset) > GATHERING_REACH * radius ||
            !can_walk_straight(w, errand->layer, position, place, PLACE_CELLS) ||
            !can_walk_straight(w, errand->layer, point, place, PLACE_CELLS))
            return;
        walker->flags |= SEES_PLACE;
        set_bearing(walker, bearing);
    }
    float2 way = way_between(w, position, place);
    errand->way = unit2(way);
    errand->link_end = 0;
    errand->ends_here = errand->crosses_fence = false;
    float stride = errand->speed * (float)ticks;
    errand->is_in_place = dot2(way, bearing) < species->radius + stride &&
                          length2(offset) < radius + 4.0f * species->radius + stride;
}

INLINE Errand standing(uchar state) {
    return (Errand){.state = state};
}

INLINE Errand pursue_goal(const World *w, Agent *agent, uint ticks) {
    global const tg_species *species = species_of(w, &agent->body);
    global const tg_order *goal = goal_of(w, &agent->mind);
    tg_walker *walker = &agent->walker;
    if ((walker->flags & (RESTS | KNOWS_UNREACHABLE)) == RESTS) return standing(TG_STATE_CRUISE);
    int3 position = INT3(agent->body.position), point = point_of(w, goal);
    float2 way = way_between(w, position, point);
    Errand errand = {.way = unit2(way),
                     .speed = species->cruise * own_pace(w, &agent->body),
                     .layer = layer_for(w, species, goal->flags & TG_ORDER_CLIMBS),
                     .state = TG_STATE_GO};
    if (goal->flags & TG_ORDER_FOLLOWS) {
        errand.state = TG_STATE_FOLLOW;
        if (length2(way) < max(goal->within, 3.0f * species->radius) &&
            way_is_clear(w, errand.layer, position, point, CELL_BLOCKED))
            return standing(TG_STATE_WAIT);
        if (can_walk_straight(w, errand.layer, position, point, SIGHT_CELLS)) return errand;
        w->counts->trails_by_route = true;
    }
    global const tg_route *route = find_route(w, agent, errand.layer, ticks);
    if (route) read_route(w, agent, route, &errand);
    if (route ? walker->flags & RESTS : !(walker->flags & KNOWS_GOALS_FULL))
        return standing(TG_STATE_WAIT);
    if (route) take_place(w, agent, &errand, ticks);
    errand.way = skirt_movers(w, agent, errand.way);
    if (!(walker->flags & SEES_PLACE))
        errand.speed = speed_to_stop_in(errand.speed, length2(way), ticks);
    return errand;
}

INLINE Errand run_from(const World *w, Agent *agent, float2 away, float alarm) {
    global const tg_species *species = species_of(w, &agent->body);
    agent->walker.flags &= ~(RESTS | SEES_PLACE);
    float speed = species->cruise + (species->sprint - species->cruise) * alarm;
    return (Errand){.way = unit2(away + course_of(&agent->walker) * 1e-4f),
                    .speed = min(speed * own_pace(w, &agent->body), species->sprint),
                    .layer = species->size,
                    .state = TG_STATE_FLEE};
}

// One without a place stops at its own depth inside a wide goal, and not at the rim. Whoever is
// held up by those at rest rests too.
INLINE void settle(const World *w, Agent *agent, const Errand *errand, float2 step,
                   bool meets_rester, uint ticks) {
    if (errand->state != TG_STATE_GO || errand->is_own) return;
    global const tg_order *goal = goal_of(w, &agent->mind);
    tg_walker *walker = &agent->walker;
    int3 position = INT3(agent->body.position);
    float distance = length2(way_between(w, position, INT3(goal->point)));
    bool is_barred = walker->flags & KNOWS_UNREACHABLE;
    bool is_within = !is_barred && distance <= goal->within &&
                     (agent->mind.goal & TG_ARRIVED ||
                      way_is_clear(w, errand->layer, position, INT3(goal->point), CELL_BLOCKED));
    float share = root(fabs(jitter(random_bits(w, agent->body.id, 0, FOR_PACE)).y));
    bool is_deep = distance <= max(goal->within * share, species_of(w, &agent->body)->radius);
    bool rests = walker->flags & SEES_PLACE ? errand->is_in_place : is_within && is_deep;

    if (walker->route_serial) {
        bool is_held = dot2(step, errand->way) < STALLED_PACE * errand->speed &&
                       (meets_rester || errand->ends_here);
        walker->timer = is_held ? walker->timer + ticks : sub_sat((uint)walker->timer, ticks);
        rests |= (float)walker->timer > PATIENCE_SECONDS * w->rules->ticks_per_second;
    }
    if (rests) {
        walker->flags |= RESTS;
        walker->timer = 0;
    }
    if (is_within || (rests && !is_barred)) arrive(w, agent);
}

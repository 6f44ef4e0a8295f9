// Fences, ladders and jumps. A walker claims a stretch in one tick, and starts in the next if it
// had the greatest id. From then on it follows a set path, and everyone else gives way to it.

enum { STRETCH_SEARCH = 6, FAN_SEARCH = 20 }; // stretches to each side
#define STAND_OFF_RADII 2.55f // those who queue stop this far short, which leaves climbers room
#define FAN_RADII 20.0f
#define OCCUPIED TG_NONE
#define CAREFUL_PACE 0.7f
#define EDGING_PACE 0.12f

// A crossing goes from the foot to the landing, which are on the ground.
typedef struct {
    global const tg_link *link;
    float2 across;
    int3 foot, landing;
    int3 clear; // the first place past a fence where the body is free of its cells
    int top;
    uint first_stretch, stretches;
} Crossing;

INLINE uint stretches_needed(global const tg_link *link, global const tg_species *species) {
    return min((uint)(2.5f * species->radius * reciprocal(link->stretch_width)) + 1,
               link->stretches);
}

// A fence fills whole cells, so free ground may begin some way past the landing.
INLINE bool is_clear_of_fences(const World *w, global const tg_species *species, int3 position) {
    return !(word_under(w, species, position) & CELL_FENCE) &&
           deepest_wall(w, species, position).depth <= DEEPEST_PINCH * species->radius;
}

// Fences too close together to stand between are crossed as one.
INLINE void find_clear_ground(const World *w, global const tg_species *species, Crossing *c) {
    float step = 0.125f * (w->rules->ground.cell + 2.0f * species->radius);
    bool meets_another = false;
    c->clear = c->landing;
    for (int i = 0; i < 24 && !is_clear_of_fences(w, species, c->clear); i++) {
        c->clear = stepped(w, species, c->clear, c->across * step);
        global const tg_link *link =
            link_in_word(w, w->cells[index_of_cell(w, cell_under(w, c->clear))]);
        meets_another |= link && link != c->link && link->kind == TG_FENCE;
    }
    if (meets_another) c->landing = c->clear;
}

// For a fence, an even end crosses to the right of its line and an odd one to the left.
SELDOM Crossing crossing_of(const World *w, global const tg_species *species, uint end,
                            uint place) {
    global const tg_link *link = w->links + end / 2;
    float2 along = (float2)(link->along_x, link->along_z);
    float way = end % 2 ? -1.0f : 1.0f;
    uint needed = stretches_needed(link, species);
    place = min(place, (link->stretches - needed) * TG_STRETCH_PARTS); // a save may say anything
    Crossing c = {.link = link,
                  .across = along * way,
                  .foot = INT3(link->ends[end % 2]),
                  .landing = INT3(link->ends[!(end % 2)]),
                  .first_stretch = link->first_stretch + place / TG_STRETCH_PARTS,
                  .stretches = needed + (place % TG_STRETCH_PARTS != 0)};
    if (link->kind == TG_FENCE) {
        c.across = right_of(along) * way;
        float2 middle = along * (((float)place * (1.0f / TG_STRETCH_PARTS) + 0.5f * (float)needed) *
                                 link->stretch_width);
        c.foot = moved_by(w, INT3(link->ends[0]), level3(middle - c.across * species->radius));
        c.landing = moved_by(w, INT3(link->ends[0]), level3(middle + c.across * species->radius));
        c.landing = inside_bounds(w, c.landing, species->margin);
        find_clear_ground(w, species, &c);
    }
    c.foot = on_the_ground(w, species, c.foot);
    c.landing = on_the_ground(w, species, c.landing);
    c.top = moved_by(w, max(c.foot, c.landing), (float3)(0.0f, link->height, 0.0f)).y;
    c.top = min(c.top, w->rules->extent.y);
    return c;
}

// Whether, as of the last tick, all its stretches have this claim.
INLINE bool claims_are(const World *w, uint first, uint count, uint claim) {
    for (uint i = first; i < first + count; i++)
        if (claims_of_tick(w, w->tick + 1)[i] != claim) return false;
    return true;
}

INLINE void claim(const World *w, const Crossing *c, uint claimant) {
    for (uint i = 0; i < c->stretches; i++)
        atomic_max(claims_of_tick(w, w->tick) + c->first_stretch + i, claimant);
}

// Returns whether the stretch was free, or is now its own.
INLINE bool try_to_start(const World *w, Agent *agent, uint end, uint place, const Crossing *c) {
    if (claims_are(w, c->first_stretch, c->stretches, agent->body.id)) {
        agent->walker.link = (ushort)end;
        agent->walker.stretch = (ushort)place;
        agent->walker.flags |= TG_LEG_APPROACH;
        claim(w, c, OCCUPIED);
        return true;
    }
    if (!claims_are(w, c->first_stretch, c->stretches, 0)) return false;
    claim(w, c, agent->body.id);
    return true;
}

// The fence that lies ahead within this many radii, if one does.
SELDOM global const tg_link *fence_ahead(const World *w, global const tg_species *species,
                                         int3 position, float2 way, float radii) {
    float cell_side = w->rules->ground.cell, step = min(0.5f * cell_side, 0.75f * species->radius);
    for (float ahead = species->radius; ahead <= radii * species->radius;) {
        int2 cell = cell_under(w, moved_by(w, position, level3(way * ahead)));
        uint word = node_word(w, species->size, cell);
        if (word & CELL_WALL) return 0;
        if (word & CELL_FENCE) return link_in_word(w, w->cells[index_of_cell(w, cell)]);
        ahead += word & CELL_NEAR_WALL ? step : 2.0f * cell_side;
    }
    return 0;
}

INLINE bool has_room_to_cross(const World *w, global const tg_species *species, int3 position,
                              const Crossing *c) {
    return is_clear_of_fences(w, species, c->clear) &&
           way_is_clear(w, species->size, position, c->foot, CELL_WALL) &&
           way_is_clear(w, species->size, c->foot, c->clear, CELL_WALL);
}

INLINE bool is_right_of(const World *w, global const tg_link *fence, int3 position) {
    return cross2((float2)(fence->along_x, fence->along_z),
                  way_between(w, INT3(fence->ends[0]), position)) > 0.0f;
}

// A route sees only the fence's cells, so a goal in one of them may turn out to be on this side.
INLINE bool goal_is_before(const World *w, const Agent *agent, global const tg_link *fence) {
    int3 position = INT3(agent->body.position), goal = point_of(w, goal_of(w, &agent->mind));
    float near = 3.0f * (w->rules->ground.cell + species_of(w, &agent->body)->radius);
    return length2(way_between(w, position, goal)) < near &&
           is_right_of(w, fence, goal) == is_right_of(w, fence, position) &&
           node_word(w, 0, cell_under(w, goal)) & CELL_FENCE;
}

// Looks to each side of a stretch in turn, ever farther. The odd steps are to `first_side`.
typedef struct {
    int own, first_side, last; // the last stretch that can be the first of those needed
    int needed;
} Outlook;

INLINE int stretch_at_step(const Outlook *outlook, int step) {
    return outlook->own + (step + 1) / 2 * (step % 2 ? outlook->first_side : -outlook->first_side);
}

INLINE bool is_free(const World *w, global const tg_link *fence, const Outlook *outlook,
                    int stretch) {
    return stretch >= 0 && stretch <= outlook->last &&
           claims_are(w, fence->first_stretch + stretch, outlook->needed, 0);
}

// Takes the stretch before it or, if that leads into a wall, crosses just where it stands. Failing
// that it sidles towards a free stretch, or waits.
SELDOM void queue_at_fence(const World *w, Agent *agent, Errand *errand) {
    global const tg_species *species = species_of(w, &agent->body);
    int3 position = INT3(agent->body.position);
    global const tg_link *fence = fence_ahead(w, species, position, errand->way, STAND_OFF_RADII);
    // In a staircase of cells, its way may point just between two.
    if (!fence)
        fence = fence_ahead(w, species, position, convert_float2(stronger_axis(errand->way)),
                            STAND_OFF_RADII);
    if (!fence || !(fence->always || goal_of(w, &agent->mind)->flags & TG_ORDER_CLIMBS)) return;
    errand->ends_here = goal_is_before(w, agent, fence);
    bool is_to_the_right = is_right_of(w, fence, position);
    if (errand->ends_here || (is_to_the_right && fence->one_way)) return;

    float2 along = (float2)(fence->along_x, fence->along_z);
    uint end = 2 * (uint)(fence - w->links) + is_to_the_right;
    int needed = stretches_needed(fence, species), last = fence->stretches - needed;
    float metres = dot2(along, way_between(w, INT3(fence->ends[0]), position));
    float exact = between(metres * reciprocal(fence->stretch_width) - 0.5f * (float)needed, 0.0f,
                          (float)last);
    int own = round1(exact);
    Outlook outlook = {own, exact > (float)own ? 1 : -1, last, needed};
    errand->way = 0.0f;
    errand->queues = true;
    bool has_tried = false;
    for (int i = -1; i <= 2 * STRETCH_SEARCH; i++) {
        int stretch = stretch_at_step(&outlook, i);
        if (i > 0 ? !is_free(w, fence, &outlook, stretch) : has_tried) continue;
        uint place = i == 0 ? round1(exact * TG_STRETCH_PARTS) : stretch * TG_STRETCH_PARTS;
        Crossing c = crossing_of(w, species, end, place);
        if (!has_room_to_cross(w, species, position, &c)) continue;
        if (i > 0) errand->way = stretch > own ? along : -along;
        if (i > 0 || try_to_start(w, agent, end, place, &c)) return;
        has_tried = true;
    }
}

// One who nears a stretch that is taken makes for a free one, so that a crowd fans out.
SELDOM float2 fanned_out(const World *w, global const tg_species *species, int3 position,
                         float2 way) {
    global const tg_link *fence = fence_ahead(w, species, position, way, FAN_RADII);
    if (!fence) return way;
    float2 along = (float2)(fence->along_x, fence->along_z);
    float2 offset = way_between(w, INT3(fence->ends[0]), position);
    float2 stand_off = right_of(along) * ((is_right_of(w, fence, position) ? 1.0f : -1.0f) *
                                          (2.0f * species->radius + w->rules->ground.cell));
    int own = (int)(dot2(along, offset) * reciprocal(fence->stretch_width));
    Outlook outlook = {own, 1, fence->stretches - 1, 1};
    uint walled_sides = 0;
    for (int i = 0; i <= 2 * FAN_SEARCH; i++) {
        int stretch = stretch_at_step(&outlook, i);
        if (walled_sides >> i % 2 & 1 || !is_free(w, fence, &outlook, stretch)) continue;
        if (i == 0) break;
        float2 to_stretch =
            along * (((float)stretch + 0.5f) * fence->stretch_width) + stand_off - offset;
        if (way_is_clear(w, species->size, position, moved_by(w, position, level3(to_stretch)),
                         CELL_BLOCKED))
            return unit2(to_stretch);
        walled_sides |= 1 << i % 2;
    }
    return way;
}

// Those at rest just beyond a fence are no reason to stop short of it.
INLINE bool is_fenced_off(const World *w, const Agent *agent, const Errand *errand) {
    if (!w->rules->ground.link_count || agent->walker.flags & KNOWS_UNREACHABLE) return false;
    int3 position = INT3(agent->body.position);
    float2 way = way_between(w, position, point_of(w, goal_of(w, &agent->mind)));
    float reach = 2.0f * w->rules->ground.cell + 8.0f * species_of(w, &agent->body)->radius;
    int3 ahead = moved_by(w, position, level3(no_longer_than2(way, reach)));
    return errand->crosses_fence || !way_is_clear(w, errand->layer, position, ahead, CELL_FENCE);
}

INLINE void queue_at_links(const World *w, Agent *agent, Errand *errand) {
    if (errand->crosses_fence) queue_at_fence(w, agent, errand);
    bool may_climb =
        errand->state == TG_STATE_GO && goal_of(w, &agent->mind)->flags & TG_ORDER_CLIMBS;
    if (may_climb && !errand->queues && !errand->crosses_fence && w->rules->ground.link_count) {
        int3 position = INT3(agent->body.position);
        float2 to_goal = way_between(w, position, INT3(goal_of(w, &agent->mind)->point));
        global const tg_species *species = species_of(w, &agent->body);
        if (length2(to_goal) > FAN_RADII * species->radius)
            errand->way = fanned_out(w, species, position, errand->way);
    }
    if (!errand->link_end) return;
    errand->queues = true;
    Crossing c = crossing_of(w, species_of(w, &agent->body), errand->link_end - 1, 0);
    try_to_start(w, agent, errand->link_end - 1, 0, &c);
    errand->way = 0.0f;
}

// Moves at most `speed` metres, and returns whether that got it there.
INLINE bool approach(const World *w, int3 *position, int3 target, float speed) {
    float3 way = metres_between(w, *position, target);
    bool arrives = dot3(way, way) <= speed * speed;
    *position = arrives ? target : moved_by(w, *position, unit3(way) * speed);
    return arrives;
}

INLINE float share_of_way(const World *w, int3 from, int3 to, int3 position) {
    return min(length3(metres_between(w, from, position)) *
                   inverse_root(dot3(metres_between(w, from, to), metres_between(w, from, to))),
               1.0f);
}

INLINE int3 at_height(int3 position, int y) {
    return (int3)(position.x, y, position.z);
}

INLINE bool jump(const World *w, const Crossing *c, float speed, tg_vertex *body) {
    int3 flat = at_height(INT3(body->position), c->foot.y), end = at_height(c->landing, c->foot.y);
    bool lands = approach(w, &flat, end, speed);
    float share = share_of_way(w, c->foot, end, flat);
    float rise = metres_between(w, c->foot, c->landing).y;
    float lift =
        rise * share + (4.0f * c->link->height + 2.0f * fabs(rise)) * share * (1.0f - share);
    int3 position = inside_bounds(w, moved_by(w, flat, (float3)(0.0f, lift, 0.0f)), 0);
    body->position = to_stored(lands ? c->landing : position);
    body->clip = TG_CLIP_JUMP;
    body->phase = (ushort)(share * USHRT_MAX);
    return lands;
}

// For the legs up, over and down.
INLINE bool clamber(const World *w, const Crossing *c, uint leg, float speed, tg_vertex *body) {
    int3 from =
        leg == TG_LEG_UP ? c->foot : at_height(leg == TG_LEG_OVER ? c->foot : c->landing, c->top);
    int3 to = leg == TG_LEG_DOWN ? c->landing
                                 : at_height(leg == TG_LEG_UP ? c->foot : c->landing, c->top);
    int3 position = INT3(body->position);
    bool is_done = approach(w, &position, to, speed);
    body->position = to_stored(position);
    body->clip = (uchar)(TG_CLIP_CLIMB_UP + leg - TG_LEG_UP);
    body->phase = (ushort)(share_of_way(w, from, to, position) * USHRT_MAX);
    return is_done;
}

INLINE bool leave_fence(const World *w, const Crossing *c, tg_vertex *body) {
    global const tg_species *species = species_of(w, body);
    int3 position = INT3(body->position);
    int3 ahead = on_the_ground(
        w, species, stepped(w, species, position, c->across * (CAREFUL_PACE * species->cruise)));
    if (is_clear_of_fences(w, species, position) || all(ahead == position) ||
        !way_is_clear(w, species->size, position, ahead, CELL_WALL))
        return true;
    body->position = to_stored(ahead);
    return false;
}

// A ladder up a cliff has no way down, and one down it has no way up.
INLINE uint leg_after(const Crossing *c, uint leg) {
    if (leg == TG_LEG_APPROACH && c->link->kind == TG_JUMP) return TG_LEG_JUMP;
    uint next = leg + 1;
    if ((next == TG_LEG_UP && c->foot.y == c->top) ||
        (next == TG_LEG_DOWN && c->landing.y == c->top))
        next++;
    return next > (c->link->kind == TG_FENCE ? TG_LEG_LEAVE : TG_LEG_DOWN) ? TG_LEG_NONE : next;
}

// One tick of a crossing. Returns whether it is on its feet, and so is animated as a walker.
SELDOM bool cross_link(const World *w, Agent *agent) {
    global const tg_species *species = species_of(w, &agent->body);
    tg_walker *walker = &agent->walker;
    Crossing c = crossing_of(w, species, walker->link, walker->stretch);
    claim(w, &c, OCCUPIED);
    set_course(walker, turn_to(w, species, course_of(walker), c.across, 1.0f));
    uint leg = walker->flags & TG_LEG_BITS;
    bool is_done;
    if (leg == TG_LEG_APPROACH) {
        int3 position = INT3(agent->body.position);
        // Along a fence it edges slowly, which gives those beside it time to make room.
        float squareness = dot2(unit2(way_between(w, position, c.foot)), c.across);
        float pace = c.link->kind == TG_FENCE
                         ? max(CAREFUL_PACE * squareness * squareness, EDGING_PACE)
                         : CAREFUL_PACE;
        is_done = approach(w, &position, c.foot, pace * species->cruise);
        agent->body.position = to_stored(position);
    } else if (leg == TG_LEG_LEAVE) {
        is_done = leave_fence(w, &c, &agent->body);
    } else if (leg == TG_LEG_JUMP) {
        is_done = jump(w, &c, species->sprint, &agent->body);
    } else {
        is_done = clamber(w, &c, leg, species->climb * own_pace(w, &agent->body), &agent->body);
    }
    if (is_done) walker->flags = (walker->flags & ~TG_LEG_BITS) | leg_after(&c, leg);
    return leg == TG_LEG_APPROACH || leg == TG_LEG_LEAVE;
}

// Turns what a flocking agent senses into a new heading and speed, after Reynolds, "Flocks, herds
// and schools" (1987). Urges are added up; one of length 1 to the side is a turn at the full rate.

#define SEPARATION_GAIN 6.0f
#define ALIGNMENT_GAIN 1.0f
#define COHESION_GAIN 2.0f
#define WANDER_GAIN 0.15f
#define LEVEL_GAIN 0.3f
#define GOAL_GAIN 2.0f
#define LINGER_GAIN 1.0f
#define ESCAPE_GAIN 5.0f
#define SWERVE_GAIN 5.0f
#define KEEP_OFF_GAIN 0.5f
#define PACE_SPREAD 0.3f // how much it speeds up or slows down to keep its place
#define SLOWEST_PACE 0.15f

typedef struct {
    float3 forward;
    float speed; // metres a tick
} Motion;

typedef struct {
    float3 urge;
    float speed;
    float foresight; // metres at which obstacles begin to matter
    uchar state;
} Wish;

INLINE Wish keep_company(const World *w, const tg_vertex *body, const Senses *senses, Motion now) {
    global const tg_species *species = species_of(w, body);
    float share = reciprocal((float)max(senses->mates, 1u));
    float3 heading =
        convert_float3(sum_of_headings(senses, body->species)) * (share * (1.0f / 128));
    float3 drift =
        senses->offsets * (share * species->per_range * species->cohesion * COHESION_GAIN) +
        convert_float3(senses->push) * (species->separation * (SEPARATION_GAIN / WHOLE));
    float hurry = between(dot3(drift, now.forward), -1.0f, 1.0f);
    return (Wish){drift + heading * (species->alignment * ALIGNMENT_GAIN),
                  species->cruise * (1.0f + PACE_SPREAD * hurry),
                  TG_FORESIGHT(now.speed * species->ticks_per_radian, species->radius),
                  TG_STATE_CRUISE};
}

INLINE void follow_whim(const World *w, const tg_vertex *body, Motion now, Wish *wish) {
    global const tg_species *species = species_of(w, body);
    // Offset by id, so that a flock does not change its mind all at once.
    uint spell = (w->tick + body->id * 7) >> w->rules->whim_bits;
    wish->urge +=
        jitter(random_bits(w, body->id, spell, FOR_WHIM)) * (species->wander * WANDER_GAIN);
    wish->urge.y -= now.forward.y * species->level * LEVEL_GAIN;
}

INLINE void seek_goal(const World *w, const Agent *agent, Wish *wish) {
    global const tg_species *species = species_of(w, &agent->body);
    global const tg_order *goal = goal_of(w, &agent->mind);
    float3 way = metres_between(w, INT3(agent->body.position), point_of(w, goal));
    float distance = length3(way);
    if (goal->flags & TG_ORDER_FOLLOWS) {
        wish->state = TG_STATE_FOLLOW;
        if (distance > goal->within) wish->urge += unit3(way) * GOAL_GAIN;
        return;
    }
    if (agent->mind.goal & TG_ARRIVED) {
        if (distance > goal->within) wish->urge += unit3(way) * LINGER_GAIN;
        return;
    }
    wish->state = TG_STATE_GO;
    wish->urge += unit3(way) * GOAL_GAIN;
    // Slow enough that the goal never lies inside its turning circle.
    float approach = max(0.4f * distance * species->turn, SLOWEST_PACE * species->cruise);
    wish->speed = min(wish->speed, approach);
    // Or a goal in a corner would be shunned along with the walls round it.
    wish->foresight = min(wish->foresight, 0.25f * distance);
}

// `alarm` runs from 0 to 1.
INLINE void flee(global const tg_species *species, float3 away, float alarm, Wish *wish) {
    wish->state = TG_STATE_FLEE;
    wish->urge += unit3(away) * (alarm * ESCAPE_GAIN);
    wish->speed = max(wish->speed, species->cruise + (species->sprint - species->cruise) * alarm);
}

INLINE void avoid(Surface surface, float radius, float3 forward, Wish *wish) {
    float gap = surface.distance - radius;
    if (gap >= wish->foresight) return;
    float closeness = min(1.0f - gap * reciprocal(wish->foresight), 1.0f);
    float approach = max(-dot3(forward, surface.normal), 0.0f);
    float pressing = max(-dot3(wish->urge, surface.normal), 0.0f);
    float strength = pressing + SWERVE_GAIN * approach + KEEP_OFF_GAIN * closeness;
    wish->urge += surface.normal * (closeness * strength);
}

INLINE void avoid_movers(const World *w, const tg_vertex *body, float3 forward, Wish *wish) {
    for (uint i = 0; i < w->fixtures->mover_count; i++) {
        global const tg_fixture *mover = w->fixtures->movers + i;
        if (!is_placed(mover)) continue;
        Surface surface = nearest_surface(w, &mover->shape, INT3(body->position));
        // One that is coming this way counts as nearer than it is.
        float closing = max(dot3(velocity_of(w, mover), surface.normal), 0.0f);
        surface.distance -= closing * 2.0f * species_of(w, body)->ticks_per_radian;
        avoid(surface, species_of(w, body)->radius, forward, wish);
    }
}

INLINE void avoid_walls(float3 axis, float3 below, float3 above, float radius, float3 forward,
                        Wish *wish) {
    float low = dot3(axis, below), high = dot3(axis, above);
    avoid((Surface){low < high ? axis : -axis, min(low, high)}, radius, forward, wish);
}

// Returns the distance to the nearest solid, which lets most agents skip colliding with them.
INLINE float avoid_scenery(const World *w, const tg_vertex *body, float3 forward, Wish *wish) {
    float radius = species_of(w, body)->radius, nearest = MAXFLOAT;
    int3 position = INT3(body->position);
    uint2 list = solids_near(w, position);
    for (uint entry = list.x; entry < list.y; entry++) {
        Surface surface = listed_surface(w, entry, position);
        nearest = min(nearest, surface.distance);
        avoid(surface, radius, forward, wish);
    }
    if (has_terrain(w)) {
        // A look ahead finds a cliff that the ground underneath gives no sign of.
        int3 ahead = inside_bounds(w, moved_by(w, position, forward * (0.5f * wish->foresight)), 0);
        Ground under = ground_under(w, position), coming = ground_under(w, ahead);
        Surface near = {under.normal, under.clearance * under.normal.y};
        Surface far = {coming.normal, coming.clearance * coming.normal.y + 0.25f * wish->foresight};
        avoid(near.distance < far.distance ? near : far, radius, forward, wish);
    }
    float3 below = metres_between(w, (int3)(0), position);
    float3 above = metres_between(w, position, INT3(w->rules->extent));
    avoid_walls((float3)(1.0f, 0.0f, 0.0f), below, above, radius, forward, wish);
    avoid_walls((float3)(0.0f, 1.0f, 0.0f), below, above, radius, forward, wish);
    avoid_walls((float3)(0.0f, 0.0f, 1.0f), below, above, radius, forward, wish);
    return nearest;
}

// Turns by at most `limit` radians, and never past the urge.
INLINE float3 turn_towards(float3 forward, float3 urge, float limit) {
    float along = dot3(urge, forward), behind = max(-along, 0.0f);
    // An urge from straight behind must still pick a side.
    urge += (float3)(forward.y - forward.z, 0.0f, forward.x) * (0.01f * behind);
    float3 side = urge - forward * dot3(urge, forward);
    float strength = root(dot3(side, side) + behind * behind);
    float gain = along * limit > 1.0f ? reciprocal(along) : limit;
    return unit3(forward + unit3(side) * min(strength * gain, limit));
}

// Turns and changes speed by as much as `ticks` ticks allow.
INLINE Motion steer(global const tg_species *species, Motion now, const Wish *wish, float ticks) {
    float change = min(wish->speed, species->sprint) - now.speed;
    float most = species->acceleration * ticks;
    return (Motion){turn_towards(now.forward, wish->urge, min(species->turn * ticks, 1.0f)),
                    now.speed + between(change, -most, most)};
}

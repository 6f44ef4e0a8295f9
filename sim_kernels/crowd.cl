// Finds whom a walker has to heed: other walkers, what it fears, and movers.

INLINE void heed(const World *w, const Pedestrian *self, const Other *other, Throng *throng) {
    touch(w, self, other, throng);
    if (HAS_BEHAVIOUR && caution_of(w, self) == 0.0f) return; // a crowd is spared the test
    if (!self->goes) {
        if (other->gait == GAIT_MOVES) make_way(w, self, other, throng);
        return;
    }
    if (max(dot2(other->offset, self->way), dot2(other->offset, self->course)) <= 0.0f) return;
    sidestep(w, self, other, throng);
    if (other->gait == GAIT_MOVES) judge_crowd(w, self, other, throng);
    keep_distance(w, self, other, throng);
    float close = ROOM * other->radii;
    if (other->gait == GAIT_RESTS && dot2(other->offset, other->offset) < close * close)
        throng->meets_rester |= shares_goal(w, self, other);
}

// A circle that lies mostly ahead, yet holds all whom the walker could touch. In sense units.
typedef struct {
    float2 centre, lead;
} Sight;

INLINE void heed_walker(const World *w, const Pedestrian *self, const Sight *sight, uint sorted,
                        Throng *throng) {
    uint4 sighting = load_quad(w->sightings + sorted);
    float2 offset = as_float2(sighting.xz) - sight->centre;
    if (sorted == self->sorted) return;
    uint look = sighting.w, kind = MANY_SPECIES ? (look >> 24) - TG_LOOK : 0;
    global const tg_pair *pair = pair_of(w, &self->agent->body, kind);
    if (MANY_SPECIES && pair->space_squared == 0.0f) return;
    global const tg_species *species = w->rules->species + kind;
    float2 course = ((float2)(look & 0xff, look >> 16 & 0xff) - 127.5f) * (1.0f / 128);
    float speed =
        (float)((look >> 8 & 0xff) >> GAIT_BITS) * (species->sprint * (1.0f / LOOK_SPRINT));
    Other other = {(offset + sight->lead) * species->metres_per_sense_unit,
                   course,
                   course * speed,
                   species->radius + species_of(w, &self->agent->body)->radius,
                   pair->yield,
                   look >> 8 & ((1 << GAIT_BITS) - 1),
                   (look & 1) | (look >> 15 & 2),
                   sorted};
    if (meets(w, self, &other)) heed(w, self, &other, throng);
}

INLINE Throng look_around(const World *w, const Pedestrian *self) {
    const tg_vertex *body = &self->agent->body;
    Throng throng = {.pace = (int)WHOLE};
    for (uint index = 0; index < (MANY_SPECIES ? w->rules->grid_count : 1); index++) {
        int reach = species_of(w, body)->reach[index];
        if (reach == 0) continue;
        global const tg_grid *grid = w->rules->grids + index;
        float slack = max((float)reach - 1.5f * species_of(w, body)->widest_contact[index], 0.0f);
        int3 at = to_sense_units(grid, INT3(body->position));
        int3 lead = convert_int3(level3(self->way * slack));
        int3 last = to_sense_units(grid, INT3(w->rules->extent));
        int3 centre = clamp(at + lead, (int3)(0), last);
        Sight sight = {convert_float2(centre.xz), convert_float2((centre - at).xz)};
        Search search = begin_search_at(grid, centre, reach);
        Mesh mesh = {level3(sight.centre), (float)(reach * reach), true, UINT_MAX};
        FOR_EACH_CAUGHT(w, &search, &mesh, other, heed_walker(w, self, &sight, other, &throng));
        throng.crowded |= search.sampled;
    }
    return throng;
}

INLINE void notice_threat(const World *w, const tg_vertex *body, float3 here, uint sorted,
                          Fright *fright) {
    uint4 sighting = load_quad(w->sightings + sorted);
    float3 offset = as_float3(sighting.xyz) - here;
    global const tg_pair *pair = pair_of(w, body, (sighting.w >> 24) - TG_LOOK);
    if (dot3(offset, offset) < pair->fear_squared)
        take_fright(fright, pair, offset, dot3(offset, offset));
}

INLINE Fright look_for_threats(const World *w, const tg_vertex *body) {
    Fright fright = {0};
    for (uint index = 0; MANY_SPECIES && index < w->rules->grid_count; index++) {
        int reach = species_of(w, body)->fear_reach[index];
        if (reach == 0) continue;
        Search search = begin_search(w->rules->grids + index, INT3(body->position), reach);
        FOR_EACH_IN_REACH(w, &search, other,
                          notice_threat(w, body, convert_float3(search.at), other, &fright));
    }
    return fright;
}

// A mover is heeded as a walker that just fills its nearest edge. Returns how far it pushes.
INLINE float2 heed_movers(const World *w, const Pedestrian *self, Throng *throng) {
    global const tg_species *species = species_of(w, &self->agent->body);
    int3 position = INT3(self->agent->body.position);
    float2 push = 0.0f;
    for (uint i = 0; i < w->fixtures->mover_count; i++) {
        global const tg_fixture *mover = w->fixtures->movers + i;
        if (!is_placed(mover)) continue;
        Surface surface = surface_from_body(w, &mover->shape, position, species->height);
        float2 velocity = velocity_of(w, mover).xz, outwards = surface.normal.xz;
        if (surface.distance > species->radius + (self->speed + length2(velocity)) * ANTICIPATION *
                                                     w->rules->ticks_per_second)
            continue;
        if (dot2(outwards, outwards) < 0.1f) {
            if (surface.distance > 0.0f) continue; // it passes overhead
            outwards = way_between(w, INT3(mover->shape.anchor), position) + self->course * 1e-3f;
        }
        outwards = unit2(outwards);
        push += outwards * max(species->radius - surface.distance, 0.0f);
        float roundness = max(mover->shape.radius, species->radius);
        Other other = {outwards * -(max(surface.distance, species->radius) + roundness),
                       unit2(velocity),
                       velocity,
                       species->radius + roundness,
                       1.0f,
                       dot2(velocity, velocity) > 0.0f ? GAIT_MOVES : GAIT_CLIMBS,
                       0,
                       TG_NONE};
        heed(w, self, &other, throng);
    }
    return push;
}

// For one that coasts, which they push all the same.
INLINE float2 push_of_movers(const World *w, const Agent *agent) {
    Pedestrian self = {.agent = agent, .course = course_of(&agent->walker)};
    Throng unheeded = {0};
    return heed_movers(w, &self, &unheeded);
}

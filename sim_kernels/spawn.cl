// Makes the agents that one tick's spawn commands ask for.

enum { PLACING_ATTEMPTS = 16, SIDEWAYS_EJECTIONS = 4, EJECTIONS = 32 };

SELDOM bool is_free_place(const World *w, global const tg_species *species, int3 position) {
    if (walks_in_town(w, species)) return find_room(w, position, 0).outside == 0.0f;
    if (walks(species))
        return all(position.xz == inside_bounds(w, position, species->margin).xz) &&
               !(node_near(w, species->size, position) & NODE_TIGHT);
    return all(position == inside_bounds(w, position, species->margin)) &&
           depth_in_ground(w, position, species->radius) == 0.0f &&
           nearest_solid(w, position).distance >= species->radius;
}

// Leaves a solid the short way. Where that leads into another, or the ground, it goes up instead.
SELDOM int3 ejected(const World *w, global const tg_species *species, int3 position) {
    const float3 up = (float3)(0.0f, 1.0f, 0.0f);
    bool is_inside = true; // see docs/determinism.md on returning from a loop
    for (int attempt = 0; is_inside; attempt++) {
        position = inside_bounds(w, position, species->margin);
        position = moved_by(w, position, up * depth_in_ground(w, position, species->radius));
        position = inside_bounds(w, position, species->margin);
        Surface solid = nearest_solid(w, position);
        float depth = species->radius - solid.distance;
        is_inside = depth > 0.0f && attempt < EJECTIONS;
        float3 way = attempt < SIDEWAYS_EJECTIONS ? solid.normal : up * (float)attempt * 0.25f;
        if (is_inside) position = moved_by(w, position, way * (depth + 0.05f * species->radius));
    }
    return position;
}

// A cluster's members share one stream for its centre and heading, and so agree on them.
INLINE int3 scatter(const World *w, global const tg_command *command, uint id, uint *shared,
                    int3 *home) {
    global const tg_species *species = w->rules->species + command->species - 1;
    int3 centre, position;
    for (int attempt = 0; attempt < PLACING_ATTEMPTS; attempt++) {
        centre = next_in_region(w, &command->region, shared);
        if (is_free_place(w, species, centre)) break;
    }
    if (!command->cluster_size) return centre;
    *home = centre = inside_bounds(w, centre, species->margin);
    uint own = random_bits(w, id, 0, FOR_CLUSTER);
    for (int attempt = 0; attempt < PLACING_ATTEMPTS; attempt++) {
        float3 offset = next_in_ball(&own);
        if (walks(species)) offset = level3(unit2(offset.xz) * root(next_fraction(&own)));
        position = moved_by(w, centre, offset * command->cluster_radius);
        if (is_free_place(w, species, position)) break;
    }
    return position;
}

INLINE float3 first_heading(global const tg_command *command, bool is_level, uint *stream) {
    float3 heading = FLOAT3(command->heading);
    if (dot3(heading, heading) == 0.0f) {
        heading = next_in_ball(stream);
        heading.y *= 0.25f; // few creatures set out straight up or down
    }
    if (is_level) heading.y = 0.0f;
    heading.x += 1e-4f;
    return unit3(heading);
}

INLINE Agent embodied(const World *w, uint kind, uint id, int3 position, float3 forward) {
    global const tg_species *species = w->rules->species + kind;
    Agent agent = {0};
    if (walks(species)) {
        // If this is in a wall, its first tick moves it out.
        agent.body.position = to_stored(on_the_ground(w, species, position));
        set_course(&agent.walker, forward.xz);
    } else {
        agent.body.position = to_stored(ejected(w, species, position));
        agent.mind.velocity = to_shorts(forward * (species->cruise * species->velocity_per_metre));
    }
    agent.body.id = id;
    agent.body.phase = (ushort)scramble(id);
    agent.body.heading = pack_heading(forward);
    agent.body.species = (uchar)kind;
    return agent;
}

INLINE void begin_life(const World *w, uint slot, tg_vertex *body, int3 home, uint first_tick) {
    global const tg_nature *nature = w->script->natures + body->species;
    tg_life life = {
        .home = to_stored(home), .entered = first_tick, .state = (uchar)nature->first_state};
#pragma unroll
    for (uint i = 0; i < TG_MAX_VARIABLES; i++)
        life.variables[i] =
            nature->variables[i].start +
            mul_hi(random_bits(w, body->id, i, FOR_VARIABLE), nature->variables[i].spread);
    w->lives[slot] = life;
    body->state = life.state;
}

INLINE Agent spawned(const World *w, global const tg_command *command, uint index, uint slot) {
    global const tg_int3 *points = (global const tg_int3 *)(batch_keys(w) + w->batch->key_count);
    global const tg_species *species = w->rules->species + command->species - 1;
    uint id = command->agent + index;
    uint leader = command->cluster_size ? id - index % command->cluster_size : id;
    uint stream = random_bits(w, leader, 0, FOR_PLACE);
    int3 home = 0;
    int3 position = command->first_point == TG_NONE ? scatter(w, command, id, &stream, &home)
                                                    : INT3(points[command->first_point + index]);
    Agent agent = embodied(w, command->species - 1, id, position,
                           first_heading(command, walks(species), &stream));
    agent.mind.group = (ushort)command->group;
    agent.mind.tag = command->tag;
    if (has_residents(w) &&
        !(command->subject &&
          lodge_at_spot(w, slot, &agent, command->subject - 1, index, command->amount)))
        lodge_near(w, slot, &agent.body, position);
    if (!command->cluster_size || command->subject) home = INT3(agent.body.position);
    if (HAS_BEHAVIOUR) begin_life(w, slot, &agent.body, home, w->tick);
    return agent;
}

// Fills holes first. If the world is full, it is the last agents asked for that are not made.
kernel void spawn(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint rank = get_global_id(0);
    if (rank >= batch->spawn_count) return;
    uint slot = rank < counts->holes ? ranks[rank] : report->slots + rank - counts->holes;
    if (slot >= rules->capacity) return;
    ulong key = first_key_from(w, TG_KEY(TG_LIST_SPAWNS, rank + 1, 0))[-1];
    uint command = command_of_key(key), first_rank = (uint)(key >> TG_KEY_COMMAND_BITS);
    Agent agent = spawned(w, batch_commands(w) + command, rank - first_rank, slot);
    obey_from(w, command + 1, slot, &agent);
    store_agent(w, slot, &agent);
    if (COUNTS_AHEAD && extra) count_agent(w, slot, &agent.body);
}

// Makes a tick's particles. Each follows from a hash, so only its slot depends on thread order.
// A pool that is short of room serves bursts first, then its own rate, then agents.

enum { FOR_BURST = FOR_EMISSION + TG_MAX_EMITTERS, FOR_RATE = FOR_BURST + TG_MAX_EMITTERS };

// One that would start in a solid or a wall, or outside the bounds, is not born.
SELDOM void bear_particle(const World *w, uint emitter, int3 position, float3 velocity,
                          uint stream) {
    global const tg_emitter *rules = w->particle_rules->emitters + emitter;
    global tg_pool *pool = w->pools + emitter;
    position = moved_by(w, position, next_in_ball(&stream) * rules->scatter);
    if (!find_space(w, &position)) return;
    velocity += FLOAT3(rules->velocity) + next_in_ball(&stream) * rules->velocity_spread;
    int life = round1(rules->life + rules->life_spread * (2.0f * next_fraction(&stream) - 1.0f));
    life = clamp(life, 1, (int)TG_LONGEST_PARTICLE_LIFE);
    Particle particle = {position, velocity, 0, life, scramble(stream) & 0xffff, TG_TURNED};

    uint rank = atomic_inc(&pool->born), holes = pool->holes;
    uint slot = rank < holes ? w->particle_holes[rules->first + holes - 1 - rank]
                             : pool->used + rank - holes;
    store_particle(w, rules->first + slot, &particle);
}

INLINE void bear_in_region(const World *w, uint emitter, global const tg_shape *region,
                           float3 velocity, uint stream) {
    int3 position = next_in_region(w, region, &stream);
    bear_particle(w, emitter, position, velocity, stream);
}

INLINE global const tg_burst *burst_of_particle(const World *w, uint emitter, uint index) {
    global const tg_burst *bursts = (global const tg_burst *)(w->bursts + 1);
    uint low = w->bursts->starts[emitter], high = w->bursts->starts[emitter + 1] - 1;
    while (low < high) {
        uint middle = (low + high + 1) / 2;
        if (bursts[middle].first <= index)
            low = middle;
        else
            high = middle - 1;
    }
    return bursts + low;
}

// The level that the room runs out in is thinned, and those below it are dropped. So is any that
// overflowed.
INLINE void serve_agents(const World *w, uint emitter, uint room) {
    global const tg_emitter *rules = w->particle_rules->emitters + emitter;
    global const tg_pool *pool = w->pools + emitter;
    for (uint level = rules->levels; level-- > 0 && room;) {
        uint calls = pool->emissions[level], wanted = pool->wanted[level];
        if (calls > rules->emission_room) continue;
        uint granted = min(wanted, room);
        room -= granted;
        for (uint i = get_global_id(0); i < calls; i += get_global_size(0)) {
            global const tg_emission *call =
                w->emissions + rules->first_emission + level * rules->emission_room + i;
            uint count = (uint)((ulong)call->count * granted / wanted);
            for (uint made = 0; made < count; made++)
                bear_particle(w, emitter, INT3(call->position),
                              FLOAT3(call->velocity) *
                                  (rules->inherit * w->rules->ticks_per_second),
                              scramble(call->lot) + scramble(made));
        }
    }
}

// `extra` is set if the tick has bursts.
kernel void bear_particles(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    for (uint emitter = 0; emitter < particle_rules->emitter_count; emitter++) {
        global const tg_emitter *own = particle_rules->emitters + emitter;
        global const tg_pool *pool = pools + emitter;
        uint room = own->capacity - pool->used + pool->holes;
        uint burst = extra ? min(bursts->wanted[emitter], room) : 0;
        for (uint i = get_global_id(0); i < burst; i += get_global_size(0)) {
            global const tg_burst *source = burst_of_particle(w, emitter, i);
            bear_in_region(w, emitter, &source->region, FLOAT3(source->velocity),
                           random_bits(w, i, tick, FOR_BURST + emitter));
        }
        uint due = min((uint)((pool->rate + pool->carry) >> 32), room - burst);
        for (uint i = get_global_id(0); i < due; i += get_global_size(0))
            bear_in_region(w, emitter, &own->region, (float3)(0.0f),
                           random_bits(w, i, tick, FOR_RATE + emitter));
        serve_agents(w, emitter, room - burst - due);
    }
}

// A lane for each emitter.
kernel void end_particles(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint emitter = get_global_id(0);
    if (emitter >= particle_rules->emitter_count) return;
    global tg_pool *pool = pools + emitter;
    uint filled = min(pool->born, pool->holes);
    pool->used += pool->born - filled;
    pool->holes -= filled;
    if (pool->holes == pool->used) pool->holes = pool->used = 0;
    pool->carry += (uint)pool->rate;
    pool->born = 0;
    for (uint level = 0; level < particle_rules->emitters[emitter].levels; level++)
        pool->emissions[level] = pool->wanted[level] = 0;
    report->pools[emitter] = (tg_pool_report){pool->used, pool->used - pool->holes};
}

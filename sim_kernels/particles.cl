// Ages and moves every particle, in one pass over the pool.

INLINE uint knot_of(uint phase, uint later) {
    return (phase + (later << TG_NOISE_BITS)) >> TG_NOISE_BITS;
}

// Wanders smoothly between -1 and 1 on each axis.
INLINE float3 noise_at(uint phase, uint salt) {
    float t = (float)(phase & ((1 << TG_NOISE_BITS) - 1)) * (1.0f / (1 << TG_NOISE_BITS));
    float3 from = jitter(scramble(knot_of(phase, 0) + salt));
    float3 to = jitter(scramble(knot_of(phase, 1) + salt));
    return from + (to - from) * (t * t * (3.0f - 2.0f * t));
}

INLINE float3 wind_at(const World *w, int3 position) {
    global const tg_particle_rules *rules = w->particle_rules;
    if (rules->gusts == 0.0f) return FLOAT3(rules->wind);
    long downwind = (long)dot3(convert_float3(position), FLOAT3(rules->gust_phase_per_unit));
    uint phase = w->tick * rules->gust_phase_per_tick - (uint)downwind;
    return FLOAT3(rules->wind) * (1.0f + rules->gusts * noise_at(phase, w->rules->seed[0]).x);
}

INLINE float3 air_round(const World *w, global const tg_emitter *rules, const Particle *particle) {
    float3 air = wind_at(w, particle->position) * rules->wind;
    if (rules->flutter == 0.0f) return air;
    uint phase = particle->age * w->particle_rules->flutter_phase_per_tick + particle->seed;
    return air + noise_at(phase, particle->seed << 16) * rules->flutter;
}

// False if that is the end of it.
INLINE bool fly(const World *w, global const tg_emitter *rules, Particle *particle) {
    float3 gain = (float3)(0.0f, -rules->fall, 0.0f);
    if (rules->drag != 0.0f)
        gain += (air_round(w, rules, particle) - particle->velocity) * rules->drag;
    particle->state = TG_FLYING;
    return travel(w, rules, particle, gain);
}

INLINE void move_particle(const World *w, uint emitter, uint index) {
    global const tg_emitter *rules = w->particle_rules->emitters + emitter;
    uint slot = rules->first + index;
    global const uint4 *quads = quads_of_particle(w, slot);
    Particle particle = unpack_particle(quads[0], quads[1]);
    if (particle.life == 0) return;
    bool lives = ++particle.age < particle.life;
    if (lives && particle.state != TG_SETTLED) lives = fly(w, rules, &particle);
    if (!lives) {
        particle.life = 0;
        w->particle_holes[rules->first + atomic_inc(&w->pools[emitter].holes)] = index;
    }
    store_particle(w, slot, &particle);
}

kernel void move_particles(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    for (uint emitter = 0; emitter < particle_rules->emitter_count; emitter++)
        for (uint i = get_global_id(0); i < pools[emitter].used; i += get_global_size(0))
            move_particle(w, emitter, i);
}

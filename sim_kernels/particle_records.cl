// How particles are loaded and stored, and their hash.

typedef struct {
    int3 position;
    float3 velocity; // metres a second
    uint age, life, seed, state;
} Particle;

INLINE global uint4 *quads_of_particle(const World *w, uint slot) {
    return (global uint4 *)(w->particles + slot);
}

INLINE Particle unpack_particle(uint4 place, uint4 motion) {
    return (Particle){
        as_int3(place.xyz), convert_float3(as_int3(motion.xyz)) * (1.0f / TG_PARTICLE_SPEED_UNITS),
        place.w & 0xffff,   place.w >> 16,
        motion.w & 0xffff,  motion.w >> 16};
}

INLINE void store_particle(const World *w, uint slot, const Particle *particle) {
    const float3 fastest = (float3)((float)TG_FASTEST_PARTICLE);
    int3 velocity =
        round3(min(max(particle->velocity * (float)TG_PARTICLE_SPEED_UNITS, -fastest), fastest));
    global uint4 *quads = quads_of_particle(w, slot);
    quads[0] = (uint4)(as_uint3(particle->position), particle->age | particle->life << 16);
    quads[1] = (uint4)(as_uint3(velocity), particle->seed | particle->state << 16);
}

// `extra` is set if this ends a tick.
kernel void hash_particles(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint totals[2 * TG_HASH_PARTS];
    uint sums[2 * TG_HASH_PARTS] = {0};
    for (uint emitter = 0; emitter < particle_rules->emitter_count; emitter++) {
        global const tg_pool *pool = pools + emitter;
        for (uint i = get_global_id(0); i < pool->used; i += get_global_size(0)) {
            global const uint4 *quads =
                quads_of_particle(w, particle_rules->emitters[emitter].first + i);
            if (quads[0].w >> 16)
                add_hash(sums, TG_HASH_PARTICLES, absorb(absorb(emitter, quads[0]), quads[1]));
        }
        if (get_global_id(0) == 0)
            add_hash(sums, TG_HASH_PARTICLES,
                     absorb(pool->rate, (uint4)(emitter, pool->carry, 1, 1)));
    }
    hand_in_hashes(w, extra, sums, totals);
}

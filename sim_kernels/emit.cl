// How agents ask for particles. particle_births.cl makes them later in the tick.
//
// What an overflow drops must not depend on which thread came first. So, as with events, a hash
// sorts the calls into levels that each hold about half as many as the one below.

enum { FOR_EMISSION = 0x70617274 };

// `emitter` counts from 0, and `velocity` is the agent's, in metres a tick. `key` must differ for
// each caller and call within a tick.
INLINE void emit_particles(const World *w, uint emitter, int3 position, float3 velocity, uint count,
                           uint key) {
    if (count == 0 || !w->particle_rules || emitter >= w->particle_rules->emitter_count) return;
    global const tg_emitter *rules = w->particle_rules->emitters + emitter;
    global tg_pool *pool = w->pools + emitter;
    uint lot = random_bits(w, key, w->tick, FOR_EMISSION + emitter);
    uint level = min(clz(lot), rules->levels - 1), place = atomic_inc(pool->emissions + level);
    if (place >= rules->emission_room) return;
    count = min(count, (uint)TG_MOST_EMITTED);
    atomic_add(pool->wanted + level, count);
    w->emissions[rules->first_emission + level * rules->emission_room + place] =
        (tg_emission){to_stored(position), lot, {velocity.x, velocity.y, velocity.z}, count};
}

// What all walkers do alike, on the ground or in a town.

#define KICK_SECONDS 0.3f // in which an impulse fades to about a third

INLINE float2 spend_kick(const World *w, global const tg_species *species, tg_walker *walker) {
    float2 kick = (float2)(walker->kick_x, walker->kick_z);
    float kept = max(1.0f - w->rules->seconds_per_tick * (1.0f / KICK_SECONDS), 0.0f);
    walker->kick_x = (short)(kick.x * kept);
    walker->kick_z = (short)(kick.y * kept);
    return kick * (species->fastest * (1.0f / SHRT_MAX));
}

INLINE void move_legs(const World *w, Agent *agent, float speed) {
    global const tg_species *species = species_of(w, &agent->body);
    tg_vertex *body = &agent->body;
    // Two thresholds keep the clip from flickering.
    bool stands = speed < species->cruise * (body->clip == TG_CLIP_IDLE ? 0.15f : 0.05f);
    bool runs =
        speed > 0.5f * (species->cruise + species->sprint) && speed > 1.1f * species->cruise;
    body->clip = stands ? TG_CLIP_IDLE : runs ? TG_CLIP_SPRINT : TG_CLIP_CRUISE;
    float phase = stands ? 0x1p14f * w->rules->seconds_per_tick : speed * species->phase_per_metre;
    body->phase += (ushort)round1(min(phase, 16384.0f));
}

INLINE float own_pace(const World *w, const tg_vertex *body) {
    return 1.0f +
           species_of(w, body)->speed_spread * jitter(random_bits(w, body->id, 0, FOR_PACE)).x;
}

INLINE float speed_to_stop_in(float speed, float distance, uint ticks) {
    return min(speed, ticks > 1 ? distance * reciprocal((float)ticks) : distance);
}

// In metres a tick.
INLINE float2 last_velocity(const World *w, const Agent *agent) {
    return FLOAT3(agent->mind.velocity).xz *
           (species_of(w, &agent->body)->sprint * (1.0f / TG_SPRINT_VELOCITY));
}

INLINE Agent load_sorted_walker(const World *w, uint slot) {
    return (Agent){load_sorted_body(w, slot), unpack_mind(load_quad(w->sorted_minds + slot)),
                   unpack_walker(load_quad(w->sorted_walkers + slot))};
}

INLINE void store_walker(const World *w, uint slot, Agent *agent, int3 from, float2 velocity) {
    agent->mind.velocity =
        to_shorts(level3(velocity) * species_of(w, &agent->body)->velocity_per_metre);
    agent->body.step =
        to_shorts(convert_float3(INT3(agent->body.position) - from) * w->rules->steps_per_unit);
    agent->body.heading = pack_heading(level3(course_of(&agent->walker)));
    store_agent(w, slot, agent);
}

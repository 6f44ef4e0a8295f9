// Where particles may be, and what they meet on their way.

INLINE bool find_room(const World *w, int3 *position) {
    return all(*position == inside_bounds(w, *position, 0));
}

INLINE bool travel(const World *w, global const tg_emitter *rules, Particle *particle,
                   float3 step) {
    particle->position = moved_by(w, particle->position, step);
    return find_room(w, &particle->position);
}

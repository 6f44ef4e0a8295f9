// The stance of an agent whose clip is CLIMB_UP, CLIMB_OVER, CLIMB_DOWN or JUMP.
stance climbing(agent a) {
    int act = a.clip == JUMP ? JUMPING : a.clip == CLIMB_OVER ? CLIMBING_OVER : CLIMBING;
    float share = a.clip == CLIMB_DOWN ? 1.0 - a.phase : a.phase;
    float turn = a.clip == CLIMB_DOWN && has_clip(a, CLIMBING) ? 0.5 * TAU : 0.0;
    return stance(has_clip(a, act) ? act : CRUISING, share, IDLING, 0.0, 0.0, vec3(0.0), turn,
                  a.body_length);
}

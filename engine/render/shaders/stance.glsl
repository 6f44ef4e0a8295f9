// What an agent is doing, and how its model is placed, from its vertex alone.
bool is_climbing(agent a) {
    return CLIMBERS != 0 && a.clip >= CLIMB_UP && a.clip <= JUMP;
}

bool is_pose(int act) {
    return IN_TOWN != 0 && (act == SITTING || act == LYING);
}

// Puts an act on its furniture. A lying clip is centred, wherever its artist left it.
vec3 shift_of(agent a, int act) {
    if (!is_pose(act)) return vec3(0.0);
    if (act == SITTING) return vec3(0.0, seat_lift(a), 0.0);
    vec3 middle = clip_of(a, LYING).middle * kinds[a.kind].stretch * a.body_length;
    return vec3(-middle.x, BED_TOP, -middle.z);
}

int act_of(agent a) {
    if (is_sitting(a)) return SITTING;
    if (is_lying(a)) return LYING;
    int gait = a.clip == IDLE ? IDLING : a.clip == SPRINT ? SPRINTING : CRUISING;
    if (gait == CRUISING && a.heading.y < -0.15 && has_clip(a, GLIDING)) gait = GLIDING;
    int state = GAITS + min(a.state, STATES - 1);
    clip own = clip_of(a, state);
    // A state's walk gives way to idling while the agent is held up.
    return own.frames > 0.0 && !(own.steps && gait == IDLING) ? state : gait;
}

stance stance_of(agent a) {
#if CLIMBERS
    if (is_climbing(a)) return climbing(a);
#endif
    int act = act_of(a);
    clip played = clip_of(a, act);
    return stance(act, played.stride > 0.0 ? fract(a.phase) : time_in(a, played), IDLING,
                  time_in(a, clip_of(a, IDLING)), 0.0, shift_of(a, act), 0.0, vec2(0.0),
                  a.body_length);
}

// Its left, up and forward, rolled about its heading onto whatever it stands on.
mat3 clinging_axes(agent a) {
    vec3 left = normalize(vec3(a.heading.z, 0.0, -a.heading.x));
    vec3 up = cross(a.heading, left) * cos(0.5 * TAU * a.bank) - left * sin(0.5 * TAU * a.bank);
    return mat3(cross(up, a.heading), up, a.heading);
}

// Likewise, leaning into a turn.
mat3 banked_axes(agent a) {
    vec3 left = normalize(vec3(a.heading.z, 0.0, -a.heading.x) + vec3(1e-5, 0.0, 0.0));
    float lean = int(kinds[a.kind].moves) == SWIMS ? 0.4 : 1.2;
    vec3 up = normalize(cross(a.heading, left) - left * a.bank * lean);
    return mat3(cross(up, a.heading), up, a.heading);
}

// The rise in a metre along `way`, under the whole body.
float slope_along(vec2 at, vec2 way, float apart) {
    return (ground_height(at + way * apart) - ground_height(at - way * apart)) / (2.0 * apart);
}

// An upright body stays so, and is sheared until its feet meet the slope. Any other tilts.
mat3 grounded_axes(agent a, vec2 ahead, vec2 held) {
    vec2 left = vec2(ahead.y, -ahead.x), slope = held * mat2(left, ahead);
    if (!is_climbing(a)) {
        vec2 apart = max(0.3 * kinds[a.kind].size.xz * a.body_length, min(a.body_length, 0.05));
        slope = vec2(slope_along(a.place.xz, left, apart.x), slope_along(a.place.xz, ahead, apart.y));
    }
    mat3 axes = mat3(left.x, slope.x, left.y, 0.0, 1.0, 0.0, ahead.x, slope.y, ahead.y);
    if (kinds[a.kind].upright > 0.0) {
        axes[0].y = clamp(slope.x, -0.6, 0.6);
        axes[2].y = clamp(slope.y, -0.6, 0.6);
        return axes;
    }
    vec3 forward = normalize(axes[2]), up = normalize(cross(forward, axes[0]));
    return mat3(cross(up, forward), up, forward);
}

// From the model to places.
mat4x3 placement(agent a, stance s) {
    vec3 origin = feet_of(a), size = kinds[a.kind].stretch * s.size;
    mat3 axes;
    if (WALKERS != 0 && a.clings) {
        axes = clinging_axes(a);
    } else if (walks(a.kind)) {
        vec2 ahead = normalize(a.heading.xz + vec2(0.0, 1e-5)), left = vec2(ahead.y, -ahead.x);
        origin += vec3(left * s.shift.x + ahead * s.shift.z, s.shift.y).xzy;
        axes = grounded_axes(a, ahead * cos(s.turn) + left * sin(s.turn), s.slope);
    } else {
        axes = banked_axes(a);
    }
    return mat4x3(axes[0] * size.x, axes[1] * size.y, axes[2] * size.z, origin);
}

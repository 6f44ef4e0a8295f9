// The clip that a species plays for each thing that it does: a gait, or GAITS + a state.
const int CRUISING = 0, SPRINTING = 1, IDLING = 2, CLIMBING = 3, CLIMBING_ON = 5,
          CLIMBING_OVER = 7, CLIMBING_ONTO = 9, JUMPING = 11, GLIDING = 12,
          SITTING = 13, LYING = 14, GAITS = 15;

uniform sampler2D clip_table;

struct clip {
    float first, frames; // no frames if the model has no such clip
    float stride;        // lengths covered in a loop, or 0 if it plays by time
    float rate;          // loops a second
    float first_picture, pictures;
    bool steps; // its feet are planted, so shorter steps can be made by mixing in the idle clip
    vec3 middle, half_size;
};

clip clip_of(agent a, int act) {
    vec4 rows[4];
    for (int i = 0; i < 4; i++) rows[i] = texelFetch(clip_table, ivec2(4 * act + i, a.kind), 0);
    return clip(rows[0].x, rows[0].y, rows[0].z, rows[0].w, rows[1].x, rows[1].y, rows[1].z > 0.0,
                rows[2].xyz, rows[3].xyz);
}

// Every model can cruise, sprint, idle, sit and lie.
bool has_clip(agent a, int act) {
    return clip_of(a, act).frames > 0.0;
}

// How far through a clip that plays by time.
float time_in(agent a, clip played) {
    return fract(time * played.rate + a.luck.y);
}

// How to draw an agent. Times run from 0 to 1 through a clip.
struct stance {
    int act;       float time;
    int other_act; float other_time;
    float other_share;
    vec3 shift; // of the whole body, in metres to its left, up and ahead
    float turn; // of the whole body after that, in radians to its left
    vec2 slope; // of what a climber holds: its rise in a metre along x and z
    float size; // metres, in place of its body_length
};

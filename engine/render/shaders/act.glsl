// Makes an actor's record, which actor.glsl describes, from its vertex and its memory.
#define LIST ACTORS
#define ROWS ACTOR_ROWS

uniform usampler2D memory_map;
uniform uint moment; // the world's time, in 65,536ths of a second

const float FADE_SECONDS = 0.25, FORGET_SECONDS = 0.5, EFFORT_SECONDS = 0.15, LEAST_EFFORT = 0.3;
const float MOUNTING_LENGTHS = 0.07, RISING_LENGTHS = 0.45;
const float SITTING_SECONDS = 0.6, LYING_SECONDS = 1.3;

struct memory {
    int act, fading_act;
    float fade;   // the share of the fading act that still shows
    float cycle;  // through a stride
    float held;   // through the clip of the last climb
    float effort; // the length of its steps, from LEAST_EFFORT to 1
    bool climbs;
};

float low_half(uint word) {
    return float(word & 65535u) / 65535.0;
}

uint halves(float low, float high) {
    return uint(low * 65535.0 + 0.5) | uint(high * 65535.0 + 0.5) << 16;
}

uint tag_of(agent a) {
    uint side = uint(textureSize(memory_map, 0).x);
    return (a.id / (side * side) & 32767u) | 32768u;
}

uvec4 pack_memory(agent a, memory m) {
    uint acts = uint(m.act) | uint(m.fading_act) << 7 | uint(m.climbs) << 14;
    return uvec4(tag_of(a) | halves(0.0, m.effort), moment, acts | halves(0.0, m.fade),
                 halves(m.cycle, m.held));
}

memory unpack_memory(uvec4 words) {
    return memory(int(words.z & 127u), int(words.z >> 7 & 127u), low_half(words.z >> 16),
                  low_half(words.w), low_half(words.w >> 16), low_half(words.x >> 16),
                  (words.z >> 14 & 1u) != 0u);
}

// A slow walker takes shorter steps as well as fewer.
float effort_of(agent a) {
    return clamp(sqrt(length(a.last_step) / (0.8 * kinds[a.kind].pace)), LEAST_EFFORT, 1.0);
}

bool changes_pose(memory m) {
    return m.fade > 0.0 && (is_pose(m.act) || is_pose(m.fading_act));
}

float fade_seconds(memory m) {
    if (!changes_pose(m)) return FADE_SECONDS;
    return m.act == LYING || m.fading_act == LYING ? LYING_SECONDS : SITTING_SECONDS;
}

// Only two acts can be mixed, so a third would make one of them vanish at a stroke. It waits for
// the fade to end, unless the body must keep to rails or furniture.
bool must_wait(agent a, stance s, memory m) {
    if (m.fade == 0.0 || s.act == m.act || s.act == m.fading_act) return false;
    return !m.climbs && !is_climbing(a) && !changes_pose(m) && !is_pose(s.act);
}

memory remember(agent a, inout stance s, memory m, float seconds) {
    m.fade = max(m.fade - seconds / fade_seconds(m), 0.0);
    if (must_wait(a, s, m)) s.act = m.act, s.time = time_in(a, clip_of(a, m.act));
    float metres = length(a.last_step) * float(TICK_RATE) * seconds;
    // It must be on its feet before it has gone far, and goes on rising whatever its gait.
    bool rises = changes_pose(m) && !is_pose(m.act) && !is_pose(s.act);
    if (rises) m.fade = max(m.fade - metres / (RISING_LENGTHS * a.body_length), 0.0);
    // However fast it climbs, the walk must be gone before its feet leave the ground.
    if (m.climbs && is_climbing(a))
        m.fade = max(m.fade - metres / (MOUNTING_LENGTHS * a.body_length), 0.0);
    // climb.glsl blends the stages of a climb itself.
    if (s.act != m.act && !rises && !(m.climbs && is_climbing(a))) {
        if (s.act == m.fading_act || m.fade < 0.5) m.fading_act = m.act, m.fade = 1.0 - m.fade;
        else m.fade = 1.0;
    }
    m.act = s.act;
    m.climbs = is_climbing(a);
    m.effort = mix(effort_of(a), m.effort, exp(-seconds / EFFORT_SECONDS));

    clip played = clip_of(a, s.act);
    if (m.climbs) {
        m.held = s.time;
    } else if (played.stride > 0.0) {
        if (played.steps) metres /= dot(a.last_step, a.heading) < 0.0 ? -m.effort : m.effort;
        m.cycle = fract(m.cycle + metres / (played.stride * a.body_length));
    }
    return m;
}

// Moves a body that is getting onto or off its furniture. Between standing and lying it sits,
// since a straight mix of those two would shrink it.
void settle(agent a, inout stance s, inout memory m) {
    if ((m.act == LYING || m.fading_act == LYING) && m.act != SITTING && m.fading_act != SITTING) {
        m.fade *= 2.0;
        if (m.fade > 1.0) s.act = SITTING, s.time = time_in(a, clip_of(a, SITTING)), m.fade -= 1.0;
        else m.fading_act = SITTING;
    }
    s.shift = mix(shift_of(a, s.act), shift_of(a, m.fading_act), ease(0.0, 1.0, m.fade));
}

uint pack_layer(clip played, float time, float share) {
    float frame = played.first + clamp(time, 0.0, 0.9999) * played.frames;
    return uint(frame * 1024.0) | uint(share * 1023.0 + 0.5) << 22;
}

// The act, the one that is fading out, and a third for what remains.
uvec3 layers_of(agent a, stance s, memory m) {
    clip played = clip_of(a, s.act), fading = clip_of(a, m.fading_act);
    float fade = ease(0.0, 1.0, m.fade), share = (1.0 - fade) * (1.0 - s.other_share);
    if (!m.climbs && played.stride > 0.0) s.time = m.cycle;
    if (!m.climbs && played.steps) share *= m.effort;

    float fading_time = fading.stride > 0.0 ? m.cycle : time_in(a, fading);
    if (m.fading_act >= CLIMBING && m.fading_act <= JUMPING) fading_time = m.held;
    else if (fading.steps) fade *= m.effort;
    return uvec3(pack_layer(played, s.time, share), pack_layer(fading, fading_time, fade),
                 pack_layer(clip_of(a, s.other_act), s.other_time, max(1.0 - share - fade, 0.0)));
}

void make_record(agent a, out uvec4 rows[ROWS]) {
    stance s = stance_of(a);
    uint side = uint(textureSize(memory_map, 0).x);
    ivec2 texel = ivec2(a.id % side, a.id / side % side);
    uvec4 words = texelFetch(memory_map, texel, 0);
    // After a rollback the difference wraps round, and so is too long as well.
    float seconds = float(moment - words.y) / 65536.0;
    memory m = memory(s.act, s.act, 0.0, fract(a.phase), s.time, effort_of(a), is_climbing(a));
    if ((words.x & 65535u) == tag_of(a) && seconds <= FORGET_SECONDS)
        m = remember(a, s, unpack_memory(words), seconds);
    rows[6] = pack_memory(a, m);
    if (changes_pose(m)) settle(a, s, m);

    mat3x4 to_place = transpose(placement(a, s));
    for (int i = 0; i < 3; i++) rows[i] = floatBitsToUint(to_place[i]);
    clothes worn = clothes_of(a);
    rows[3] = uvec4(layers_of(a, s, m), pack_color(worn.tint));
    rows[4] = uvec4(pack_color(worn.back), pack_color(worn.belly), pack_color(worn.skin),
                    pack_color(worn.hair));
    vec2 spot = (vec2(texel) + 0.5) / float(side);
    float curl = int(kinds[a.kind].moves) == SWIMS ? -0.36 * a.bank : 0.0;
    rows[5] = uvec4(a.kind, floatBitsToUint(vec2(curl, a.luck.z)), halves(spot.x, spot.y));
}

// Reads an agent from the world's buffer. The names ending in _AT are byte offsets in its vertex.
uniform usamplerBuffer agent_buffer;

// Sizes are in the species' own lengths, unless noted.
struct species {
    vec3 back;    float body_length; // metres
    vec3 belly;   float stride;      // the metres in which the simulation's phase comes round
    vec3 skin;    float wardrobe;
    vec3 hair;    float variety;
    vec3 fins;    float shine;
    vec3 marks;   float upright;
    vec3 above;   float span;  // its colour from afar, and its greatest extent
    vec3 below;   float reach; // from its middle, in any pose
    vec3 stretch; float model;
    vec3 size;    float moves;
    float pattern, repeats;
    float pace;   // metres a tick, when cruising
    float radius; // metres
    float lift;   // of its middle above its position
    float size_spread, rays;
};

layout(std140) uniform species_block {
    species kinds[SPECIES];
};

struct agent {
    vec3 place; // of its middle
    vec3 heading, last_step;
    vec3 luck; // three numbers from -1 to 1 that stay with its id
    float body_length, phase, bank;
    uint id;
    int kind, state, clip;
    bool alive;
    bool clings; // so its bank is a whole roll
};

vec3 luck_of(uint id) {
    id = (id ^ id >> 16) * 0x7feb352du;
    id = (id ^ id >> 15) * 0x846ca68bu;
    return vec3(ivec3(uvec3(id >> 2, id >> 12, id >> 22) & 1023u)) / 511.5 - 1.0;
}

const float SEAT_TOP = 0.45, BED_TOP = 0.5; // metres above the floor

bool is_sitting(agent a) {
    return IN_TOWN != 0 && a.clip == SIT;
}

bool is_lying(agent a) {
    return IN_TOWN != 0 && a.clip == LIE;
}

// How far a sitter is raised. An upright one sits a quarter of its height up, so a child's feet
// dangle. Any other is on the seat altogether.
float seat_lift(agent a) {
    return max(SEAT_TOP - 0.258 * kinds[a.kind].upright * kinds[a.kind].size.y * a.body_length, 0.0);
}

// Of its middle above its position, in metres.
float lift_of(agent a) {
    float standing = kinds[a.kind].lift * a.body_length;
    if (is_lying(a)) return BED_TOP + standing * mix(1.0, 0.2, kinds[a.kind].upright);
    return is_sitting(a) ? seat_lift(a) + 0.8 * standing : standing;
}

#define WORD(at) texels[(at) / 16][(at) / 4 % 4]
#define SIGNED(at, skip, bits) (int(WORD(at) << (32 - (at) % 4 * 8 - skip - bits)) >> (32 - bits))
#define UNSIGNED(at, bits) (SIGNED(at, 0, bits) & ((1 << (bits)) - 1))

agent read_agent(int slot) {
    uvec4 texels[TEXELS];
    for (int i = 0; i < TEXELS; i++) texels[i] = texelFetch(agent_buffer, slot * TEXELS + i);

    agent a;
    a.id = WORD(ID_AT);
    a.state = UNSIGNED(STATE_AT, 8);
    a.alive = a.state != GONE;
    a.kind = min(UNSIGNED(SPECIES_AT, 8), SPECIES - 1);
    a.clip = UNSIGNED(CLIP_AT, 8);
    a.bank = float(SIGNED(BANK_AT, 0, 8)) / 127.0;
    a.luck = luck_of(a.id);
    a.body_length = kinds[a.kind].body_length * (1.0 + kinds[a.kind].size_spread * a.luck.x);
    vec3 heading =
        vec3(SIGNED(HEADING_AT, 0, 10), SIGNED(HEADING_AT, 10, 10), SIGNED(HEADING_AT, 20, 10));
    a.heading = normalize(heading + vec3(0.0, 0.0, 0.001));
    a.clings = SIGNED(HEADING_AT, 30, 2) != 0;

    ivec3 position = ivec3(WORD(POSITION_AT), WORD(POSITION_AT + 4), WORD(POSITION_AT + 8));
    a.last_step = step_unit *
        vec3(SIGNED(STEP_AT, 0, 16), SIGNED(STEP_AT + 2, 0, 16), SIGNED(STEP_AT + 4, 0, 16));
    vec3 yet_to_go = a.last_step * (1.0 - blend);
    a.place = vec3(position - eye_fixed) * position_unit - eye_remainder - yet_to_go;
    if (WALKERS != 0 && int(kinds[a.kind].moves) == WALKS && is_out_of_sight(a.place))
        a.alive = false;
    a.phase = float(UNSIGNED(PHASE_AT, 16)) / 65536.0;
    if (a.clip < IDLE) a.phase -= length(yet_to_go) / kinds[a.kind].stride;
    a.place.y += lift_of(a);
    return a;
}

bool walks(int kind) {
    return WALKERS != 0 && int(kinds[kind].moves) == WALKS;
}

// Its position in the simulation.
vec3 feet_of(agent a) {
    return a.place - vec3(0.0, lift_of(a), 0.0);
}

// 1 on the ground, and 0 upstairs, where it has nothing to do with the shade on the ground.
float groundedness(agent a) {
    if (IN_TOWN == 0 || !walks(a.kind)) return 1.0;
    return ease(1.0, 0.3, feet_of(a).y - ground_height(a.place.xz));
}

bool may_shade(agent a) {
    if (is_lying(a) || groundedness(a) == 0.0) return false;
    return a.alive && all(lessThan(abs(on_shade_map(a.place.xz)), vec2(1.05)));
}

bool is_seen(agent a) {
    vec4 inside = inside_edges(a.place);
    float reach = a.body_length * kinds[a.kind].reach;
    return a.alive && all(greaterThan(inside, vec4(-reach))) &&
           length(a.place) < visibility + reach;
}

// Its size in the picture, in the steps of choose.h.
float size_step(agent a) {
    float metres = a.body_length * kinds[a.kind].span;
    float pixels = metres * focal * agent_detail / range_to(a.place);
    return clamp(4.0 * log2(pixels), 0.0, float(SIZES) - 0.5);
}

// Whether the sunbeam past it goes through the picture before it meets the ground.
bool shadow_is_seen(agent a) {
    float reach = a.body_length * kinds[a.kind].reach, ground = ground_height(a.place.xz);
    ground = min(ground, ground_height(along_sunbeam(a.place, ground)));
    vec3 end = a.place - sun * (max(a.place.y - ground, 0.0) / max(sun.y, 0.02));
    vec4 from = inside_edges(a.place) + reach, to = inside_edges(end) + reach;
    float enters = 0.0, leaves = 1.0;
    for (int side = 0; side < 4; side++) {
        if (max(from[side], to[side]) < 0.0) return false;
        if (from[side] < 0.0) enters = max(enters, from[side] / (from[side] - to[side]));
        if (to[side] < 0.0) leaves = min(leaves, from[side] / (from[side] - to[side]));
    }
    return enters <= leaves;
}

// Only meshes cast into the shadow map, so all but the nearest agents stop at the test of size.
bool is_wanted(agent a, float size) {
    if (is_seen(a)) return true;
    return size >= float(COARSE_FROM) && a.alive && in_near_map(a.place) > 0.0 && shadow_is_seen(a);
}

// Reads an agent from the world's buffer. The names ending in _AT are byte offsets in its vertex.
uniform usamplerBuffer agent_buffer;

struct species {
    vec3 back;  float body_length;
    vec3 belly; float stride;
    vec3 fins;  float shine;
    vec3 marks; float variety;
    vec3 eye;   float gills; // the eye's distance from the nose, its height and its radius
    vec2 girth; float pattern; float repeats;
    vec2 outline; float sway; float model;
    float lift; // of its middle above its position, in lengths
    float size_spread;
    float pace; // metres a tick, when cruising
    float radius;
};

layout(std140) uniform species_block {
    species kinds[MAX_SPECIES];
};

struct agent {
    vec3 place; // of its middle
    vec3 heading, last_step;
    vec3 luck; // three numbers from -1 to 1 that stay with its id
    float body_length, phase, bank;
    int kind, clip;
    bool alive;
};

vec3 luck_of(uint id) {
    id = (id ^ id >> 16) * 0x7feb352du;
    id = (id ^ id >> 15) * 0x846ca68bu;
    return vec3(ivec3(uvec3(id >> 2, id >> 12, id >> 22) & 1023u)) / 511.5 - 1.0;
}

#define WORD(at) texels[(at) / 16][(at) / 4 % 4]
#define SIGNED(at, skip, bits) (int(WORD(at) << (32 - (at) % 4 * 8 - skip - bits)) >> (32 - bits))
#define UNSIGNED(at, bits) (SIGNED(at, 0, bits) & ((1 << (bits)) - 1))

agent read_agent(int slot) {
    uvec4 texels[TEXELS];
    for (int i = 0; i < TEXELS; i++) texels[i] = texelFetch(agent_buffer, slot * TEXELS + i);

    agent a;
    a.alive = UNSIGNED(STATE_AT, 8) != GONE;
    a.kind = UNSIGNED(SPECIES_AT, 8) % MAX_SPECIES;
    a.clip = UNSIGNED(CLIP_AT, 8);
    a.bank = float(SIGNED(BANK_AT, 0, 8)) / 127.0;
    a.luck = luck_of(WORD(ID_AT));
    a.body_length = kinds[a.kind].body_length * (1.0 + kinds[a.kind].size_spread * a.luck.x);
    vec3 heading =
        vec3(SIGNED(HEADING_AT, 0, 10), SIGNED(HEADING_AT, 10, 10), SIGNED(HEADING_AT, 20, 10));
    a.heading = normalize(heading + vec3(0.0, 0.0, 0.001));

    ivec3 position = ivec3(WORD(POSITION_AT), WORD(POSITION_AT + 4), WORD(POSITION_AT + 8));
    a.last_step = step_unit *
        vec3(SIGNED(STEP_AT, 0, 16), SIGNED(STEP_AT + 2, 0, 16), SIGNED(STEP_AT + 4, 0, 16));
    vec3 yet_to_go = a.last_step * (1.0 - blend);
    a.place = vec3(position - eye_fixed) * position_unit - eye_remainder - yet_to_go;
    a.phase = float(UNSIGNED(PHASE_AT, 16)) / 65536.0;
    if (a.clip < IDLE) a.phase -= length(yet_to_go) / kinds[a.kind].stride;
    a.place.y += kinds[a.kind].lift * a.body_length;
    return a;
}

bool is_person(agent a) {
    return PEOPLE != 0 && int(kinds[a.kind].model) == BEAST_MODELS;
}

vec3 feet_of(agent a) {
    return a.place - vec3(0.0, 0.5 * a.body_length, 0.0);
}

bool may_shade(agent a) {
    return a.alive && all(lessThan(abs(on_shade_map(a.place.xz)), vec2(1.05)));
}

bool is_seen(agent a) {
    vec4 inside = inside_edges(a.place);
    vec2 girth = kinds[a.kind].girth;
    float reach = 1.1 * a.body_length * max(1.0, max(girth.x, girth.y));
    return a.alive && all(greaterThan(inside, vec4(-reach))) &&
           length(a.place) < visibility + reach;
}

// Its length in the picture, in the steps of choose.h.
float size_step(agent a) {
    float pixels = a.body_length * focal * agent_detail / range_to(a.place);
    return clamp(4.0 * log2(pixels), 0.0, float(SIZES) - 0.5);
}

// Whether it is a mesh in the near shadow map.
bool casts_shape(agent a) {
    return in_near_map(a.place) > 0.3 && is_seen(a) && size_step(a) >= float(COARSE_FROM);
}

vec3 tint_of(agent a) {
    return 1.0 + kinds[a.kind].variety * (0.35 * a.luck.y + vec3(0.2, 0.0, -0.2) * a.luck.z);
}

// Its left, up and forward, leaning into a turn.
mat3 axes_of(agent a) {
    vec3 left = normalize(vec3(a.heading.z, 0.0, -a.heading.x) + vec3(1e-5, 0.0, 0.0));
    vec3 up = normalize(cross(a.heading, left) - left * a.bank * mix(1.2, 0.4, wet));
    return mat3(cross(up, a.heading), up, a.heading);
}

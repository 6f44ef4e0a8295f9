// A particle as the frame sees it, and its place in the census.
//
// The census has a grid over the picture for each emitter and each class of size. A cell holds how
// many deep that class would be drawn there.
#define DUST 0
#define SPARKS 1
#define RAIN 2
#define LEAVES 3

uniform sampler2D density_map; // the census
uniform vec4 paint; // colour and opacity
uniform float size, velocity_unit, lag, tick_rate;
uniform vec2 emitter_of; // which it is, and how many there are

const uint FLYING = 0u, SETTLED = 2u;
const float CENSUS_SIDE = 32.0, CENSUS_CLASSES = 8.0;
const float SHUTTER = 0.025;    // seconds of motion in a streak
const float LEAST_AREA = 24.0;  // pixels that a quad costs, however small it is
const float DEEPEST = STYLE == DUST ? 7.0 : 2.0; // quads of like size over a pixel

struct particle {
    vec3 place, velocity;
    float seconds, progress; // through its life
    float radius;            // of what is drawn round it, streak included
    float area;              // of its quad, in pixels
    vec4 lots;               // its own random numbers, from 0 to 1
    float at_rest;
};

float pixels_a_metre(vec3 place) {
    return focal / range_to(place);
}

// The smallest quads are as wide as this, and fainter to make up for it.
float least_radius(vec3 place) {
    return (STYLE == DUST ? 2.5 : 0.8) / pixels_a_metre(place);
}

float class_of(particle p) {
    return clamp(log2(p.radius * pixels_a_metre(p.place)) - 1.5, 0.0, CENSUS_CLASSES - 1.0);
}

// A cell is at least twice as wide as the quads of its class.
vec2 cells_of_class(float class_number) {
    float side = max(exp2(class_number + 3.5), max(viewport.z, viewport.w) / CENSUS_SIDE);
    return clamp(floor(viewport.zw / side), 1.0, CENSUS_SIDE);
}

// From 0 to 1 across the whole census.
vec2 in_census(vec3 place, float class_number) {
    vec4 clip = to_clip * vec4(place, 1.0);
    vec2 cells = cells_of_class(class_number);
    vec2 cell = clamp((clip.xy / max(clip.w, 1e-6) * 0.5 + 0.5) * cells, vec2(0.5), cells - 0.5);
    return (cell / CENSUS_SIDE + vec2(emitter_of.x, class_number)) /
           vec2(emitter_of.y, CENSUS_CLASSES);
}

// Its area is 0 if it is not to be drawn.
particle see_particle(ivec3 position, uint age, uint life, ivec3 velocity, uint seed, uint state) {
    particle p;
    p.velocity = vec3(velocity) * velocity_unit;
    p.place = vec3(position - eye_fixed) * position_unit - eye_remainder;
    if (state == FLYING) p.place -= p.velocity * lag;
    p.seconds = max(float(age) / tick_rate - lag, 0.0);
    p.progress = p.seconds * tick_rate / max(float(life), 1.0);
    uvec4 mixed = (seed * uvec4(1u, 40503u, 25173u, 11035u)) & 0xffffu;
    p.lots = (vec4(mixed) + 0.5) / 65536.0;
    p.at_rest = float(state == SETTLED);

    float scale = pixels_a_metre(p.place), half_width = 0.5 * size, streak = 0.0;
    if (STYLE == DUST) half_width *= (0.7 + 0.6 * p.lots.y) * mix(0.25, 1.0, sqrt(p.progress));
    if (STYLE == SPARKS || STYLE == RAIN) streak = SHUTTER * length(p.velocity);
    half_width = max(half_width, least_radius(p.place));
    p.radius = half_width + 0.5 * streak;
    p.area = clamp(4.0 * half_width * p.radius * scale * scale, LEAST_AREA,
                   max(viewport.z * viewport.w, LEAST_AREA));

    // Nearer than its own size it would only smear the lens.
    bool is_seen = all(greaterThan(inside_edges(p.place), vec4(-2.0 * p.radius))) &&
                   length(p.place) < visibility && length(p.place) > 2.0 * half_width;
    if (life == 0u || !is_seen) p.area = 0.0;
    return p;
}

// Of particles from half its size to twice.
float depth_round(particle p) {
    float own = class_of(p), depth = 0.0;
    for (int i = -1; i <= 1; i++) {
        float other = floor(own + 0.5) + float(i);
        if (other < 0.0 || other >= CENSUS_CLASSES) continue;
        depth += min(1.5 - abs(other - own), 1.0) *
                 textureLod(density_map, in_census(p.place, other), 0.0).r;
    }
    return depth;
}

// How many particles it stands for; 0 leaves it out. The last third of those kept fade out, so that
// none pops as the crowding changes.
float weight_of(particle p) {
    if (p.area == 0.0) return 0.0;
    float kept = DEEPEST / max(depth_round(p), 1e-3);
    // Puffs under a pixel wide are so faint that one does as well as many.
    float shrink = 0.5 * size / p.radius;
    if (STYLE == DUST) kept = min(kept, 3.0 * shrink * shrink);
    return clamp(3.0 - 3.0 * p.lots.x / kept, 0.0, 1.0) * max(1.2 / kept, 1.0);
}

#if defined(COMPUTE) || defined(IN_COMPUTE)
#ifdef COMPUTE
layout(std430, binding = 2) readonly buffer pool_storage { uint vertex_words[]; };
#endif
uniform uint first_slot;

uint short_at(uint slot, uint byte) {
    return vertex_words[(slot * STRIDE + byte) / 4u] >> byte % 4u * 8u & 0xffffu;
}

ivec3 vector_at(uint slot, uint byte) {
    uint word = (slot * STRIDE + byte) / 4u;
    return ivec3(vertex_words[word], vertex_words[word + 1u], vertex_words[word + 2u]);
}

particle particle_in(uint slot) {
    slot += first_slot;
    return see_particle(vector_at(slot, POSITION_AT), short_at(slot, AGE_AT), short_at(slot, LIFE_AT),
                        vector_at(slot, VELOCITY_AT), short_at(slot, SEED_AT), short_at(slot, STATE_AT));
}
#elif defined(VERTEX)
layout(location = 0) in ivec3 position;
layout(location = 1) in uint age;
layout(location = 2) in uint life;
layout(location = 3) in ivec3 velocity;
layout(location = 4) in uint seed;
layout(location = 5) in uint state;

particle read_particle() {
    return see_particle(position, age, life, velocity, seed, state);
}
#endif

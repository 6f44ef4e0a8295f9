// A particle as the frame sees it, and its place in the census.
//
// The census has a grid over the picture for each emitter and each class of size. A cell holds how
// many deep that class would be drawn there.
#define DUST 0
#define SPARKS 1
#define RAIN 2
#define LEAVES 3

uniform vec4 paint; // colour and opacity
uniform float size, velocity_unit, lag, tick_rate;
uniform vec2 emitter_of; // which it is, and how many there are

const uint FLYING = 0u, SETTLED = 2u;
const float CENSUS_SIDE = 32.0, CENSUS_CLASSES = 8.0;
const float SHUTTER = 0.025;    // seconds of motion in a streak
const float LEAST_AREA = 24.0;  // pixels that a quad costs, however small it is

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

#ifdef VERTEX
layout(location = 0) in ivec3 position;
layout(location = 1) in uint age;
layout(location = 2) in uint life;
layout(location = 3) in ivec3 velocity;
layout(location = 4) in uint seed;
layout(location = 5) in uint state;

// Its area is 0 if it is not to be drawn.
particle read_particle() {
    particle p;
    p.velocity = vec3(velocity) * velocity_unit;
    p.place = vec3(position - eye_fixed) * position_unit - eye_remainder;
    if (state == FLYING) p.place -= p.velocity * lag;
    p.seconds = max(float(age) / tick_rate - lag, 0.0);
    p.progress = p.seconds * tick_rate / max(float(life), 1.0);
    uvec4 mixed = seed * uvec4(1u, 40503u, 25173u, 11035u) & 0xffffu;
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
#endif

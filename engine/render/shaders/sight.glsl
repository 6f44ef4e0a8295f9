// What every shader knows of the frame. Places are in metres from the eye, and colours are linear.
layout(std140) uniform sight_block {
    mat4 to_clip;
    vec4 sides[4];       // the picture's edges, as planes that face inward
    vec4 viewport;
    vec4 height_mapping; // scale and offset from a place to height_map
    vec4 height_cells;   // from a place to cells, counted from the eye's own
    vec4 height_home;    // which that is, in x and y
    vec4 shade_mapping;  // the middle of shade_map, one over its half side, and its texel
    vec4 hollow_mapping; // the corner of hollow_map, and one over its side; 0 if there is none
    ivec3 eye_fixed;     float position_unit;
    vec3 eye_remainder;  float step_unit;
    vec3 eye_wrapped;    float time;   // patterns must repeat in 1024 metres and 1000 seconds
    vec3 ray_right;      float focal;  // pixels across a metre that is a metre away
    vec3 ray_up;         float scenery_detail;
    vec3 ray_forward;    float blend;
    vec3 sun;            float visibility; // towards the light that casts shadows
    vec3 sunlight;       float wet;    // 1 in water, 0 in air
    vec3 zenith;         float surface;
    vec3 horizon;        float bottom; // of the world's bounds
    vec3 nadir;          float shafts;
    vec3 ground_color;   float caustics;
    vec3 rock_color;     float overgrowth;
    float agent_detail;
    float parallel;      // 1 if the camera is orthographic
    float farthest_z;    // in the clip volume
    float linear_output;
    mat4 to_shadow;      // from a place to the near shadow map, -1 to 1
    vec3 far_map_shift;  float far_map_scale; // from there to the widest map
    vec3 true_sun;       float shadow_texel;  // the sun itself; the near map's texel in metres
    vec3 skylight;       float shadow_maps;   // scales the light from all round; 0, 1 or 2 maps
    vec3 cloudlight;     float shadow_taps;
    vec3 twilight;       float night; // the glow round a low sun; from 0 by day to 1
    float least_cover;   // specks leave out the pixels that they cover less than this
    float cut_height;    // buildings, and whoever stands higher, are left out above this
    uint tick;
    float light_ticks;   // for which a room stays lit once it is empty
    vec3 lamp_mapping;   float lamps_on; // the middle of lamp_map, and one over its half side or 0
    vec3 lamp_color;     float drain;    // how much colour the night takes
};

// Seen from above, lamp_map has the lamps' light in red. Its green is how far under the cut anyone
// can be seen, as a share of OPEN_AIR.
uniform sampler2D height_map, lamp_map;
const float OPEN_AIR = 128.0;

const float TAU = 6.2831853;
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0); // outside the clip volume

float ground_height(vec2 place) {
    return bottom + textureLod(height_map, place * height_mapping.xy + height_mapping.zw, 0.0).r;
}

// A length at `place` spans focal / range_to(place) pixels a metre.
float range_to(vec3 place) {
    return mix(max(length(place), 1e-6), 1.0, parallel);
}

// The way that the camera looks to see `place`.
vec3 ray_to(vec3 place) {
    return normalize(mix(place, ray_forward, parallel) + vec3(0.0, 1e-9, 0.0));
}

// How far inside each edge of the picture a place is, in metres.
vec4 inside_edges(vec3 place) {
    return vec4(place, 1.0) * mat4(sides[0], sides[1], sides[2], sides[3]);
}

// Where a sunbeam that passes `place` crosses the level `height`.
vec2 along_sunbeam(vec3 place, float height) {
    return place.xz + sun.xz * ((height - place.y) / max(sun.y, 0.35));
}

// From -1 to 1 across shade_map.
vec2 on_shade_map(vec2 place) {
    return (place - shade_mapping.xy) * shade_mapping.z;
}

// From -1 to 1 across lamp_map.
vec2 on_lamp_map(vec2 place) {
    return (place - lamp_mapping.xy) * lamp_mapping.z;
}

// Whether a walker whose feet are there is cut away, or is under a roof or a floor.
bool is_out_of_sight(vec3 feet) {
    if (feet.y > cut_height) return true;
    vec2 mapped = on_lamp_map(feet.xz);
    if (lamp_mapping.z == 0.0 || max(abs(mapped.x), abs(mapped.y)) > 1.0) return false;
    float seen_down_to = textureLod(lamp_map, mapped * 0.5 + 0.5, 0.0).g * OPEN_AIR;
    return seen_down_to < min(cut_height - feet.y, 8.0);
}

// 0 up to `from` and 1 from `to` on. Unlike smoothstep, it may run either way.
float ease(float from, float to, float value) {
    float t = clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

// 1 well inside a shadow map, and 0 from just short of its edge on.
float within_map(vec3 mapped) {
    mapped = abs(mapped);
    return ease(0.98, 0.85, max(mapped.x, max(mapped.y, mapped.z)));
}

// How fully the near shadow map covers a place. It is the only one that agents cast into.
float in_near_map(vec3 place) {
    return min(shadow_maps, 1.0) * within_map((to_shadow * vec4(place, 1.0)).xyz);
}

float in_any_map(vec3 place) {
    vec3 mapped = (to_shadow * vec4(place, 1.0)).xyz * far_map_scale + far_map_shift;
    return min(shadow_maps, 1.0) * within_map(mapped);
}

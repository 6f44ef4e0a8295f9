// Light on a surface, and what the water or air does to it on its way to the eye.
uniform sampler2D noise_map, caustics_map, shafts_map, shade_map, hollow_map;

const float CAUSTICS_METRES = 8.0;
// The channels of shafts_map hold the light gathered out to these shares of the visibility.
const vec4 SHAFT_REACH = vec4(0.08, 0.18, 0.33, 0.6);

// What a ray that meets nothing shows.
vec3 fog_color(vec3 ray) {
    float rise = max(ray.y, 0.0);
    vec3 color = mix(horizon, zenith, mix(sqrt(rise), rise * (2.0 - rise), wet));
    color = mix(color, nadir, ease(0.0, -0.8, ray.y));
    float glow = max(dot(ray, sun), 0.0);
    glow *= glow;
    float sunward = 0.5 + 0.5 * dot(ray, true_sun), low = 1.0 - abs(ray.y);
    sunward *= sunward;
    low *= low;
    low *= low;
    float dusk = sunward * sunward * low * mix(low, 1.0, 0.3 * sunward);
    return color * (1.0 - 0.6 * dusk * min(twilight.r, 1.0)) + twilight * dusk +
           zenith * sunlight * (0.35 * glow * glow);
}

// Water takes the red out of light as it goes down.
vec3 let_through(vec3 place) {
    float depth = min(max(surface - place.y, 0.0) * wet / visibility, 0.6);
    return 1.0 - depth * vec3(0.6, 0.3, 0.25);
}

vec3 daylight_at(vec3 place) {
    return sunlight * let_through(place);
}

// The sun's strength under waves. It evens out where the pattern is too fine to see.
float dapple(vec3 place) {
    if (caustics == 0.0) return 1.0;
    vec2 at = (along_sunbeam(place, surface) + eye_wrapped.xz) / CAUSTICS_METRES;
    float pattern = textureLod(caustics_map, at, 0.0).r;
    float clarity = ease(0.055 * focal, 0.004 * focal, range_to(place));
    return max(1.0 + caustics * clarity * (pattern * 1.9 - 0.36), 0.0);
}

// Red is how much of the sun gets past soft blots, and green how much of the light from all round.
vec2 shade_at(vec2 place) {
    vec2 mapped = on_shade_map(place);
    vec2 lit = textureLod(shade_map, mapped * 0.5 + 0.5, 0.0).rg;
    return mix(lit, vec2(1.0), ease(0.8, 1.0, max(abs(mapped.x), abs(mapped.y))));
}

// The share of all light that gets in under a roof. See hollows.h.
float unroofed(vec3 place) {
    if (hollow_mapping.w == 0.0) return 1.0;
    place -= hollow_mapping.xyz;
    vec2 hollow = textureLod(hollow_map, place.xz * hollow_mapping.w, 0.0).rg;
    return mix(hollow.r, 1.0, ease(-0.05, 0.0, place.y - hollow.g));
}

// A grain of noise for each pixel, from 0 to 1.
float pixel_noise() {
#if defined(IN_COMPUTE)
    return raster_noise;
#elif defined(FRAGMENT)
    return noise_of_pixel(gl_FragCoord.xy);
#else
    return 0.5;
#endif
}

#ifdef SHADOW_SIDE
// Compute shaders cannot write a depth texture, so their maps are a buffer of nearness.
uniform samplerBuffer shadow_buffer;

ivec2 shadow_size() {
    return ivec2(SHADOW_SIDE * int(shadow_maps), SHADOW_SIDE);
}

// The share of four texels that do not hide a point.
float shadow_tap(vec3 at) {
    vec2 texels = clamp(at.xy * vec2(shadow_size()) - 0.5, vec2(0.0), vec2(shadow_size()) - 1.001);
    int width = shadow_size().x, index = int(texels.y) * width + int(texels.x);
    vec4 held = vec4(texelFetch(shadow_buffer, index).r, texelFetch(shadow_buffer, index + 1).r,
                     texelFetch(shadow_buffer, index + width).r,
                     texelFetch(shadow_buffer, index + width + 1).r);
    vec4 lit = step(held, vec4(max(1.0 - at.z, 0.0)));
    vec2 share = fract(texels), row = mix(lit.xy, lit.zw, share.y);
    return mix(row.x, row.y, share.x);
}
#else
uniform sampler2DShadow shadow_map;

ivec2 shadow_size() {
    return textureSize(shadow_map, 0);
}

float shadow_tap(vec3 at) {
    return textureLod(shadow_map, at, 0.0);
}
#endif

// How much of the sun reaches a surface, by the shadow maps.
float sun_on(vec3 place, vec3 normal) {
    // Looking from a little way off keeps a surface from shading itself. The far map's texels are
    // larger in step with it, so the same nudge serves both.
    vec3 nudge = mat3(to_shadow) * ((1.3 + wet) * normal + 0.7 * sun) * shadow_texel;
    vec3 fine = (to_shadow * vec4(place, 1.0)).xyz, wide = fine * far_map_scale + far_map_shift;
    float fineness = within_map(fine) * shadow_taps, cover = within_map(wide);
    if (cover * shadow_taps == 0.0) return 1.0;
    vec2 texel = 1.0 / vec2(shadow_size());
    vec3 scale = vec3(0.5 / shadow_maps, 0.5, 0.5);
    fine = (fine + nudge + 1.0) * scale;
    wide = (wide + nudge + vec3(2.0 * shadow_maps - 1.0, 1.0, 1.0)) * scale;

    // Each tap weighs four texels. Towards the near map's edge, the taps move to the far one.
    vec2 arm = vec2(0.3, 0.7) * min(shadow_taps - 1.0, 1.0 + wet);
    float blocked = 0.0;
    for (float tap = pixel_noise(); tap < shadow_taps; tap++) {
        vec3 at = tap < fineness ? fine : wide;
        blocked += 1.0 - shadow_tap(vec3(at.xy + arm * texel, at.z));
        arm = vec2(-arm.y, arm.x);
    }
    // Water scatters some of the sun into any shadow.
    return 1.0 - blocked / shadow_taps * cover * (1.0 - 0.2 * wet);
}

// `sunlit` scales the sun, on top of its shadows, and `open` the light from all round.
vec3 sky_light_on(vec3 place, vec3 normal, float sunlit, float open) {
    // Water scatters the sun, so its light wraps a little way round a body.
    float facing = max(dot(normal, sun) + 0.25 * wet, 0.0) / (1.0 + 0.25 * wet);
    vec3 bounce = 0.26 * ground_color + 0.4 * horizon + 0.04;
    vec3 ambient = mix(bounce, 0.32 + 0.2 * zenith, 0.5 + 0.5 * normal.y);
    float direct = facing > 0.0 ? 1.05 * facing * sunlit * sun_on(place, normal) : 0.0;
    return let_through(place) * unroofed(place) * (sunlight * direct + skylight * ambient * open);
}

// How strongly a town's lamps light a place. Off their map it is `usual`.
float lamps_at(vec2 place, float usual) {
    vec2 mapped = on_lamp_map(place);
    float lit = textureLod(lamp_map, mapped * 0.5 + 0.5, 0.0).r;
    return mix(lit, usual, ease(0.7, 1.0, max(abs(mapped.x), abs(mapped.y))));
}

vec3 light_on(vec3 place, vec3 normal, float sunlit, float open) {
    vec3 light = sky_light_on(place, normal, sunlit, open);
    if (lamps_on == 0.0) return light;
    return light + lamp_color * (lamps_on * lamps_at(place.xz, 0.0) * (0.65 + 0.25 * normal.y));
}

// As the framebuffer wants it: sRGB, unless the game has asked for linear light.
vec3 encoded(vec3 color) {
    color = max(color, 0.0);
    // Square roots fit the sRGB curve closely, and are far cheaper than pow on a processor.
    vec3 half_power = sqrt(color), quarter_power = sqrt(half_power);
    vec3 curve = 0.662 * half_power + 0.6841 * quarter_power - 0.3236 * sqrt(quarter_power) -
                 0.0225 * color;
    return linear_output > 0.0 ? color : mix(curve, 12.92 * color, lessThan(color, vec3(0.0031)));
}

// Drains the colour at night, as an eye does, then rolls off the highlights and encodes.
vec3 to_display(vec3 color) {
    vec3 by_rods = dot(color, vec3(0.25, 0.55, 0.2)) * vec3(0.65, 0.95, 1.9);
    color = mix(color, by_rods, drain * (1.0 - linear_output));
    vec3 excess = max(color - 0.7, 0.0) * (1.0 - linear_output);
    return encoded(color - excess + 0.3 * excess / (0.3 + excess));
}

// `spot` is where the place is in the picture, from 0 to 1.
veil veil_before(vec3 place, vec2 spot) {
    float reach = length(place) / visibility;
    vec3 loss = mix(vec3(1.0), vec3(1.5, 1.05, 1.0), wet) * reach * (0.65 * wet + 3.6 * reach);
    vec3 clear = exp2(-1.44 * loss) * ease(1.0, 0.8, reach);
    // From the air, light has been down through the water and back.
    float aloft = wet * ease(0.0, 0.3, surface / (bottom - surface));
    clear *= mix(vec3(1.0), vec3(0.2, 0.8, 1.25), aloft);
    vec3 haze = fog_color(ray_to(place)) * (1.0 - clear);
    if (shafts == 0.0) return veil(clear, haze);

    vec4 starts = vec4(0.0, SHAFT_REACH.xyz);
    vec4 passed = clamp((reach - starts) / (SHAFT_REACH - starts), 0.0, 1.0);
    float gathered = dot(textureLod(shafts_map, spot, 0.0), passed);
    vec3 beams = (zenith + 0.2) * sunlight * (0.16 * shafts * gathered);
    return veil(clear, haze + beams);
}

#ifdef VERTEX
// Puts the vertex at a place, and returns the veil before it.
veil put_vertex(vec3 place) {
    gl_Position = to_clip * vec4(place, 1.0);
    return veil_before(place, gl_Position.xy / max(gl_Position.w, 1e-6) * 0.5 + 0.5);
}
#endif

#ifdef FRAGMENT
RESULT vec4 pixel;

void show(vec3 color, veil between) {
    // A little noise hides the bands in smooth water.
    float dither = (pixel_noise() - 0.5) * (1.0 - linear_output);
    // At a sample outside its triangle, an interpolated veil can be anything.
    color = color * clamp(between.clear, 0.0, 1.0) + between.haze;
    pixel = vec4(to_display(color) + dither / 255.0, 1.0);
}
#endif

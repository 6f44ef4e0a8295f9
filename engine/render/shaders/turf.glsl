// Grass. It is worn to a track where walking is cheap, mud where it is dear, and rock where steep.
#ifdef FRAGMENT
uniform sampler2D cost_map; // see ground.c
uniform vec4 cost_mapping;

// In doublings, and 0 for plain ground.
float cost_at(vec2 at) {
    vec2 mapped = at * cost_mapping.xy + cost_mapping.zw;
    if (mapped != clamp(mapped, 0.0, 1.0)) return 0.0;
    return (textureLod(cost_map, mapped, 0.0).r * 255.0 - 96.0) / 31.0;
}

void main() {
    vec2 at = place.xz + eye_wrapped.xz;
    vec4 broad = texture(noise_map, at / 256.0) - 0.5, tufts = texture(noise_map, at / 16.0) - 0.5;
    vec4 blades = texture(noise_map, at.yx / 2.0) - 0.5;
    float fine = blades.x * 0.55 + blades.a * 0.3;

    float dry = ease(-0.25, 0.4, broad.a + 0.45 * tufts.a);
    vec3 color = ground_color * mix(vec3(0.66, 0.8, 0.72), vec3(1.3, 1.05, 0.95), dry);
    color *= 0.85 + 0.25 * tufts.a + 0.22 * tufts.x + 0.95 * fine;

    float cost = cost_at(place.xz + 0.7 * tufts.xy + 0.25 * blades.xy);
    vec3 track = vec3(0.4, 0.31, 0.19) * (1.0 + 0.25 * tufts.a + 0.35 * fine);
    vec3 mud = vec3(0.1, 0.068, 0.04) * (1.0 + 0.9 * tufts.a + 0.5 * fine);
    color = mix(color, track, ease(-0.01, -0.22, cost));
    color = mix(color, mud, ease(0.0, 2.0, cost * (1.0 + tufts.a)));
    color = mix(color, rock_color * (0.9 + blades.a), ease(0.6, 1.1, length(slope) + tufts.a));

    vec2 tilt = slope + 0.12 * tufts.xy;
    vec2 lit = shade_at(place.xz + shade_mapping.w * blades.xy);
    // Blades stand up, so they catch a low sun.
    vec3 normal = normalize(vec3(-tilt.x, 1.0, -tilt.y) + vec3(0.2 * sun.x, 0.0, 0.2 * sun.z));
    // The horizon is seen edge on, where values just outside a triangle run wild.
    veil tamed = veil(clamp(between.clear, at_corner.clear - 0.15, at_corner.clear + 0.15),
                      clamp(between.haze, at_corner.haze - 0.12, at_corner.haze + 0.12));
    show(color * light_on(place, normal, lit.r * dapple(place), lit.g), tamed);
}
#endif

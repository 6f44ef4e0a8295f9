// Dry land, under its COVER. It is worn to a track where walking is cheap, mud where it is dear,
// and rock where steep.
#ifdef FRAGMENT
uniform sampler2D cost_map; // see ground.c
uniform vec4 cost_mapping;
uniform float cost_blur; // metres

// In doublings, and 0 for plain ground.
float cost_at(vec2 at) {
    vec2 mapped = at * cost_mapping.xy + cost_mapping.zw;
    if (mapped != clamp(mapped, 0.0, 1.0)) return 0.0;
    return (textureLod(cost_map, mapped, 0.0).r * 255.0 - 96.0) / 31.0;
}

void fragment_main() {
    feel_ground();
    skin ground = COVER;
    lay_growth(ground);

#ifdef WORN
    float cost = cost_at(place.xz + cost_blur * (0.7 * tufts.xy + 0.25 * blades.xy));
    float fine = fine_grain();
    vec3 track = vec3(0.4, 0.31, 0.19) * (1.0 + 0.25 * tufts.a + 0.35 * fine);
    vec3 mud = vec3(0.1, 0.068, 0.04) * (1.0 + 0.9 * tufts.a + 0.5 * fine);
    ground.color = mix(ground.color, track, ease(-0.01, -0.22, cost));
    ground.color = mix(ground.color, mud, ease(0.0, 2.0, cost * (1.0 + tufts.a)));
#endif
    float rocky = ease(0.6, 1.1, length(bedrock_slope) + tufts.a);
    ground.color = mix(ground.color, rock_color * (0.9 + blades.a), rocky);
    lay_stains(ground);

    vec2 tilt = slope + ground.tilt;
    vec2 lit = shade_at(place.xz + shade_mapping.w * blades.xy);
    tilt -= 0.2 * ground.standing * sun.xz;
    vec3 normal = normalize(vec3(-tilt.x, 1.0, -tilt.y));
    // The horizon is seen edge on, where values just outside a triangle run wild.
    veil tamed = veil(clamp(between.clear, at_corner.clear - 0.15, at_corner.clear + 0.15),
                      clamp(between.haze, at_corner.haze - 0.12, at_corner.haze + 0.12));
    vec3 color = ground.color * light_on(place, normal, lit.r * dapple(place), lit.g);
    show(with_sheen(color, lit.r), tamed);
}
#endif

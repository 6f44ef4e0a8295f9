// Rippled sand, with bare rock where it is steep.
#ifdef FRAGMENT
float wave_at(vec2 at) {
    return dot(at, vec2(1.25, 2.0)) + 11.0 * ground_noise(at, 64.0).a + 0.35 * ground_noise(at, 2.0).a;
}

void fragment_main() {
    vec2 at = place.xz + eye_wrapped.xz;
    vec4 broad = ground_noise(at, 64.0), grain = ground_noise(at, 2.0);

    float wave = wave_at(at);
#ifdef IN_COMPUTE
    float blur = abs(wave_at(at + ACROSS(place).xz) - wave) + abs(wave_at(at + UPWARD(place).xz) - wave);
#else
    float blur = fwidth(wave);
#endif
    float crisp = ease(0.5, 0.1, blur) * ease(-0.3, 0.1, broad.x);
    float ripple = (abs(fract(wave) - 0.5) * 4.0 - 1.0) * crisp;
    vec2 tilt = 0.22 * grain.xy + 0.12 * broad.xy + ripple * vec2(0.1, 0.17);

    vec2 lit = shade_at(place.xz);
    vec3 color = ground_color * (0.74 + 0.3 * broad.a + 0.2 * grain.a + 0.035 * ripple);
    float rubble = ease(0.3, 0.55, 0.8 * (1.0 - lit.g) + 0.55 * grain.a + 0.5 * broad.a);
    float bare = max(0.6 * rubble * overgrowth, ease(0.6, 1.1, length(bedrock_slope) + grain.a));
    skin ground = skin(mix(color, rock_color * (0.9 + grain.a), bare), tilt, 0.0);

    feel_ground();
    lay_growth(ground);
    lay_stains(ground);
    tilt = slope + ground.tilt;
    vec3 normal = normalize(vec3(-tilt.x, 1.0, -tilt.y));
    color = ground.color * light_on(place, normal, lit.r * dapple(place), lit.g);
    show(with_sheen(color, lit.r), between);
}
#endif

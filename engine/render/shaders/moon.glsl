// The moon: a ball that the sun lights, with its seas.
#ifdef FRAGMENT
// The largest seas, on a disc of radius 1 with north up: middle and radius.
const vec3 SEAS[11] = vec3[](
    vec3(-0.23, 0.55, 0.28), vec3(0.27, 0.47, 0.18), vec3(0.51, 0.15, 0.21), vec3(0.82, 0.29, 0.12),
    vec3(0.77, -0.13, 0.15), vec3(0.55, -0.26, 0.1), vec3(-0.27, -0.36, 0.19),
    vec3(-0.57, -0.41, 0.11), vec3(-0.72, 0.3, 0.28), vec3(-0.56, -0.05, 0.25),
    vec3(0.0, 0.2, 0.11));

float moon_albedo(vec2 at) {
    vec4 rough = textureLod(noise_map, 0.17 * at, 0.0) - 0.5;
    float sea = 0.0;
    for (int i = 0; i < SEAS.length(); i++)
        sea += ease(1.35, 0.55, distance(at, SEAS[i].xy) / SEAS[i].z + rough.a);
    return 1.0 - 0.5 * min(sea, 1.0) + 0.2 * rough.a;
}

vec3 moon_disc(vec3 ray) {
    vec3 tint = mix(vec3(1.0, 0.56, 0.24), vec3(1.0, 0.97, 0.88), ease(0.0, 0.25, moon.y));
    float away = distance(ray, moon) / moon_radius, cover = moon_cover(ray);
    float glow = moon_lit * moon_lit * night / (1.0 + 0.3 * away * away);
    vec3 halo = vec3(0.06, 0.075, 0.1) * tint * glow;
    if (cover == 0.0) return halo;

    vec3 right = normalize(cross(moon, moon_north)), up = cross(right, moon);
    vec2 at = vec2(dot(ray, right), dot(ray, up)) / moon_radius;
    at /= max(length(at), 1.0);
    vec3 normal = at.x * right + at.y * up - sqrt(max(1.0 - dot(at, at), 0.0)) * moon;
    // Dust sends light back the way it came, so the disc is bright right up to its night side.
    float blur = 0.5 / (moon_radius * focal);
    float sunlit = ease(-0.02 - blur, 0.12 + blur, dot(normal, true_sun));
    float earthshine = 0.025 * (1.0 - moon_lit) * night;
    return halo + tint * cover * moon_albedo(at) * (mix(0.45, 0.95, night) * sunlit + earthshine);
}
#endif

// A star, as a soft point at the far plane that adds to the sky behind it.
flat PASSED vec3 behind, peak;
flat PASSED float reach; // the point's half side, in standard deviations

#ifdef VERTEX
layout(location = 0) in vec4 row; // see stars.c

void main() {
    vec2 angles = row.xy * (TAU / 65536.0);
    vec2 level = cos(angles.y) * vec2(cos(angles.x), sin(angles.x));
    vec3 ray = from_catalogue * vec3(level, sin(angles.y));
    vec4 clip = to_clip * vec4(ray, 0.0), cloud = cloud_along(ray);

    // Where fewer pixels span the sky, faint stars would crowd out the constellations.
    float crowding = clamp(-0.7 * log2(focal / 1000.0), -0.7, 1.4);
    float lost = extinction(ray), magnitude = 0.01 * row.z + glare + lost + crowding;
    float light = pow(100.0, (4.3 - magnitude) / 5.0) * ease(9.5, 7.0, magnitude);
    light *= ease(0.0, 0.02, ray.y) * ease(0.0, -0.04, true_sun.y);
    light *= ease(0.8, 0.0, cloud.a) * (1.0 - moon_cover(ray));

    // In pixels. Any narrower and a star would flicker as it crossed them.
    float least = max(0.55, viewport.w / 1800.0), spread = pow(clamp(light, 1.0, 60.0), 0.22);
    behind = mix(fog_color(ray), cloud.rgb, cloud.a);
    peak = 0.55 * light / (spread * spread) * exp2(-lost * vec3(0.0, 0.12, 0.3));
    gl_PointSize = min(ceil(7.0 * least * spread), 63.0);
    reach = 0.5 * gl_PointSize / (least * spread);
    gl_Position = clip.w > 0.0 && light > 0.0 ? vec4(clip.xy / clip.w, farthest_z, 1.0) : NOWHERE;
}
#else
void main() {
    vec2 at = (2.0 * gl_PointCoord - 1.0) * reach;
    float share = max(exp(-0.5 * dot(at, at)) - exp(-0.5 * reach * reach), 0.0);
    // Light adds before it is encoded, so what goes into the picture is the difference.
    pixel = vec4(max(to_display(behind + peak * share) - to_display(behind), 0.0), 0.0);
}
#endif

// Soft puffs that grow and thin out.
#ifdef MAKES_QUADS
quad shape_of(particle p, float stands_for) {
    // A puff that stands for many swells to close the gaps, and more so if it is small and cheap.
    float swell = min(pow(max(stands_for, 1.0), 0.4), mix(2.2, 1.2, ease(0.0, 3.5, class_of(p))));
    float radius = p.radius * swell;

    quad q;
    vec3 ray = ray_to(p.place);
    // Standing a little nearer, and clear of the ground, keeps the ground from slicing it.
    q.middle = p.place - ray * (0.5 * radius);
    q.middle.y = max(q.middle.y, ground_height(q.middle.xz) + 0.35 * radius);
    q.up = across_sight(p.place, normalize(ray_up)) * radius;
    q.right = cross(ray, q.up);

    // Dust scatters most light onwards, so it glows against the sun.
    float glow = max(dot(ray, sun), 0.0);
    vec3 normal = normalize(sun + vec3(0.0, 1.0, 0.0));
    q.color = paint.rgb * (1.0 + (0.3 * p.lots.z - 0.15) / swell) *
              light_on(q.middle + sun * p.radius, normal, 0.7 + 0.6 * glow * glow, 1.1);

    float shrink = min(0.5 * size / p.radius, 1.0) / swell, left = 1.0 - p.progress;
    // It is thickest as it is kicked up.
    float thickness = ease(0.0, 0.015, p.progress) * (left * sqrt(left) + 2.0 * pow(left, 12.0));
    float density = paint.a * thickness * shrink * shrink;
    q.opacity = 0.6 - 0.6 * exp(-2.7 * density * stands_for);
    q.opacity *= ease(2.0 * radius, 4.0 * radius, length(p.place));
    return q;
}
#endif

#ifdef FRAGMENT
vec2 cover_at(vec2 at) {
    float billow = textureLod(noise_map, grain, 0.0).a * 2.0 - 1.0;
    float body = max(1.0 - dot(at, at), 0.0);
    float cover = body * clamp(body + 1.6 * billow, 0.0, 1.3);
    return vec2(cover * ease(0.0, 0.2, corner.z), 1.0 + 0.07 * at.y + 0.1 * billow);
}
#endif

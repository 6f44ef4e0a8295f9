// Rain and sparks, drawn out behind them as a camera would see them.
#ifdef GEOMETRY
// White hot at first, then its own colour, then a dull red.
vec3 glow_of(particle p) {
    float heat = 1.0 - p.progress;
    vec3 tint = paint.rgb * mix(vec3(1.0, 0.3, 0.15), vec3(1.0), heat);
    return tint * (0.5 + 2.0 * heat) + 0.25 * heat * heat * heat;
}

quad shape_of(particle p, float stands_for) {
    quad q;
    vec3 ray = ray_to(p.place), path = p.velocity * min(SHUTTER, p.seconds);
    vec3 along = across_sight(p.place, path);
    float half_width = max(0.5 * size, least_radius(p.place));
    float half_length = half_width + 0.5 * abs(dot(path, along));
    q.middle = p.place - 0.5 * path - ray * half_width;
    q.up = along * half_length;
    q.right = cross(ray, along) * half_width;

    float fill = 0.5 * size / half_width;
    if (STYLE == SPARKS) {
        float twinkle = 0.75 + 0.25 * sin(TAU * (p.lots.z + p.seconds * (4.0 + 6.0 * p.lots.y)));
        q.color = glow_of(p);
        // So bright that it still shows when it is smaller than a pixel.
        fill = sqrt(fill) * twinkle * ease(1.0, 0.7, p.progress);
    } else {
        q.color = paint.rgb * (horizon + 0.5 * light_on(q.middle, vec3(0.0, 1.0, 0.0), 1.0, 1.0));
        fill *= 0.6 + 0.8 * p.lots.y;
    }
    q.opacity = 1.0 - exp(-2.0 * paint.a * fill * stands_for);
    return q;
}
#elif defined(FRAGMENT)
vec2 cover_at(vec2 at) {
    vec2 fade = max(1.0 - at * at, 0.0);
    return vec2(fade.x * fade.y * (1.4 + 0.5 * at.y), 1.0);
}
#endif

// Leaves that tumble as they fall, and lie on the ground where they settle.
#ifdef GEOMETRY
quad shape_of(particle p, float stands_for) {
    float airborne = (1.0 - p.at_rest) * ease(0.0, 0.2, length(p.velocity));
    float turned = airborne > 0.0 ? p.seconds * (0.6 + p.lots.y) : 0.0;
    float yaw = TAU * p.lots.z + 1.7 * turned;
    float roll = mix(0.5 * p.lots.w - 0.25, TAU * p.lots.w + 5.0 * turned, airborne);
    float pitch = mix(0.3 * p.lots.y - 0.15, 0.8 * sin(3.1 * turned + TAU * p.lots.y), airborne);
    vec3 stem = vec3(cos(yaw) * cos(pitch), sin(pitch), sin(yaw) * cos(pitch));
    vec3 level = vec3(-sin(yaw), 0.0, cos(yaw));
    vec3 side = level * cos(roll) + cross(stem, level) * sin(roll);

    quad q;
    vec3 ray = ray_to(p.place);
    // The drawn ground is coarser than the true one, and more so far away.
    q.middle = p.place + vec3(0.0, 0.15 * size, 0.0) - ray * (0.01 * length(p.place));
    q.up = stem * p.radius * (0.75 + 0.25 * p.lots.y);
    q.right = side * 0.6 * length(q.up);

    vec3 normal = cross(stem, side), shade = vec3(0.7, 0.5, 0.7) + vec3(0.6, 1.0, 0.3) * p.lots.zww;
    normal = faceforward(normal, ray, normal);
    // Some of the sun comes through from behind.
    vec3 light = light_on(q.middle, normal, 1.0, 1.0) + light_on(q.middle, -normal, 0.5, 0.0);
    q.color = paint.rgb * shade * light;
    float fill = 0.5 * size / p.radius;
    q.opacity = paint.a * min(fill * fill * stands_for, 1.0) * ease(1.0, 0.9, p.progress) *
                ease(0.0, 0.02, p.progress);
    return q;
}
#elif defined(FRAGMENT)
vec2 cover_at(vec2 at) {
    float inside = (1.0 - at.y * at.y) * (0.9 - 0.35 * at.y) - abs(at.x);
    float blur = max(fwidth(at.x) + fwidth(at.y), 1e-3);
    float rib = ease(0.09, 0.02, abs(at.x)) * ease(0.4, 0.1, blur);
    return vec2(clamp(inside / blur + 0.5, 0.0, 1.0), 1.0 + 0.05 * sign(at.x) - 0.2 * rib);
}
#endif

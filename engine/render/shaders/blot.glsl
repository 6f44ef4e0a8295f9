// An agent's shadow on the ground as a blot, which spreads and fades with its height. Returns
// whether it has one.
bool find_blot(agent a, bool has_mesh, out vec2 at, out sprite shape, out vec4 ink) {
    if (!may_shade(a)) return false;
    float ground = ground_height(a.place.xz);
    vec3 texels = kinds[a.kind].size * (a.body_length / shade_mapping.w);
    at = along_sunbeam(a.place, ground);
    if (has_mesh && in_near_map(a.place) > 0.3) {
        if (!walks(a.kind)) return false;
        // A shadow that has a shape lacks only the dimness round the feet.
        shape = shape_sprite(a.heading.xz * texels.z * 1.3, texels.x * 1.8, 2.0);
        ink = vec4(0.2, 0.3, 0.0, 0.0) * ease(a.body_length, 0.0, feet_of(a).y - ground);
        at = a.place.xz;
    } else if (kinds[a.kind].upright > 0.0) {
        shape = shape_sprite(sun.xz * (texels.y / max(sun.y, 0.35)), 1.1 * texels.x, 2.0);
        ink = vec4(1.0, 0.2, 0.0, 0.0);
    } else {
        float spread = 2.0 + 0.05 * max(a.place.y - ground, 0.0) / shade_mapping.w;
        float width = min((walks(a.kind) ? 1.4 : 0.7) * texels.x, 0.5 * texels.z);
        shape = shape_sprite(a.heading.xz * texels.z, width, min(spread, 6.0));
        ink = vec4(0.9, 0.3, 0.0, 0.0);
    }
    ink *= shape.cover * groundedness(a);
    return true;
}

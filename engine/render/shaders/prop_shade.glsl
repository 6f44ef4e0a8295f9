// A prop's soft shade on the ground: from the sun in red, and from all round in green.
PASSED vec4 across; // in the prop's own radii, from its shadow's middle and from its foot
flat PASSED vec2 strength;

#ifdef VERTEX
#define casts (note(0).z > 0.0) // a shadow of its own, where there is a map

void main() {
    vec3 base = prop_place(), extent = prop_extent();
    float ground = ground_height(base.xz), height = max(base.y - ground, 0.0);
    vec2 shadow = along_sunbeam(base + vec3(0.0, 0.3 * extent.y, 0.0), ground);
    vec2 reach = 1.6 * extent.xz + abs(shadow - base.xz) / 2.0;
    vec2 at = (shadow + base.xz) / 2.0 + position.xz * reach;
    across = vec4(at - shadow, at - base.xz) / extent.xzxz;
    float bulk = ease(0.2, 1.4, extent.y);
    strength = vec2(0.3 + 0.55 * bulk, (0.2 + 0.4 * bulk) * ease(2.0 * extent.y, 0.0, height));
    if (casts) strength.x *= 1.0 - in_any_map(base);
    gl_Position = vec4(on_shade_map(at), 0.0, 1.0);
}
#else
out vec4 pixel;

void main() {
    vec2 cover = vec2(ease(1.15, 0.65, length(across.xy)), ease(1.6, 0.5, length(across.zw)));
    pixel = vec4(strength * cover, 0.0, 0.0);
}
#endif

// The cheapest form of an agent: one colour, lit and fogged once.
struct speck {
    vec4 clip, ink;
    sprite shape;
};

vec3 speck_color(agent a, vec3 ray) {
    clothes worn = clothes_of(a);
    float from_above = clamp(0.55 - 0.7 * ray.y, 0.0, 1.0);
    vec3 color = mix(kinds[a.kind].below, kinds[a.kind].above, from_above) * worn.tint;
    if (kinds[a.kind].wardrobe > 0.0)
        color = 0.4 * worn.back + (0.3 - 0.2 * ray.y * ray.y) * worn.belly + 0.06 * worn.skin;
    vec4 glint = glint_of(a, ray);
    return mix(color * far_light(a, normalize(vec3(0.0, 0.3, 0.0) - ray)), glint.rgb, glint.a);
}

speck speck_of(agent a) {
    speck made;
    made.clip = to_clip * vec4(a.place, 1.0);
    vec3 ray = ray_to(a.place), size = kinds[a.kind].size * a.body_length;
    bool upright = kinds[a.kind].upright > 0.0;
    vec3 axis = upright ? vec3(0.0, size.y, 0.0) : a.heading * size.z;
    if (upright && is_sitting(a)) axis *= 0.75;
    if (upright && is_lying(a)) axis = a.heading * size.y;
    // A box round limbs and fins is wider than the body.
    float girth = upright ? 0.4 * (size.x + size.z) : 0.65 * mix(size.y, size.x, ray.y * ray.y);
    made.shape = shape_sprite(across_picture(made.clip, axis) * viewport.zw * 0.45,
                              girth * focal / made.clip.w, 1.2);

    veil between = veil_before(a.place, 0.5 * made.clip.xy / made.clip.w + 0.5);
    // The tiniest stay a little stronger than is true, or a far school would vanish.
    made.ink = vec4(to_display(speck_color(a, ray) * between.clear + between.haze),
                    max(sqrt(made.shape.cover), 0.12) * ease(1.0, 0.8, length(a.place) / visibility));
    return made;
}

float speck_cover(float out_on_ellipse) {
    return ease(1.15, 0.45, out_on_ellipse);
}

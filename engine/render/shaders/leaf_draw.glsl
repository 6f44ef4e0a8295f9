// A leaf in the picture. It has veins and a gloss, and the sun shines through it.
PASSED vec3 place;
flat PASSED vec3 normal, across, color;
flat PASSED vec2 light; // the sun's share and the sky's
PASSED veil between;

#ifdef VERTEX
uniform vec3 leaf_color;

void vertex_main() {
    part source = read_part();
    card leaf = leaf_vertex(source, -ray_to(on_tree(source.from.xyz)));
    place = leaf.place;
    across = leaf.across;
    // A tuft is lit as part of a rounded crown.
    normal = normalize(mix(leaf.normal, leaf.within + 0.7 * leaf.normal + 0.25 * leaf.luck, cut.z));
    light = vec2(sun_through_crown(on_tree(source.from.xyz), leaf.within), leaf.open);
    vec2 tint = 0.6 * leaf.luck.xy * (1.0 - 0.5 * cut.z) + 0.5 * luck_from(facing_bites.w).xy;
    color = leaf_color * (0.75 - 0.15 * cut.z) * (1.0 + 0.25 * tint.x) * (1.0 + tint.y * vec3(0.3, 0.04, -0.15));
    between = put_vertex(place);
    if (leaf.is_gone) gl_Position = NOWHERE;
}
#endif

#ifdef FRAGMENT
// The midrib, and the ribs that sweep out from it. `quilt` is the swell of the blade between them.
float veins(vec2 at, float blur, out float quilt) {
    float out_from_rib = abs(at.x), ribs = 7.0 * (at.y - out_from_rib * (0.7 + out_from_rib));
    ribs = fract(ribs + 0.25 * sign(at.x)) - 0.5;
    quilt = ribs * ease(0.05, 0.01, blur);
    float midrib = ease(0.014 * (1.2 - at.y) + blur, 0.0, out_from_rib);
    return max(midrib, 0.45 * ease(0.44 - 4.0 * blur, 0.5, abs(ribs))) * ease(0.07, 0.01, blur);
}

void fragment_main() {
    vec2 at;
    float blur = (BLUR(blade).x + BLUR(blade).y) * (leaflets > 1.0 ? 3.0 : 1.0), quilt = 0.0;
    if (inside_leaf(at) <= 0.0) DISCARD;
    float vein = blur < 0.07 ? veins(at, blur, quilt) * (1.0 - cut.z) : 0.0;
    vec3 ray = ray_to(place), albedo = color * (1.0 + vein * vec3(1.3, 0.7, 0.9));
    float curl = (1.3 * blade.x - 0.4 * sign(blade.x)) * (1.0 - cut.z);
    vec3 facing = normalize(normal + across * curl +
                            cross(across, normal) * (0.5 * (blade.y - 0.5) + 0.3 * quilt));
    bool is_under = dot(normal, ray) > 0.0 && cut.z < 0.5;

    // Whichever side is seen, it takes the sun on the side that faces it.
    float slant = dot(facing, sun);
    vec3 sunny = slant < 0.0 ? -facing : facing;
    float sunlit = light.x * sun_on(place, sunny);
    vec3 direct = daylight_at(place) * (sunlit * (0.25 + 0.8 * abs(slant)));
    bool shines_through = (slant < 0.0) != is_under;
    if (shines_through) direct *= vec3(0.8, 0.78, 0.3);
    vec3 lit = albedo * (direct + light_on(place, is_under ? -facing : facing, 0.0, 1.9 * light.y));
    float gloss = ease(0.8, 1.0, dot(reflect(ray, facing), sun)) * (1.0 - cut.z);
    if (!is_under) lit += direct * (0.07 * gloss * gloss);
    show(lit, between);
}
#endif

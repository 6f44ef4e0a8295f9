// Bark: furrows that run along a limb, and grow finer as it does.
PASSED vec3 place, normal, across;
PASSED vec2 grain, light; // round it and along it; the sun's share and the sky's
flat PASSED vec3 color;
PASSED veil between;

#ifdef VERTEX
uniform vec3 bark_color;

void vertex_main() {
    part limb = read_part();
    vec3 point = limb_vertex(limb, normal), axis = normalize(limb.to.xyz - limb.from.xyz);
    place = on_tree(point);
    across = tree_axes() * cross(axis, normal) / tree_scale();
    normal = tree_axes() * normal / tree_scale();
    float along = limb.side.w + dot(point - limb.from.xyz, axis);
    grain = vec2(float(limb.corner.x) / float(grid.x), along / (40.0 * limb.from.w));
    vec3 within = in_crown(point);
    light.x = max(sun_through_crown(place, within), 0.45);
    light.y = 0.75 + 0.25 * ease(0.5, 1.5, length(within));
    color = bark_color * (1.0 + 0.15 * luck_from(facing_bites.w).x);
    between = put_vertex(place);
}
#endif

#ifdef FRAGMENT
void fragment_main() {
    const vec2 SCALE = vec2(2.0, 1.5);
    vec4 noise = TEXTURE(noise_map, grain * SCALE, ACROSS(grain) * SCALE, UPWARD(grain) * SCALE) - 0.5;
    float furrow = ease(0.0, 0.12, abs(noise.a) + 4.0 * BLUR(grain).x);
    vec3 facing = normalize(normalize(normal) - across * (1.2 * noise.x * sign(noise.a)));
    vec3 albedo = color * (0.5 + 0.5 * furrow) * (1.0 + 0.8 * noise.z + 0.7 * noise.y);
    show(albedo * light_on(place, facing, light.x, 1.5 * light.y), between);
}
#endif

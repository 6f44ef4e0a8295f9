// Rocks, and what grows on them.
PASSED vec3 place, normal, color;
PASSED veil between;
PASSED vec2 finish; // how open to the light, and how stony

#ifdef VERTEX
void vertex_main() {
    place = grown_vertex();
    vec3 size = prop_size(), extent = prop_extent();
    normal = normalize(prop_axes() * (mesh_normal / (size * size)));
    color = mix(prop_color.rgb, 0.55 + 0.45 * prop_color.rgb, paint.y);
    float clearance = ease(-0.3, 0.7 * extent.y, place.y - ground_height(place.xz));
    finish = vec2(paint.x * (0.45 + 0.55 * clearance), paint.w);
    between = put_vertex(place);
}
#endif

#ifdef FRAGMENT
uniform sampler3D solid_noise_map;

// Sponges and algae, in patches.
vec3 crust(vec4 patches, float speckle) {
    vec3 growth = mix(vec3(0.3, 0.3, 0.08), vec3(0.42, 0.2, 0.19),
                      ease(-0.03, 0.03, patches.x + 0.4 * speckle));
    return mix(growth, vec3(0.62, 0.27, 0.06), ease(0.22, 0.25, patches.y + 0.5 * speckle));
}

void fragment_main() {
    vec3 at = place + eye_wrapped;
    float stony = finish.y, near = ease(0.035 * focal, 0.008 * focal, range_to(place));
    vec4 fine = (textureLod(solid_noise_map, at * 2.0, 0.0) - 0.5) * near;
    vec3 bumps = fine.xyz * (0.9 + 0.9 * stony), albedo = color;
    float open = finish.x;
    if (stony > 0.5) {
        vec4 broad = textureLod(solid_noise_map, at * 0.25 + 0.012 * fine.xyz, 0.0) - 0.5;
        float covered = overgrowth * ease(-0.04, 0.02, broad.z + 0.6 * fine.a);
        albedo = mix(albedo, crust(broad, fine.a), covered);
        bumps += 1.1 * broad.xyz;
        // The sea bores pits in rock. On land it shows its beds.
        open *= mix(1.0, 0.3 + 0.7 * ease(-0.24, -0.08, 0.7 * broad.a + 0.7 * fine.a), wet);
        if (wet == 0.0) {
            vec3 bedded = at * vec3(0.015625, 0.25, 0.015625) + vec3(0.0, 0.04 * broad.a, 0.0);
            vec4 beds = textureLod(solid_noise_map, bedded, 0.0) - 0.5;
            albedo *= 0.9 + 0.7 * beds.a + 0.35 * broad.a;
            bumps.y += 0.9 * beds.y;
        }
    }
    vec3 facing = normalize(normalize(gl_FrontFacing ? normal : -normal) - bumps);
    albedo *= 1.0 + 0.9 * fine.a;
    show(albedo * light_on(place, facing, open * dapple(place), 1.5 * open), between);
}
#endif

// What lies level: floors, streets, roofs and ceilings.
PASSED vec3 place;
PASSED vec2 from_middle; // metres, with the longer way first
PASSED veil between;
flat PASSED vec4 color_lit; // `lit` is -1 out of doors
flat PASSED vec2 reach;
flat PASSED ivec2 material_upward;

#ifdef VERTEX
void vertex_main() {
    corner c = corner_in_picture();
    gl_Position = NOWHERE;
    if (!c.is_shown) return;
    place = c.place;
    reach = 0.5 * (c.most - c.least).xz;
    from_middle = c.local.xz - c.least.xz - reach;
    if (reach.y > reach.x) {
        reach = reach.yx;
        from_middle = from_middle.yx;
    }
    vec3 color = linear_of(c.material == ROOFING ? c.paints.y : c.color);
    if (c.room >= 0) color *= 0.85 + 0.3 * dice(uint(c.first_room + c.room)).z;
    color_lit = vec4(color, c.room < 0 ? -1.0 : light_of(c));
    material_upward = ivec2(c.material, c.normal.y);
    between = put_vertex(place);
}
#endif

#ifdef FRAGMENT
// Slabs, with a band of darker setts along each side of a long street.
float paving(vec2 at, float blur) {
    float from_side = reach.y - abs(from_middle.y);
    float band = reach.x > 1.5 * reach.y && reach.y > 2.0 && reach.y < 16.0
                     ? within(vec2(from_side - 1.1), vec2(0.2), vec2(blur)).x : 0.0;
    if (band > 0.5) at = vec2(from_middle.x, from_side - 0.9);
    vec2 size = band > 0.5 ? vec2(0.2) : vec2(0.8, 0.5);
    return courses(at, size, 0.5, 0.55, 0.2, blur) * (1.0 - 0.4 * band);
}

// It is about 1.
float pattern_of(int material, float blur) {
    vec2 at = place.xz + eye_wrapped.xz, own = from_middle + reach;
    float stain = textureLod(noise_map, at / 32.0, log2(8.0 * blur)).a - 0.5;
    if (material == CEILING) return 1.0;
    if (material == PAVING) return paving(at, blur) * (1.0 + 0.35 * stain);
    if (material == GRAVEL || material == GRASS || material == CARPET) {
        vec4 grain = textureLod(noise_map, at / 2.0, log2(128.0 * blur)) - 0.5;
        float rough = material == CARPET ? 0.3 : 1.0;
        return 1.0 + rough * (0.6 * grain.x + 0.3 * grain.a + 0.5 * stain);
    }
    // The size of a tile, a board or a strip of felt; how they are staggered, and how they vary.
    vec4 laid = material == TILES    ? vec4(0.4, 0.4, 0.0, 0.1)
                : material == BOARDS ? vec4(1.6, 0.14, 0.37, 0.3)
                                     : vec4(7.0, 1.0, 0.37, 0.1);
    float weathered = material == ROOFING ? 1.0 + 0.55 * stain : 1.0;
    return courses(own, laid.xy, laid.z, 0.5, laid.w, blur) * weathered;
}

void fragment_main() {
    int material = material_upward.x;
    vec2 blurs = BLUR(from_middle);
    float blur = 0.5 * (blurs.x + blurs.y) + 1e-4;
    vec3 color = color_lit.rgb * pattern_of(material, blur);

    vec3 normal = vec3(0.0, material_upward.y, 0.0), light;
    vec2 inside = reach - abs(from_middle);
    if (color_lit.w >= 0.0) {
        float from_wall = min(inside.x, inside.y), open = 0.72 + 0.28 * ease(0.0, 0.7, from_wall);
        vec2 share = from_middle / reach;
        light = sky_light_on(place, vec3(0.0, 1.0, 0.0), max(normal.y, 0.0), 1.15 * open) +
                room_light(color_lit.w) * (open * (1.1 - 0.22 * dot(share, share)));
        // From afar, this is all that shows of the walls.
        color = mix(color, vec3(0.05), ease(0.25, 0.5, blur) * 0.6 * ease(blur, 0.0, from_wall));
    } else if (material >= ROOFING) {
        light = sky_light_on(place, normal, 1.0, 1.1);
    } else {
        vec2 lit = shade_at(place.xz);
        light = sky_light_on(place, normal, lit.r, 1.3 * lit.g); // walls throw some light back
        if (lamps_on > 0.0)
            light += lamp_color * (lamps_on * lit.g * lamps_at(place.xz, USUAL_LAMPS));
    }
    show(color * light, between);
}
#endif

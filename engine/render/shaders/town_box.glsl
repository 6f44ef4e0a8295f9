// Inner walls, steps, furniture, parapets and lamps.
PASSED vec3 place;
PASSED vec3 grain; // metres along and up a side, and how open to the light it is
PASSED veil between;
flat PASSED vec3 color, normal, lamp, glow;
flat PASSED int material;

#ifdef VERTEX
const uint CLOTHS[8] = uint[](0x4a6c9cu, 0xa8483cu, 0x5c8468u, 0xd0a040u, 0x70788cu, 0x3c7c84u,
                              0x8c5c78u, 0xc8b8a0u);
const uint WALLS[4] = uint[](0xffffffu, 0xfff2d8u, 0xe4eee8u, 0xe8ecf8u);

vec3 color_of(corner c) {
    vec3 own = linear_of(c.color), luck = dice(uint(c.first_room + c.room));
    if (c.material == PLASTERED && c.is_cap) return vec3(0.045, 0.04, 0.04);
    if (c.material == PLASTERED) return own * linear_of(WALLS[int(4.0 * luck.x)]);
    if (c.material == CLOTH) return own * linear_of(CLOTHS[int(8.0 * luck.y)]);
    return c.material == TRIM ? own * linear_of(c.paints.z) : own;
}

void vertex_main() {
    corner c = corner_in_picture();
    gl_Position = NOWHERE;
    if (!c.is_shown) return;
    place = c.place;
    normal = c.normal;
    material = c.material;
    color = color_of(c);
    bool is_side = c.axis != 1;
    float rise = c.local.y - c.least.y;
    grain = vec3(is_side ? c.local[2 - c.axis] : c.local.x + c.local.z, is_side ? rise : 0.2,
                 is_side && rise == 0.0 && c.material != PLASTERED ? 0.72 : 1.0);
    if (c.material == STEP && !is_side) {
        // Treads of one shade would look like a floor from above.
        vec3 size = c.most - c.least;
        int run = size.x < size.z ? 0 : 2;
        grain.z = c.local[run] == c.least[run] ? 0.45 : 1.0;
    }
    // A lamp's light comes from no one side, but faces must differ to be told apart.
    lamp = c.room < 0 ? vec3(0.0) : room_light(light_of(c));
    if (c.room < 0 && c.material == PAINTED)
        lamp = lamp_color * (lamps_on * lamps_at(place.xz, 0.0));
    lamp *= 0.68 + 0.27 * normal.y + 0.1 * abs(normal.x);
    glow = c.material == GLOWING ? 3.0 * lamps_on * lamp_color : vec3(0.0);
    if (c.material == PANE && is_side) {
        color *= 0.1;
        glow = 0.9 * mix(horizon, zenith, 0.25);
    }
    between = put_vertex(place);
}
#endif

#ifdef FRAGMENT
// Shelves, with packets of many colours.
vec3 goods() {
    vec2 at = grain.xy / vec2(0.17, 0.35);
    vec3 luck = dice(uint(int(floor(at.x)) + 977 * int(floor(at.y))));
    if (fract(at.y) < 0.14) return color;
    if (fract(at.y) > 0.65 + 0.25 * luck.x || fract(at.x) < 0.12) return 0.08 * color;
    return 0.04 + 0.6 * luck * luck * vec3(1.0, 0.8, 0.6);
}

void fragment_main() {
    vec3 light = sky_light_on(place, normal, 1.0, 1.25) + lamp;
    show((material == GOODS ? goods() : color) * light * clamp(grain.z, 0.0, 1.0) + glow, between);
}
#endif

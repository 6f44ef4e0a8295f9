// An outer wall, with its windows and the rooms behind them painted on.
PASSED vec3 place;
PASSED vec2 on_wall; // metres along and up, in the plan
PASSED veil between;
flat PASSED vec4 color_foot;
flat PASSED vec4 normal_run; // x and z of each
flat PASSED ivec4 table;     // its origin and columns, the first room, and the cladding
flat PASSED vec4 entrance;   // as a cell of the table; it has no size on a wall

#ifdef VERTEX
void vertex_main() {
    corner c = corner_in_picture();
    gl_Position = NOWHERE;
    if (!c.is_shown) return;
    int run = 2 - c.axis;
    place = c.place;
    on_wall = vec2(c.local[run], c.local.y);
    color_foot = vec4(linear_of(c.paints.x), c.place.y - c.local.y);
    normal_run = vec4(c.normal.xz, c.turn[run].xz);
    table = ivec4(c.room, int(c.color), c.first_room, int(c.paints.x >> 24));
    vec2 least = vec2(c.least[run], c.least.y), most = vec2(c.most[run], c.most.y);
    vec2 size = floor(50.0 * (most - least) + 0.5);
    entrance = vec4(0.5 * (least + most), min(size.x, 1023.0) + 1024.0 * size.y, c.room);
    if (c.material != ENTRANCE) entrance.z = 0.0;
    between = put_vertex(place);
}
#endif

#ifdef FRAGMENT
uniform samplerBuffer window_buffer;

const int BRICK = 2, PANELS = 3;

// How bright the room is that a ray meets through a window, which is the origin. z is inwards.
float peer(vec2 at, vec3 ray, vec2 reach, float to_floor) {
    vec3 far = vec3(ray.x > 0.0 ? reach.x + 0.7 : -reach.x - 0.7,
                    ray.y > 0.0 ? reach.y + 0.35 : -reach.y - to_floor, 3.6);
    vec3 times = abs(far - vec3(at, 0.0)) / max(abs(ray), 1e-4);
    float time = min(times.x, min(times.y, times.z));
    float shade = time == times.z ? 0.8 : time == times.x ? 0.62 : ray.y > 0.0 ? 1.0 : 0.36;
    vec3 from_lamp = vec3(at, 0.0) + ray * time - vec3(0.0, reach.y, 1.8);
    return shade * (0.6 + 1.6 / (2.0 + dot(from_lamp, from_lamp)));
}

vec3 wall_color(float blur) {
    vec3 color = color_foot.rgb;
    if (table.w == BRICK) color *= courses(on_wall, vec2(0.24, 0.08), 0.5, -0.9, 0.5, 0.7 * blur);
    if (table.w == PANELS) color *= courses(on_wall, vec2(1.45, 1.1), 0.0, 0.9, 0.12, blur);
    vec2 streaked = on_wall * vec2(0.06, 0.02) + float(table.z & 255) * 0.37;
    color *= 0.86 + 0.28 * textureLod(noise_map, streaked, log2(12.0 * blur)).a;
    float plinth = clamp((0.5 - on_wall.y) / blur + 0.5, 0.0, 1.0);
    return mix(color, 0.25 * color + 0.09, plinth);
}

// A window or an entrance, as this pixel meets it.
struct opening {
    vec2 at, reach; // from its middle, and half its size
    vec2 blur;
    float near; // how much of its detail shows
    int room;
    bool is_door;
};

float inside(vec2 at, vec2 reach, vec2 blur) {
    vec2 cover = within(at, reach, blur);
    return cover.x * cover.y;
}

vec3 with_sill(vec3 color, opening o) {
    vec2 at = o.at + vec2(0.0, o.reach.y + 0.04), reach = vec2(o.reach.x + 0.07, 0.04);
    color *= 1.0 - 0.4 * o.near * inside(at + vec2(0.0, 0.08), reach, o.blur);
    return mix(color, vec3(0.66, 0.63, 0.58), o.near * inside(at, reach, o.blur));
}

float frame_at(vec2 at, opening o) {
    float pane = 2.0 * o.reach.x / floor(o.reach.x / 0.5 + 0.9);
    float from_bar = mod(at.x + o.reach.x + 0.5 * pane, pane) - 0.5 * pane;
    return max(1.0 - inside(at, o.reach - 0.055, o.blur),
               within(vec2(from_bar), vec2(0.025), o.blur).x);
}

vec3 with_reflection(vec3 color, vec3 inward, float luck) {
    float glancing = 1.0 - inward.z;
    vec3 sky = mix(horizon * (0.55 + 0.35 * inward.y), zenith, ease(-0.2, 0.45, inward.y));
    return mix(color, sky, 0.1 + 0.08 * luck + 0.5 * glancing * glancing * glancing);
}

// `light` is what falls on the wall round it.
vec3 seen_in(opening o, vec3 normal, vec3 light) {
    vec3 luck = dice(uint(o.room)), ray = ray_to(place);
    vec3 inward = vec3(dot(ray.xz, normal_run.zw), ray.y, max(-dot(ray, normal), 1e-3));
    float warmth = lamps_on * (1.0 - luck.x * luck.x * luck.x);
    vec3 tint = mix(vec3(0.9, 1.0, 1.1), vec3(1.0, 0.7, 0.3), warmth) * (1.0 + 0.7 * luck.y);
    vec3 glow = room_lamp(light_in(o.room)) * tint + skylight * (o.is_door ? 0.07 : 0.04);
    if (o.near == 0.0) return o.is_door ? 0.7 * glow : with_reflection(0.7 * glow, inward, luck.y);

    vec3 seen = glow * mix(0.7, peer(o.at, inward, o.reach, o.is_door ? 0.0 : 0.9), o.near);
    vec2 on_glass = o.at + inward.xy * (0.11 / inward.z); // it is set back in the wall
    if (!o.is_door) {
        float hem = o.reach.y * (1.0 - 2.4 * (luck.z - 0.55));
        float blind = clamp((on_glass.y - hem) / o.blur.y, 0.0, 1.0);
        seen = mix(seen, 0.55 * glow + 0.3 * light, o.near * blind);
        seen = with_reflection(seen, inward, luck.y);
        vec3 frame = (table.w == PANELS ? 0.07 : 0.72) * light + 0.1 * glow;
        seen = mix(seen, frame, o.near * frame_at(on_glass, o));
    }
    vec3 reveal = color_foot.rgb * (0.55 * light + 0.35 * glow);
    return mix(seen, reveal, o.near * (1.0 - inside(on_glass, o.reach, o.blur)));
}

vec3 light_on_wall(vec3 normal) {
    float height = place.y - color_foot.w;
    vec3 light = sky_light_on(place, normal, 1.0, 1.2 + 0.2 * ease(0.0, 12.0, height));
    if (lamps_on == 0.0) return light;
    vec2 before = place.xz + normal.xz * (0.5 + 0.003 / lamp_mapping.z); // clear of its footprint
    float lamps = lamps_at(before, USUAL_LAMPS) * ease(9.0, 1.5, height);
    return light + lamp_color * (0.6 * lamps_on * lamps);
}

void fragment_main() {
    opening o;
    o.blur = BLUR(on_wall) + 1e-4;
    float blur = max(o.blur.x, o.blur.y);
    o.near = ease(0.3, 0.12, blur);
    o.is_door = entrance.z > 0.0;
    ivec2 cell = ivec2(floor(on_wall * vec2(2.0, 1.0)));
    vec4 window = entrance;
    if (!o.is_door) window = texelFetch(window_buffer, table.x + cell.y * table.y + cell.x);
    float tall = floor(window.z / 1024.0);
    o.reach = vec2(window.z - 1024.0 * tall, tall) / 100.0;
    o.at = on_wall - window.xy;
    o.room = table.z + int(window.w);
    // From afar a window is spread over its bay, or the rows would shimmer.
    vec2 cover = mix(within(o.at, o.reach, o.blur), min(o.reach / 1.5, 1.0),
                     clamp(o.blur - 0.7, 0.0, 1.0));
    float glass = o.is_door ? 1.0 : cover.x * cover.y;

    vec3 normal = vec3(normal_run.x, 0.0, normal_run.y), light = light_on_wall(normal);
    vec3 color = wall_color(blur);
    if (o.near > 0.0 && window.z > 0.0) color = with_sill(color, o);
    color *= light;
    if (glass > 0.0) color = mix(color, seen_in(o, normal, light), glass);
    show(color, between);
}
#endif

// An outer wall, with its windows and the rooms behind them painted on.
PASSED vec3 place;
PASSED vec2 on_wall; // metres along and up, in the plan
PASSED veil between;
flat PASSED vec4 color_foot;
flat PASSED vec4 normal_run; // x and z of each
flat PASSED ivec4 table;     // its origin and columns, the first room, and the cladding
flat PASSED vec4 entrance;   // as a cell of the table; it has no size on a wall

#ifdef VERTEX
void main() {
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
#else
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

void main() {
    vec2 blur = fwidth(on_wall) + 1e-4;
    float coarse = max(blur.x, blur.y);
    bool is_door = entrance.z > 0.0;
    ivec2 cell = ivec2(floor(on_wall * vec2(2.0, 1.0)));
    vec4 window = is_door ? entrance : texelFetch(window_buffer, table.x + cell.y * table.y + cell.x);
    vec2 at = on_wall - window.xy, reach = vec2(mod(window.z, 1024.0), floor(window.z / 1024.0)) / 100.0;
    // From afar a window is spread over its bay, or the rows would shimmer.
    vec2 cover = mix(within(at, reach, blur), min(reach / 1.5, 1.0), clamp(blur - 0.7, 0.0, 1.0));
    float glass = is_door ? 1.0 : cover.x * cover.y;

    vec3 normal = vec3(normal_run.x, 0.0, normal_run.y);
    float height = place.y - color_foot.w;
    vec3 light = sky_light_on(place, normal, 1.0, 1.0 + 0.35 * ease(0.0, 12.0, height));
    if (lamps_on > 0.0)
        light += lamp_color * (lamps_on * 0.6 * ease(9.0, 1.5, height) *
                               lamps_at(place.xz + normal.xz * (0.5 + 0.003 / lamp_mapping.z), USUAL_LAMPS));
    vec3 color = wall_color(coarse);
    float near = ease(0.3, 0.12, coarse);
    if (near > 0.0 && !is_door && window.z > 0.0) {
        vec2 sill = within(at + vec2(0.0, reach.y + 0.04), vec2(reach.x + 0.07, 0.04), blur);
        vec2 under = within(at + vec2(0.0, reach.y + 0.12), vec2(reach.x + 0.06, 0.04), blur);
        color = mix(color * (1.0 - 0.4 * near * under.x * under.y), vec3(0.66, 0.63, 0.58), near * sill.x * sill.y);
    }
    color *= light;

    if (glass > 0.0) {
        int room = table.z + int(window.w);
        vec3 luck = dice(uint(room)), ray = ray_to(place);
        vec3 inward = vec3(dot(ray.xz, normal_run.zw), ray.y, max(-dot(ray, normal), 1e-3));
        vec3 tint = mix(vec3(1.0, 0.7, 0.3), vec3(0.9, 1.0, 1.1), luck.x * luck.x * luck.x);
        vec3 inside = room_lamp(light_in(room)) * tint * (1.0 + 0.7 * luck.y) +
                      skylight * (is_door ? 0.07 : 0.04);
        float shade = 0.7, frame = 0.0, reveal = 0.0;
        if (near > 0.0) {
            shade = mix(shade, peer(at, inward, reach, is_door ? 0.0 : 0.9), near);
            // The glass is set back in the wall.
            vec2 behind = at + inward.xy * (0.11 / inward.z);
            vec2 open = within(behind, reach, blur), clear = within(behind, reach - 0.055, blur);
            float panes = floor(reach.x / 0.5 + 0.9), pane = 2.0 * reach.x / panes;
            float bar = within(vec2(mod(behind.x + reach.x + 0.5 * pane, pane) - 0.5 * pane), vec2(0.025), blur).x;
            reveal = near * (1.0 - open.x * open.y);
            frame = is_door ? 0.0 : near * max(1.0 - clear.x * clear.y, bar);
            float blind = clamp((behind.y - reach.y * (1.0 - 2.4 * (luck.z - 0.55))) / blur.y, 0.0, 1.0);
            if (!is_door) inside = mix(inside * shade, 0.55 * inside + 0.3 * light, near * blind) / shade;
        }
        float glancing = 1.0 - inward.z, mirrored = is_door ? 0.0 : 0.1 + 0.08 * luck.y + 0.5 * glancing * glancing * glancing;
        vec3 sky = mix(horizon * (0.55 + 0.35 * ray.y), zenith, clamp(1.5 * ray.y + 0.3, 0.0, 1.0));
        vec3 seen = mix(inside * shade, sky, mirrored);
        vec3 frames = table.w == PANELS ? vec3(0.07) : vec3(0.72);
        seen = mix(seen, frames * light + 0.1 * inside, frame);
        seen = mix(seen, 0.55 * color + 0.35 * color_foot.rgb * inside, reveal);
        color = mix(color, seen, glass);
    }
    show(color, between);
}
#endif

// Places, dresses and lights an impostor's card, so that its corners and pixels have little to do.
//
// The rows are: its middle in the picture, and its picture and view; its right and up; its back,
// belly and tint, and how its depth changes upwards; the light on it, and how that changes to the
// right; the haze before it, and how the light changes upwards.
#define LIST IMPOSTORS
#define ROWS IMPOSTOR_ROWS

float brightness(vec3 light) {
    return dot(light, vec3(0.3, 0.6, 0.1)) + 1e-4;
}

// The mean light on a rounded body, and its change across the body in `slant`.
vec3 rounded_light(agent a, vec3 toward, mat2x3 ways, out vec2 slant) {
    vec3 mean = vec3(0.0);
    slant = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        float side = i < 2 ? 1.0 : -1.0;
        vec3 light = far_light(a, 0.7 * (toward + side * normalize(ways[i & 1])));
        mean += 0.25 * light;
        slant[i & 1] += side * brightness(light);
    }
    slant /= 1.4 * brightness(mean);
    return mean;
}

float depth_of(vec3 place) {
    vec4 clip = to_clip * vec4(place, 1.0);
    return clip.z / clip.w;
}

// How much nearer than its middle a card is drawn, and how much nearer again at its top, in metres.
// In the open it is at the body's near side, or the ground would hide its feet. In a town it would
// then show through walls, so it leans as the body does.
vec2 nearness_of(agent a, stance s, clip played, vec3 toward, vec3 up) {
    if (IN_TOWN == 0 || !walks(a.kind)) return vec2(0.5 * s.size, 0.0);
    bool is_level = played.half_size.z > played.half_size.y;
    float lean = is_level ? -min(up.y / max(toward.y, 0.05), played.half_size.z * s.size)
                          : played.half_size.y * s.size * toward.y;
    return vec2(0.12 * s.size, lean);
}

void make_record(agent a, out uvec4 rows[ROWS]) {
    stance s = stance_of(a);
    if (s.other_share > 0.5) s.act = s.other_act, s.time = s.other_time;
    clip played = clip_of(a, s.act);
    mat4x3 to_place = placement(a, s);
    vec3 middle = to_place * vec4(played.middle, 1.0), toward = -ray_to(middle);
    vec3 stretch = kinds[a.kind].stretch;
    ivec2 view = view_from(a.kind, toward * mat3(to_place) / (stretch * stretch));
    mat3 axes = view_axes(a.kind, view);
    vec3 span = view_span(axes, played.half_size);
    vec3 right = mat3(to_place) * axes[0] * span.x, up = mat3(to_place) * axes[1] * span.y;

    vec4 clip = to_clip * vec4(middle, 1.0);
    vec2 nearness = nearness_of(a, s, played, toward, up);
    float depth = depth_of(middle + toward * min(nearness.x, 0.5 * length(middle)));
    float lean = depth_of(middle + toward * min(nearness.x + nearness.y, 0.5 * length(middle))) - depth;
    int picture = int(played.first_picture + clamp(s.time, 0.0, 0.999) * played.pictures);
    // One that was wanted for its shadow, and missed a mesh, may be level with the eye.
    vec3 spot = clip.w > 0.0 && is_seen(a) ? vec3(clip.xy / clip.w, depth) : NOWHERE.xyz;
    rows[0] = uvec4(floatBitsToUint(spot), view.x | view.y << 8 | picture << 16);
    rows[1] = floatBitsToUint(vec4(across_picture(clip, right), across_picture(clip, up)));
    clothes worn = clothes_of(a);
    // The picture has the model's own skin and hair.
    if (kinds[a.kind].wardrobe > 0.0) worn.tint = worn.skin / max(kinds[a.kind].skin, 0.05);
    rows[2] = uvec4(pack_color(worn.back), pack_color(worn.belly), pack_color(worn.tint),
                    floatBitsToUint(lean));

    vec2 slant;
    vec3 light = rounded_light(a, toward, mat2x3(right, up), slant);
    vec4 glint = glint_of(a, -toward);
    // As on a mesh, the pale parts mirror the most.
    light = mix(light, 3.0 * glint.rgb, glint.a);
    veil between = veil_before(middle, 0.5 * spot.xy + 0.5);
    rows[3] = floatBitsToUint(vec4(light * between.clear, slant.x));
    rows[4] = floatBitsToUint(vec4(between.haze + 0.2 * glint.rgb * glint.a * between.clear, slant.y));
}

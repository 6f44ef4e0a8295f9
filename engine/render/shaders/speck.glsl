// The cheap form of a distant agent, lit and fogged once for the whole point.
#if PEOPLE
flat PASSED vec4 tail_ink; // a person's legs, and how much of them shows
flat PASSED vec3 head_ink;
#endif

#ifdef VERTEX
uniform int meshes_from;

vec3 beast_color(agent a, vec3 ray) {
    species kind = kinds[a.kind];
    vec3 color = mix(kind.belly, kind.back, clamp(0.6 - 0.7 * ray.y, 0.0, 1.0)) * tint_of(a);
    if (kind.pattern > 0.0 && kind.pattern < 4.0) color = mix(color, kind.marks, 0.3);
    color *= light_on(a.place, normalize(vec3(0.0, 0.3, 0.0) - ray), 0.8, 1.35);
    // Silver mirrors the water, and flashes once in each stroke.
    float flash = ease(0.3, 1.0, sin(TAU * a.phase + 3.0 * a.heading.x));
    vec3 silver = 0.6 * fog_color(ray) + 0.5 * flash * sunlight;
    return mix(color, silver, 0.55 * kind.shine * kind.shine);
}

vec3 seen(vec3 color, veil between) {
    return to_display(color * between.clear + between.haze);
}

#if PEOPLE
vec3 person_color(agent a, vec3 ray, veil between) {
    vec3 light = light_on(a.place, normalize(vec3(0.0, 0.4, 0.0) - ray), 0.8, 1.3);
    vec3 top = color_of(a, TOP) * light;
    // Over a pixel or two the parts could not be told apart.
    if (gl_PointSize < 2.5) return 0.7 * top + 0.03 * light;
    tail_ink = vec4(seen(0.75 * color_of(a, TROUSERS) * light, between), 1.0 - ray.y * ray.y);
    head_ink = seen(mix(color_of(a, SKIN), vec3(0.03, 0.02, 0.01), 0.6) * light, between);
    return top;
}
#endif

void main() {
    agent a = read_agent(SLOT);
    gl_Position = NOWHERE;
#if !LISTS_POINTS
    // The margin is for rounding, which must not leave an agent with neither form.
    if (!is_seen(a) || size_step(a) > float(meshes_from) + 0.01) return;
#endif
    vec4 clip = to_clip * vec4(a.place, 1.0);
    if (clip.w <= 0.0) return;
    vec3 ray = ray_to(a.place);
    vec2 spot = clip.xy / clip.w, outline = kinds[a.kind].outline;
    vec3 axis = is_person(a) ? vec3(0.0, 1.0, 0.0) : a.heading;
    vec4 ahead = to_clip * vec4(axis * a.body_length, 0.0);
    vec2 along = (ahead.xy - spot * ahead.w) / clip.w * viewport.zw * 0.45;
    float girth = mix(outline.y, outline.x, ray.y * ray.y) * a.body_length;
    float cover = shape_sprite(along, girth * focal / clip.w, 1.2);

    veil between = put_vertex(a.place);
    vec3 color;
#if PEOPLE
    tail_ink = vec4(0.0);
    head_ink = vec3(0.0);
    if (BEAST_MODELS == 0 || is_person(a)) color = person_color(a, ray, between);
    else
#endif
        color = beast_color(a, ray);
    // The tiniest stay a little stronger than is true, or a far school would vanish.
    ink = vec4(seen(color, between), max(sqrt(cover), 0.12));
    ink.a *= ease(1.0, 0.8, length(a.place) / visibility);
}
#else
void main() {
    vec2 at = on_ellipse();
    at.y *= 1.0 - 0.25 * at.x; // thinner at the tail
    pixel = vec4(ink.rgb, ink.a * ease(1.15, 0.45, length(at)));
#if PEOPLE
    pixel.rgb = mix(pixel.rgb, tail_ink.rgb, tail_ink.a * ease(0.1, -0.1, at.x));
    pixel.rgb = mix(pixel.rgb, head_ink, tail_ink.a * ease(0.5, 0.7, at.x));
    pixel.a = mix(pixel.a, min(1.6 * pixel.a, 1.0), tail_ink.a);
#endif
}
#endif

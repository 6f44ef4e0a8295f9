// What the light does to a distant agent as a whole.
vec3 far_light(agent a, vec3 normal) {
    if (!walks(a.kind)) return light_on(a.place, normal, 1.0, 1.65);
    // Limbs shade each other, and so does a crowd.
    float open = 0.5 + 0.5 * mix(1.0, shade_at(a.place.xz).g, groundedness(a));
    return light_on(a.place, normal, 0.8 * open, 1.4 * open);
}

// Silver mirrors the water, and flashes once in each stroke. Alpha is how much of it shows.
vec4 glint_of(agent a, vec3 ray) {
    float shine = kinds[a.kind].shine;
    if (shine == 0.0) return vec4(0.0);
    float flash = ease(0.3, 1.0, sin(TAU * a.phase + 3.0 * a.heading.x));
    return vec4(0.6 * fog_color(ray) + 0.5 * flash * daylight_at(a.place), 0.55 * shine * shine);
}

// How far across the picture, from -1 to 1, a small step goes from the point `clip`.
vec2 across_picture(vec4 clip, vec3 step) {
    vec4 moved = to_clip * vec4(step, 0.0);
    return (moved.xy - clip.xy / clip.w * moved.w) / clip.w;
}

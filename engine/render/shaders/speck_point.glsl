// A speck, drawn as a point.
#ifdef VERTEX
void main() {
    agent a = read_agent(SLOT);
    gl_Position = NOWHERE;
#if !LISTS_POINTS
    // The margin is for rounding, which must not leave an agent with neither form.
    if (!is_seen(a) || size_step(a) > float(finer_from) + 0.01) return;
#endif
    speck made = speck_of(a);
    if (made.clip.w <= 0.0) return;
    gl_Position = made.clip;
    ink = made.ink;
    put_sprite(made.shape);
}
#else
void main() {
    pixel = vec4(ink.rgb, ink.a * speck_cover(out_on_sprite()));
    if (pixel.a < least_cover) discard;
}
#endif

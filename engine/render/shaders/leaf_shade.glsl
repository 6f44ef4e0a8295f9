// A crown's soft shade on the ground, from a few tufts. Red stands in for its shadow where no map
// holds that, and green dims the light from all round.
flat PASSED vec2 strength;

#ifdef VERTEX
void main() {
    card leaf = leaf_vertex(read_part(), vec3(0.0, 1.0, 0.0));
    vec3 foot = on_tree(vec3(0.0));
    strength = vec2(0.75 * (1.0 - in_any_map(foot)), 0.12);
    vec2 at = mix(along_sunbeam(leaf.place, foot.y), leaf.place.xz, in_any_map(foot));
    gl_Position = leaf.is_gone ? NOWHERE : vec4(on_shade_map(at), 0.0, 1.0);
}
#else
out vec4 pixel;

void main() {
    float cover = ease(1.0, 0.3, length(vec2(blade.x / HALF_WIDTH, 2.0 * blade.y - 1.0)));
    pixel = vec4(strength * cover, 0.0, 0.0);
}
#endif

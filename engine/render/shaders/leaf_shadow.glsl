// A leaf's shadow, bites and all.
#ifdef VERTEX
void vertex_main() {
    card leaf = leaf_vertex(read_part(), sun);
    gl_Position = leaf.is_gone ? NOWHERE : to_clip * vec4(leaf.place, 1.0);
}
#endif

#ifdef FRAGMENT
void fragment_main() {
    vec2 at;
    if (inside_leaf(at) <= 0.0) DISCARD;
}
#endif

// A prop's shadow, in its own shape.
#ifdef VERTEX
void vertex_main() {
    gl_Position = put_shadow(prop_material >= 0 ? built_vertex(0.5 * shadow_texel) : grown_vertex());
}
#endif

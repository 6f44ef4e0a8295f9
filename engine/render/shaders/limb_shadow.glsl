// A limb's shadow.
#ifdef VERTEX
void vertex_main() {
    vec3 normal;
    gl_Position = put_shadow(on_tree(limb_vertex(read_part(), normal)));
}
#endif

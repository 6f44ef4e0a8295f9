// A limb's shadow.
#ifdef VERTEX
void main() {
    vec3 normal;
    gl_Position = put_shadow(on_tree(limb_vertex(read_part(), normal)));
}
#endif

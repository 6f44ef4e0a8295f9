// The shadow of a patch of the ground.
#ifdef VERTEX
void vertex_main() {
    gl_Position = put_shadow(patch_vertex());
}
#endif

// The shadow of a patch of the ground.
#ifdef VERTEX
void main() {
    gl_Position = put_shadow(patch_vertex());
}
#endif

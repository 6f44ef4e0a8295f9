// A prop's shadow, in its own shape.
#ifdef VERTEX
uniform bool built;

void main() {
    gl_Position = put_shadow(built ? built_vertex(0.5 * shadow_texel) : grown_vertex());
}
#endif

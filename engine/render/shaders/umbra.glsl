// Casts a shadow. While a shadow map is drawn, to_clip and shadow_texel are that map's.
#ifdef VERTEX
vec4 put_shadow(vec3 place) {
    return to_clip * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
void fragment_main() {}
#endif

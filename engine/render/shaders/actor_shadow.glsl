// An actor's shadow, in the shape of its pose.
#ifdef VERTEX
void vertex_main() {
    vec3 normal, origin = uintBitsToFloat(uvec3(to_x.w, to_y.w, to_z.w));
    gl_Position = NOWHERE;
    if (in_near_map(origin) > 0.0) gl_Position = put_shadow(posed(normal));
}
#endif

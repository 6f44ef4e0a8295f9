// One triangle that covers the picture, at the far plane.
PASSED vec2 spot;

#ifdef VERTEX
void main() {
    spot = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(spot * 2.0 - 1.0, farthest_z, 1.0);
}
#endif

vec3 ray_through(vec2 at) {
    return ray_to(ray_forward + ray_right * (at.x * 2.0 - 1.0) + ray_up * (at.y * 2.0 - 1.0));
}

// Arithmetic for raster_trial.c to time.
PASSED vec2 spot;

// Unlike screen.glsl it reads nothing of the sight, since there is none yet.
#ifdef VERTEX
void vertex_main() {
    spot = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(spot * 2.0 - 1.0, 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
uniform int turns;
RESULT vec4 pixel;

void fragment_main() {
    pixel = vec4(spot, 1.0 - spot);
    for (int turn = 0; turn < turns; turn++) pixel = 0.7 - pixel * pixel.yzwx;
}
#endif

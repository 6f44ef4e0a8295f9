// Copies the heights that kernels have lifted into height_map, a sample to each pixel.
#ifdef FRAGMENT
uniform isamplerBuffer record_buffer;
uniform int columns;
uniform float unit;
out vec4 pixel;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    pixel = vec4(float(texelFetch(record_buffer, at.y * columns + at.x).r) * unit);
}
#endif

// A texel pass that copies the heights that kernels have lifted into height_map.
uniform isamplerBuffer record_buffer;
uniform int columns;
uniform float unit;

float texel_at(ivec2 at) {
    return float(texelFetch(record_buffer, at.y * columns + at.x).r) * unit;
}

// Copies each actor's memory from its record to its texel.
flat PASSED uvec4 words;

#ifdef VERTEX
layout(location = 5) in uvec4 traits;
layout(location = 6) in uvec4 memory;

void main() {
    words = memory;
    gl_PointSize = 1.0;
    gl_Position = vec4(vec2(traits.w & 65535u, traits.w >> 16) / 32767.5 - 1.0, 0.0, 1.0);
}
#else
out uvec4 texel;

void main() {
    texel = words;
}
#endif

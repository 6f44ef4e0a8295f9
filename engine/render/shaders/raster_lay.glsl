// Lays the pixels of raster_merge.glsl in the framebuffer.
#ifdef FRAGMENT
uniform usamplerBuffer record_buffer;
out vec4 pixel;

void main() {
    ivec2 at = ivec2(spot * viewport.zw);
    uvec3 words = texelFetch(record_buffer, at.y * int(viewport.z) + at.x).xyz;
    pixel = vec4(unpackHalf2x16(words.x), unpackHalf2x16(words.y));
    gl_FragDepth = uintBitsToFloat(words.z);
#ifdef HAS_GAPS
    if (pixel.a == 0.0) discard;
#endif
}
#endif

// Lays the pixels of splat.glsl over the picture, each at the depth of its nearest speck.
#ifdef FRAGMENT
uniform usamplerBuffer record_buffer;
uniform float least_z; // of the clip volume

out vec4 pixel;

void main() {
    ivec2 at = ivec2(spot * viewport.zw);
    int index = at.y * int(viewport.z) + at.x;
    uvec2 words = texelFetch(record_buffer, index).xy;
    if (words.x == 0u) discard;
    words.x ^= scramble_at(index);
    vec3 ink = vec3(uvec3(words.x >> 12, words.x >> 6, words.x) & 63u) / 63.0;
    pixel = vec4(linear_output > 0.0 ? ink * ink : ink, 1.0 - exp2(float(words.y) / -64.0));
    if (pixel.a < least_cover) discard;

    float w = exp2(depths.x + depths.y * (1.0 - float(words.x >> 18) / 16383.0));
    vec2 ahead = (to_clip * vec4(ray_forward, 0.0)).zw;
    float z = ahead.x / ahead.y + to_clip[3].z / w;
    gl_FragDepth = mix(gl_DepthRange.near, gl_DepthRange.far, (z - least_z) / (1.0 - least_z));
}
#endif

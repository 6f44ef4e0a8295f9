// Lays the pixels of splat.glsl over the picture, each at the depth of its nearest speck.
#ifndef VERTEX
uniform usamplerBuffer record_buffer;

// Returns whether the pixel has any. `z` is in the clip volume.
bool read_splat(ivec2 at, out vec4 color, out float z) {
    int index = at.y * int(viewport.z) + at.x;
    uvec2 words = texelFetch(record_buffer, index).xy;
    if (words.x == 0u) return false;
    words.x ^= scramble_at(index);
    vec3 ink = vec3(uvec3(words.x >> 12, words.x >> 6, words.x) & 63u) / 63.0;
    color = vec4(linear_output > 0.0 ? ink * ink : ink, 1.0 - exp2(float(words.y) / -64.0));
    float w = exp2(depths.x + depths.y * (1.0 - float(words.x >> 18) / 16383.0));
    vec2 ahead = (to_clip * vec4(ray_forward, 0.0)).zw;
    z = ahead.x / ahead.y + to_clip[3].z / w;
    return true;
}
#endif

#ifdef FRAGMENT
uniform float least_z; // of the clip volume

out vec4 pixel;

void main() {
    float z;
    if (!read_splat(ivec2(spot * viewport.zw), pixel, z) || pixel.a < least_cover) discard;
    gl_FragDepth = mix(gl_DepthRange.near, gl_DepthRange.far, (z - least_z) / (1.0 - least_z));
}
#elif defined(COMPUTE)
layout(local_size_x = 16, local_size_y = 8) in;

// Just short of the far plane, so that stars, which are drawn later, do not shine through a swarm.
const float BEFORE_STARS = 1e-6;

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    vec4 color;
    float z;
    if (any(greaterThanEqual(at, raster_size)) || !read_splat(at, color, z)) return;
    float nearness = max(nearness_in(vec4(0.0, 0.0, z, 1.0)), 0.0);
    for (int i = 0; i < SAMPLES; i++) {
        uvec2 words = read_sample(sample_index(at, i));
        if (uintBitsToFloat(words.y) > nearness) continue;
        words.x = packed_sample(mix(unpacked_sample(words.x), color.rgb, color.a));
        if (words.y == 0u && color.a > 0.5) words.y = floatBitsToUint(BEFORE_STARS);
        write_sample(sample_index(at, i), words);
    }
}
#endif

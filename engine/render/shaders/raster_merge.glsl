// Merges each pixel's samples for raster_lay.glsl: four half floats, and the nearest one's depth.
layout(local_size_x = 16, local_size_y = 8) in;
layout(std430, binding = 6) buffer merged_block { uvec4 merged[]; };

uniform bool is_filled; // so even the samples that have no depth have a colour
uniform bool has_mist;  // which `merged` holds until now
uniform vec2 depth_span; // in the framebuffer: at the far plane, and from there to the near

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(at, raster_size))) return;
    vec4 sum = vec4(0.0);
    uint nearest = 0u;
    for (int i = 0; i < SAMPLES; i++) {
        uvec2 words = read_sample(sample_index(at, i));
        if (is_filled || words.y != 0u) sum += vec4(unpacked_sample(words.x), 1.0) / float(SAMPLES);
        nearest = max(nearest, words.y);
    }
    vec4 mist = has_mist ? vec4(merged[sample_index(at, 0)]) : vec4(0.0);
    if (mist.a > 0.0) sum = mix(mist / mist.a, sum, exp2(-mist.a / MIST_STEPS));
    float depth = depth_span.x + depth_span.y * uintBitsToFloat(nearest);
    merged[sample_index(at, 0)] =
        uvec4(packHalf2x16(sum.rg), packHalf2x16(sum.ba), floatBitsToUint(depth), 0u);
}

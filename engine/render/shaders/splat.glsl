// Adds each speck to the pixels under it, as splat_pixel.glsl describes them.
layout(std430, binding = 2) buffer splat_block {
    uint splats[];
};

uniform bool clearing; // which is faster here than with glClearBufferData

const float LARGEST = 16.0;

void splat(speck made) {
    // Rounded towards the eye, so that the ground behind a speck does not hide it.
    float nearness = ceil(16383.0 * (1.0 - (log2(made.clip.w) - depths.x) / depths.y));
    vec3 ink = clamp(made.ink.rgb, 0.0, 1.0);
    uvec3 color = uvec3((linear_output > 0.0 ? sqrt(ink) : ink) * 63.0 + 0.5);
    uint word = uint(clamp(nearness, 1.0, 16383.0)) << 18 | color.r << 12 | color.g << 6 | color.b;

    vec2 middle = (0.5 * made.clip.xy / made.clip.w + 0.5) * viewport.zw;
    float side = min(made.shape.side, LARGEST);
    ivec2 least = ivec2(clamp(ceil(middle - 0.5 * side - 0.5), vec2(0.0), viewport.zw));
    ivec2 limit = ivec2(clamp(ceil(middle + 0.5 * side - 0.5), vec2(0.0), viewport.zw));
    for (int y = least.y; y < limit.y; y++) {
        for (int x = least.x; x < limit.x; x++) {
            vec2 at = (vec2(x, y) + 0.5 - middle) / side;
            float cover = made.ink.a * speck_cover(out_on(made.shape.ellipse, at));
            if (cover < 0.01) continue;
            int index = y * int(viewport.z) + x;
            atomicMax(splats[2 * index], word ^ scramble_at(index));
            atomicAdd(splats[2 * index + 1], uint(-64.0 * log2(1.0 - min(cover, 0.98)) + 0.5));
        }
    }
}

void main() {
    if (clearing) {
        uint words = 2u * uint(viewport.z) * uint(viewport.w);
        for (uint i = gl_GlobalInvocationID.x; i < words; i += THREADS) splats[i] = 0u;
        return;
    }
    for (uint i = gl_GlobalInvocationID.x; i < lists[SPECKS].count; i += THREADS) {
        speck made = speck_of(read_agent(int(chosen[lists[SPECKS].first + i])));
        if (abs(made.clip.z) < made.clip.w) splat(made);
    }
}

// Sums how much light the agents' blots stop at each texel, and then dims shade_map by that.
layout(std430, binding = 2) buffer sum_block { uint sums[]; };
layout(binding = 0, rg8) uniform image2D picture;

uniform bool dimming;
uniform int lanes; // threads that share a blot

const float STEPS = 255.0; // of the sum, in which the light falls by a factor of e

void add_blot(uint listed, int lane) {
    vec2 at;
    sprite shape;
    vec4 ink;
    if (!find_blot(read_agent(int(listed & 0x7fffffffu)), listed >> 31 != 0u, at, shape, ink)) return;
    vec2 size = vec2(imageSize(picture)), middle = (0.5 * on_shade_map(at) + 0.5) * size;
    // A box round the ellipse, within its square.
    vec4 axes = shape.ellipse;
    vec2 reach = vec2(length(axes.yw), length(axes.xz)) / abs(axes.x * axes.w - axes.y * axes.z);
    reach = min(reach, 0.5) * shape.side;
    ivec2 least = ivec2(clamp(ceil(middle - reach - 0.5), vec2(0.0), size));
    ivec2 span = ivec2(clamp(ceil(middle + reach - 0.5), vec2(0.0), size)) - least;
    for (int i = lane; i < span.x * span.y; i += lanes) {
        int row = int((float(i) + 0.5) / float(span.x));
        ivec2 texel = least + ivec2(i - row * span.x, row);
        float cover = ease(1.0, 0.2, out_on(axes, (vec2(texel) + 0.5 - middle) / shape.side));
        uvec2 stopped = uvec2(0.5 - STEPS * log(1.0 - min(ink.rg * cover, 0.998)));
        int index = 2 * (texel.y * int(size.x) + texel.x);
        if (stopped.r > 0u) atomicAdd(sums[index], stopped.r);
        if (stopped.g > 0u) atomicAdd(sums[index + 1], stopped.g);
    }
}

void dim(int index) {
    ivec2 texel = ivec2(index % imageSize(picture).x, index / imageSize(picture).x);
    vec2 stopped = vec2(sums[2 * index], sums[2 * index + 1]);
    sums[2 * index] = sums[2 * index + 1] = 0u;
    imageStore(picture, texel, imageLoad(picture, texel) * exp(-stopped / STEPS).rgrg);
}

void main() {
    ivec2 size = imageSize(picture);
    uint jobs = dimming ? uint(size.x * size.y) : lists[CASTERS].count * uint(lanes);
    for (uint job = gl_GlobalInvocationID.x; job < jobs; job += THREADS) {
        if (dimming) dim(int(job));
        else add_blot(chosen[lists[CASTERS].first + job / uint(lanes)], int(job % uint(lanes)));
    }
}

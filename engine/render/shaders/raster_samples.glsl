// The samples of a picture that compute shaders draw: a plane of pixels for each of the four.
//
// A sample's high word is its nearness, a float from 0 where nothing is drawn to 1 at the near
// plane. The low word is its colour or, until its batch is shaded, UNSHADED and its triangle.
const uint UNSHADED = 0x80000000u;
const int SAMPLES = 4;

// Mist is summed for each pixel, in no order: how much light it stops, in these steps to a halving,
// and its colour times that.
const float MIST_STEPS = 8192.0;

uniform ivec2 raster_size;
uniform vec2 raster_planes; // z in the clip volume: at the far plane, and from there to the near

int sample_index(ivec2 at, int which) {
    return (which * raster_size.y + at.y) * raster_size.x + at.x;
}

// Times w.
float nearness_in(vec4 clip) {
    return (clip.z - raster_planes.x * clip.w) / raster_planes.y;
}

// Ten bits a channel. Linear light has nine, and an exponent that reaches 32.
uint packed_sample(vec3 color) {
    if (linear_output == 0.0) {
        uvec3 bits = uvec3(clamp(color, 0.0, 1.0) * 1020.0 + 0.5);
        return bits.r | bits.g << 10 | bits.b << 20;
    }
    color = clamp(color, 0.0, 31.9);
    int exponent;
    frexp(max(max(color.r, color.g), max(color.b, exp2(-11.0))), exponent);
    uvec3 bits = min(uvec3(color * exp2(float(9 - exponent)) + 0.5), 511u);
    return bits.r | bits.g << 9 | bits.b << 18 | uint(exponent + 10) << 27;
}

vec3 unpacked_sample(uint word) {
    if (linear_output == 0.0) return vec3(uvec3(word, word >> 10, word >> 20) & 1023u) / 1020.0;
    return vec3(uvec3(word, word >> 9, word >> 18) & 511u) * exp2(float(word >> 27) - 19.0);
}

#if defined(DEPTH_ONLY)
layout(std430, binding = 4) restrict buffer sample_block { uint nearnesses[]; };
#elif defined(WIDE_ATOMICS)
layout(std430, binding = 4) restrict buffer sample_block { uint64_t samples[]; };

uvec2 read_sample(int index) {
    return unpackUint2x32(samples[index]);
}

void write_sample(int index, uvec2 words) {
    samples[index] = packUint2x32(words);
}
#else
layout(std430, binding = 4) restrict buffer sample_block { uvec2 samples[]; };

uvec2 read_sample(int index) {
    return samples[index];
}

void write_sample(int index, uvec2 words) {
    samples[index] = words;
}
#endif

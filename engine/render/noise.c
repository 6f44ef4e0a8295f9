#include "render/noise.h"

#include "base/noise.h"

float tg_next_random(uint32_t *stream, float least, float most) {
    *stream = tg_scramble(*stream + 0x9e3779b9U);
    return least + (most - least) * (float)(*stream >> 8) / (1 << 24);
}

float tg_solid_noise(vec3s point, uint32_t period) {
    uint32_t cell[3];
    float within[3], eased[3], sum = 0;
    for (int axis = 0; axis < 3; axis++) {
        float whole = floorf(point.raw[axis]), t = point.raw[axis] - whole;
        cell[axis] = (uint32_t)(int32_t)whole;
        within[axis] = t;
        eased[axis] = t * t * (3 - 2 * t);
    }
#pragma GCC unroll 8
    for (uint32_t corner = 0; corner < 8; corner++) {
        uint32_t key = period;
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++)
            key = key * 521 + ((cell[axis] + (corner >> axis & 1)) & (period - 1));
        uint32_t slope = tg_scramble(key);
        float weight = 1, rise = 0;
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            uint32_t beyond = corner >> axis & 1;
            weight *= beyond ? eased[axis] : 1 - eased[axis];
            rise +=
                ((float)(slope >> 8 * axis & 255) / 127.5F - 1) * (within[axis] - (float)beyond);
        }
        sum += weight * rise;
    }
    return 1.6F * sum;
}

static uint8_t to_byte(float signed_unit) {
    return (uint8_t)glm_clamp(128 + 127 * signed_unit, 0, 255);
}

// The finest octave has four texels to a feature.
static float octaves(vec3s texel, uint32_t side) {
    float sum = 0, weight = 0.75F;
    for (uint32_t period = side > 64 ? 8 : 4; period <= side / 4; period *= 2) {
        sum += weight * tg_solid_noise(glms_vec3_scale(texel, (float)period / (float)side), period);
        weight *= 0.55F;
    }
    return sum;
}

throng_status tg_create_noise_texture(tg_host *host, tg_unit unit, GLuint *texture) {
    bool solid = unit == TG_UNIT_SOLID_NOISE;
    const uint32_t bits = solid ? 5 : 8, side = 1U << bits, mask = side - 1;
    const uint32_t count = side * side * (solid ? side : 1);
    float *values = tg_alloc(host, count, sizeof(float) + 4);
    if (!values) return THRONG_OUT_OF_MEMORY;
    uint8_t *texels = (uint8_t *)(values + count);

    for (uint32_t i = 0; i < count; i++)
        values[i] = octaves(
            tg_vec((float)(i & mask), (float)(i >> bits & mask), (float)(i >> 2 * bits)), side);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t axis = 0; axis < 3; axis++) {
            uint32_t step = 1U << axis * bits, field = mask * step & (count - 1);
            float ahead = values[(i & ~field) | ((i + step) & field)];
            float behind = values[(i & ~field) | ((i - step) & field)];
            texels[4 * i + axis] = to_byte((ahead - behind) * (solid ? 1.6F : 4));
        }
        texels[4 * i + 3] = to_byte(values[i]);
    }

    *texture = tg_create_texture(unit);
    GLsizei size = (GLsizei)side;
    if (solid) {
        glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, size, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texels);
    } else {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    tg_free(host, values);
    return THRONG_OK;
}

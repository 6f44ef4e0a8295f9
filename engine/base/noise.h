// Seeded randomness for scenery. It uses only arithmetic that every host rounds alike.
#ifndef THRONG_BASE_NOISE_H
#define THRONG_BASE_NOISE_H

#include <stdint.h>

// Gives each number another that seems unrelated. The kernels have the same function.
static inline uint32_t tg_scramble(uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x7feb352dU;
    bits = (bits ^ bits >> 15) * 0x846ca68bU;
    return bits ^ bits >> 16;
}

// Mixes a number into a seed, giving an unrelated seed.
uint64_t tg_mix(uint64_t seed, uint64_t number);
// The next of a sequence, from 0 up to but not including 1.
double tg_random(uint64_t *state);
// Smooth hills about 1 wide, between -1 and 1. The coordinates are not negative.
double tg_noise(uint64_t seed, double x, double z);

#endif

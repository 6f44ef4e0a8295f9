// Seeded randomness for scenery. It uses only arithmetic that every host rounds alike.
#ifndef THRONG_BASE_NOISE_H
#define THRONG_BASE_NOISE_H

#include <stdint.h>

// Mixes a number into a seed, giving an unrelated seed.
uint64_t tg_mix(uint64_t seed, uint64_t number);
// The next of a sequence, from 0 up to but not including 1.
double tg_random(uint64_t *state);
// Smooth hills about 1 wide, between -1 and 1. The coordinates are not negative.
double tg_noise(uint64_t seed, double x, double z);

#endif

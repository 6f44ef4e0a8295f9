#include "base/noise.h"

// The step and finalizer of SplitMix64 (Steele, Lea and Flood, 2014).
uint64_t tg_mix(uint64_t seed, uint64_t number) {
    uint64_t bits = seed + (number + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

double tg_random(uint64_t *state) {
    *state = tg_mix(*state, 0);
    return (double)(*state >> 11) * 0x1p-53;
}

// The height at (dx, dz) of a randomly tilted plane through a lattice point.
static double tilted_plane(uint64_t seed, uint64_t column, uint64_t row, double dx, double dz) {
    uint64_t bits = tg_mix(tg_mix(seed, column), row);
    double slope_x = (double)(bits >> 32) * 0x1p-31 - 1;
    double slope_z = (double)(bits & UINT32_MAX) * 0x1p-31 - 1;
    return slope_x * dx + slope_z * dz;
}

// Perlin's quintic, which leaves no crease along the lattice.
static double blend(double from, double to, double t) {
    return from + (to - from) * t * t * t * (t * (t * 6 - 15) + 10);
}

double tg_noise(uint64_t seed, double x, double z) {
    uint64_t column = (uint64_t)x, row = (uint64_t)z;
    double dx = x - (double)column, dz = z - (double)row;
    double this_row = blend(tilted_plane(seed, column, row, dx, dz),
                            tilted_plane(seed, column + 1, row, dx - 1, dz), dx);
    double next_row = blend(tilted_plane(seed, column, row + 1, dx, dz - 1),
                            tilted_plane(seed, column + 1, row + 1, dx - 1, dz - 1), dx);
    return blend(this_row, next_row, dz);
}

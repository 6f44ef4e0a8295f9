// Where ERFA, the IAU's standard routines, puts things in the sky. Nothing here uses the engine.
#ifndef TESTS_RENDER_EPHEMERIS_H
#define TESTS_RENDER_EPHEMERIS_H

#include "throng/base.h"

#include <erfa.h>

// Directions are unit vectors in the world's axes, as seen with no air.
typedef struct ephemeris {
    throng_vec3 sun, moon;
    double moon_lit, moon_km;
    eraASTROM astrometry;
} ephemeris;

typedef struct listed_star {
    uint32_t number;
    double hours, degrees, magnitude;
} listed_star;

// Takes Unix time and degrees.
ephemeris find_ephemeris(double utc, double latitude, double longitude);
throng_vec3 sight_star(ephemeris *sky, const listed_star *star);

// Reads the file that scripts/make-stars reads. Returns how many stars it holds, or 0 on failure.
size_t read_catalogue(listed_star *stars, size_t room);

#endif

// Where things stand in the sky, for a place and a time. It uses libm, so it is only for pictures.
#ifndef THRONG_RENDER_ALMANAC_H
#define THRONG_RENDER_ALMANAC_H

#include "throng/clock.h"

// Angles are in radians.
typedef struct tg_observer {
    double days; // since noon UTC on 1 January 2000
    double latitude;
    double sidereal_angle; // the right ascension that is crossing the meridian
} tg_observer;

tg_observer tg_observe(const throng_clock_def *clock, double utc);

// Both give unit vectors in the world's axes, without the air's refraction.
throng_vec3 tg_sky_direction(const tg_observer *observer, double right_ascension,
                             double declination);
throng_vec3 tg_sun_direction(const tg_observer *observer);

#endif

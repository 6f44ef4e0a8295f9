#include "render/almanac.h"

#include <math.h>

static const double unix_time_of_2000 = 946728000;
static const double degree = M_PI / 180;

// An angle that grows steadily, given in degrees.
static double turning(double at_2000, double a_day, double days) {
    return fmod(at_2000 + a_day * days, 360) * degree;
}

tg_observer tg_observe(const throng_clock_def *clock, double utc) {
    double days = (utc - unix_time_of_2000) / THRONG_DAY_SECONDS;
    return (tg_observer){
        .days = days,
        .latitude = clock->latitude * degree,
        .sidereal_angle = turning(280.46061837 + clock->longitude, 360.98564736629, days),
    };
}

throng_vec3 tg_sky_direction(const tg_observer *observer, double right_ascension,
                             double declination) {
    double hour_angle = observer->sidereal_angle - right_ascension;
    double to_pole = sin(declination), to_meridian = cos(declination) * cos(hour_angle);
    double sine = sin(observer->latitude), cosine = cos(observer->latitude);
    return (throng_vec3){-cos(declination) * sin(hour_angle), to_pole * sine + to_meridian * cosine,
                         to_meridian * sine - to_pole * cosine};
}

// The Earth's orbit, to the second power of its eccentricity.
throng_vec3 tg_sun_direction(const tg_observer *observer) {
    double anomaly = turning(357.528, 0.9856003, observer->days);
    double longitude = turning(280.46, 0.9856474, observer->days) +
                       (1.915 * sin(anomaly) + 0.02 * sin(2 * anomaly)) * degree;
    double tilt = turning(23.439, -4e-7, observer->days);
    return tg_sky_direction(observer, atan2(cos(tilt) * sin(longitude), cos(longitude)),
                            asin(sin(tilt) * sin(longitude)));
}

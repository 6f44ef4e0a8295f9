#include "ephemeris.h"

#include <erfam.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double julian_date_of_1970 = 2440587.5;

// From the intermediate system of the date.
static throng_vec3 observed(ephemeris *sky, double right_ascension, double declination) {
    double azimuth, from_zenith, unused[3];
    eraAtioq(right_ascension, declination, &sky->astrometry, &azimuth, &from_zenith, &unused[0],
             &unused[1], &unused[2]);
    return (throng_vec3){sin(from_zenith) * sin(azimuth), cos(from_zenith),
                         -sin(from_zenith) * cos(azimuth)};
}

static throng_vec3 sight_fixed(ephemeris *sky, double right_ascension, double declination) {
    eraAtciqz(right_ascension, declination, &sky->astrometry, &right_ascension, &declination);
    return observed(sky, right_ascension, declination);
}

throng_vec3 sight_star(ephemeris *sky, const listed_star *star) {
    return sight_fixed(sky, 15 * star->hours * ERFA_DD2R, star->degrees * ERFA_DD2R);
}

ephemeris find_ephemeris(double utc, double latitude, double longitude) {
    ephemeris sky;
    eraASTROM *astrometry = &sky.astrometry;
    double days = utc / ERFA_DAYSEC, origins, tai[2], tt[2];
    eraApco13(julian_date_of_1970, days, 0, longitude * ERFA_DD2R, latitude * ERFA_DD2R, 0, 0, 0, 0,
              0, 0, 0, astrometry, &origins);
    eraUtctai(julian_date_of_1970, days, &tai[0], &tai[1]);
    eraTaitt(tai[0], tai[1], &tt[0], &tt[1]);

    double sun[3], right_ascension, declination;
    eraSxp(-astrometry->em, astrometry->eh, sun);
    eraC2s(sun, &right_ascension, &declination);
    sky.sun = sight_fixed(&sky, right_ascension, declination);

    double moon[2][3], round_sun[2][3], earth[2][3], observer[3], seen[3], to_sun[3];
    eraMoon98(tt[0], tt[1], moon);
    eraEpv00(tt[0], tt[1], round_sun, earth);
    eraPmp(astrometry->eb, earth[0], observer);
    eraPmp(moon[0], observer, seen);
    eraPmp(sun, seen, to_sun);
    sky.moon_lit = (1 - cos(eraSepp(seen, to_sun))) / 2;
    sky.moon_km = eraPm(seen) * ERFA_DAU / 1000;
    eraRxp(astrometry->bpn, seen, seen);
    eraC2s(seen, &right_ascension, &declination);
    sky.moon = observed(&sky, right_ascension, declination);
    return sky;
}

size_t read_catalogue(listed_star *stars, size_t room) {
    FILE *file = fopen(CATALOGUE, "r");
    if (!file) return 0;
    size_t count = 0;
    for (char line[128]; count < room && fgets(line, sizeof line, file);) {
        char *at = line, *name_end = strrchr(line, '"');
        if (*line == '#' || !name_end) continue;
        listed_star *star = &stars[count++];
        star->degrees = strtod(at, &at);
        star->hours = strtod(at, &at);
        star->magnitude = strtod(at, &at);
        star->number = (uint32_t)strtoul(name_end + 1, NULL, 10);
    }
    fclose(file);
    return count;
}

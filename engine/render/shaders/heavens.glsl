// What the moon, the Milky Way and the stars share. It is only in worlds with air and a clock.
#define HEAVENS
uniform mat3 from_catalogue; // from the equator and equinox of 2000 to the world's axes
uniform vec3 moon, moon_north;
uniform float moon_radius; // in radians
uniform float moon_lit;    // the share of its disc
uniform float glare;       // magnitudes that twilight and moonlight take from a star

// Magnitudes lost in the air, beyond those lost straight up.
float extinction(vec3 ray) {
    return 0.2 * (1.03 / (max(ray.y, 0.0) + 0.03) - 1.0);
}

// How much of a pixel the moon covers.
float moon_cover(vec3 ray) {
    return clamp((moon_radius - distance(ray, moon)) * focal + 0.5, 0.0, 1.0);
}

// A glow along the galaxy's plane, with its bulge and dark rift. The mottling is only noise.
#ifdef FRAGMENT
// In the catalogue's axes.
const vec3 GALACTIC_CENTRE = vec3(-0.0549, -0.8734, -0.4838);
const vec3 GALACTIC_POLE = vec3(-0.8677, -0.1981, 0.456);

uniform sampler3D solid_noise_map;

float bell(float value, float width) {
    return exp(-value * value / (width * width));
}

vec3 milky_way(vec3 ray) {
    float seen = ease(1.6, 0.0, glare) * exp2(-extinction(ray)) * (1.0 - moon_cover(ray));
    if (seen == 0.0) return vec3(0.0);
    vec3 way = ray * from_catalogue;
    float mottle = textureLod(solid_noise_map, 0.9 * way, 0.0).a - 0.5 +
                   0.5 * (textureLod(solid_noise_map, 2.3 * way.zxy, 0.0).a - 0.5);
    float above = dot(way, GALACTIC_POLE), inward = 0.5 + 0.5 * dot(way, GALACTIC_CENTRE);
    float along = atan(dot(way, cross(GALACTIC_POLE, GALACTIC_CENTRE)), 2.0 * inward - 1.0 + 1e-6);
    float band = (0.35 + 0.65 * inward * inward) * bell(above, 0.14);
    float bulge = bell(along, 0.3) * bell(above + 0.03, 0.17);
    float rift = bell(along - 0.45, 0.85) * bell(above - 0.025 + 0.09 * mottle, 0.045);
    vec3 glow = band * vec3(0.011, 0.012, 0.014) + bulge * vec3(0.016, 0.013, 0.009);
    return glow * (seen * (1.0 + 1.1 * mottle) * (1.0 - 0.8 * rift));
}
#endif

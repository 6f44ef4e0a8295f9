// What lies behind everything: open water and its surface from below, or the sky.
#ifdef FRAGMENT
vec3 underside(vec3 ray, vec3 place) {
    vec2 at = place.xz + eye_wrapped.xz;
    vec2 slope = textureLod(noise_map, at / 32.0 + time * vec2(0.011, 0.007), 0.0).xy +
                 textureLod(noise_map, at.yx / 64.0 - time * vec2(0.005, 0.008), 0.0).yx - 1.0;
    vec3 normal = normalize(vec3(0.7 * slope.x, 1.0, 0.7 * slope.y));
    // Within Snell's window the sky shows through. Outside it the surface mirrors the deep.
    float steepness = dot(ray, normal);
    vec3 mirrored = mix(horizon, 1.2 * zenith, ease(0.1, 0.6, steepness));
    vec3 color = mix(mirrored, zenith + 0.55 * cloudlight, ease(0.52, 0.72, steepness));
    float glint = dot(normalize(ray + 0.6 * vec3(slope.x, 0.0, slope.y)), sun);
    return color + sunlight * 2.0 * ease(0.94, 1.0, glint);
}

vec3 sun_disc(vec3 ray) {
    float from_sun = distance(ray, true_sun);
    float disc = ease(0.016, 0.012, from_sun), halo = 0.00012 / (0.0001 + from_sun * from_sun);
    return (8.0 * disc + halo) * ease(-0.04, -0.01, true_sun.y) * cloudlight;
}

// What lies beyond the air adds to its colour, and clouds pass in front.
vec3 sky(vec3 ray) {
    vec3 beyond = sun_disc(ray);
#ifdef HEAVENS
    beyond += (moon_disc(ray) + milky_way(ray)) * (1.0 - parallel);
#endif
    vec4 cloud = cloud_along(ray);
    return mix(fog_color(ray) + beyond * ease(-0.004, 0.004, ray.y), cloud.rgb, cloud.a);
}

void fragment_main() {
    vec3 ray = ray_through(spot);
    vec3 place = ray * visibility, color = vec3(0.0);
    if (wet == 0.0) {
        show(sky(ray), veil(vec3(1.0), vec3(0.0)));
        return;
    }
    if (surface > 0.0 && place.y > surface) {
        place = ray * (surface / ray.y);
        color = underside(ray, place);
    }
    show(color, veil_before(place, spot));
}
#endif

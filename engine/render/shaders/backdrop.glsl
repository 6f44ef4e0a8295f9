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

// What lies beyond the air, to be added to its colour. Clouds pass in front.
vec3 heavens(vec3 ray) {
    float from_sun = distance(ray, true_sun);
    float disc = ease(0.016, 0.012, from_sun), halo = 0.00012 / (0.0001 + from_sun * from_sun);
    float risen = ease(-0.04, -0.01, true_sun.y) * ease(-0.004, 0.004, ray.y);
    return (8.0 * disc + halo) * risen * cloudlight;
}

// Fair-weather cloud on a level far overhead. It is brighter on the side that faces the sun.
vec3 sky(vec3 ray) {
    vec3 color = fog_color(ray) + heavens(ray);
    vec2 at = 0.07 * ray.xz / (max(ray.y, 0.0) + 0.12) + time * vec2(0.001, 0.0);
    vec4 heap = textureLod(noise_map, at, 0.0) - 0.5;
    float cover = ease(0.04, 0.28, heap.a) * ease(0.01, 0.14, ray.y);
    float shaded = ease(0.15, 0.6, heap.a + 0.3 * dot(heap.xy, true_sun.xz));
    vec3 cloud = mix(cloudlight, 0.72 * horizon, shaded);
    return mix(color, cloud, 0.92 * cover);
}

void main() {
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

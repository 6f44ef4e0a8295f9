// Fair-weather cloud on a level far overhead, and in alpha how much it hides. It is brighter on the
// side that faces the sun, and melts away after sunset.
vec4 cloud_along(vec3 ray) {
    vec2 at = 0.07 * ray.xz / (max(ray.y, 0.0) + 0.12) + time * vec2(0.001, 0.0);
    vec4 heap = textureLod(noise_map, at, 0.0) - 0.5;
    float cover = ease(0.04, 0.28, heap.a - 0.46 * night) * ease(0.01, 0.14, ray.y);
    float shaded = ease(0.15, 0.6, heap.a + 0.3 * dot(heap.xy, true_sun.xz));
    return vec4(mix(cloudlight, 0.72 * horizon, shaded), 0.92 * cover);
}

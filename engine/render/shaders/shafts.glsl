// Sunlight scattered towards the eye along four stretches of each ray, so that any surface can look
// up how much lies in front of it without a depth buffer.
#ifdef FRAGMENT
const int STEPS = 6;

float beam(vec3 place) {
    vec2 entry = along_sunbeam(place, surface) + eye_wrapped.xz;
    float focus = textureLod(noise_map, entry / 32.0 + time * vec2(0.004, 0.003), 1.0).a;
    float depth = (surface - place.y) / (surface - bottom);
    return ease(0.54, 0.74, focus) * ease(1.05, 0.1, depth) * ease(-0.02, 0.05, depth);
}

void fragment_main() {
    vec3 ray = ray_through(spot);
    vec4 starts = vec4(0.02, SHAFT_REACH.xyz), gathered = vec4(0.0);
    for (int i = 0; i < STEPS; i++) {
        vec4 range = visibility * mix(starts, SHAFT_REACH, (float(i) + 0.5) / float(STEPS));
        gathered += vec4(beam(ray * range.x), beam(ray * range.y), beam(ray * range.z),
                         beam(ray * range.w));
    }
    pixel = gathered * vec4(1.0, 1.3, 1.3, 1.0) / float(STEPS);
}
#endif

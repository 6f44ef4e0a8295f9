// Runs the fragment_main of a screen.glsl program for the samples where nothing is drawn.
#ifdef IN_COMPUTE
layout(local_size_x = 16, local_size_y = 8) in;

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(at, raster_size))) return;
    bvec4 is_empty;
    for (int i = 0; i < SAMPLES; i++) is_empty[i] = read_sample(sample_index(at, i)).y == 0u;
    if (!any(is_empty)) return;
    spot = (vec2(at) + 0.5) / vec2(raster_size);
    raster_noise = noise_of_pixel(vec2(at) + 0.5);
    fragment_main();
    for (int i = 0; i < SAMPLES; i++)
        if (is_empty[i]) write_sample(sample_index(at, i), uvec2(packed_sample(pixel.rgb), 0u));
}
#endif

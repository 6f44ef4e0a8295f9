// Runs the fragment_main of a screen.glsl program for every texel of a texture.
#ifdef IN_COMPUTE
layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba8) writeonly uniform image2D picture;

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    spot = (vec2(at) + 0.5) / vec2(imageSize(picture));
    fragment_main();
    imageStore(picture, at, pixel);
}
#endif

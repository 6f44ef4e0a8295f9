// Sets the red of every texel of a texture in FORMAT to texel_at, which an earlier file defines.
#ifdef COMPUTE
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0, FORMAT) uniform image2D picture;

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(at, imageSize(picture)))) return;
    imageStore(picture, at, vec4(texel_at(at), imageLoad(picture, at).gba));
}
#elif defined(FRAGMENT)
out vec4 pixel;

void main() {
    pixel = vec4(texel_at(ivec2(gl_FragCoord.xy)));
}
#endif

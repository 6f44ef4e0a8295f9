// Carries the game's depth into the renderer's own samples, and their colour and depth back.
#ifdef FRAGMENT
const int SAMPLES = 4;

uniform sampler2D game_depth_map;
uniform sampler2DMS sample_map, sample_depth_map;
uniform ivec2 corner; // of the viewport
out vec4 pixel;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy) - corner;
    pixel = vec4(0.0);
#if defined(DEPTH_IN)
    gl_FragDepth = texelFetch(game_depth_map, at, 0).r;
#elif defined(COLOR_OUT)
    for (int i = 0; i < SAMPLES; i++) pixel += texelFetch(sample_map, at, i) / float(SAMPLES);
#else
    vec4 depths;
    for (int i = 0; i < SAMPLES; i++) {
        depths[i] = texelFetch(sample_depth_map, at, i).r;
        pixel += texelFetch(sample_map, at, i);
    }
    if (pixel.a == 0.0) discard;
    vec2 least = min(depths.xy, depths.zw), most = max(depths.xy, depths.zw);
    gl_FragDepth = farthest_z > 0.5 ? min(least.x, least.y) : max(most.x, most.y);
#endif
}
#endif

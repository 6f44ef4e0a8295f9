// An agent as a soft ellipse in a small square of pixels.
struct sprite {
    float side;
    vec4 ellipse; // from the square to the unit circle: along the body, and across
    float cover;
};

// For a body that spans `along`, in pixels, and is `across` wide. One smaller than `least` is
// spread out to that, and covers less.
sprite shape_sprite(vec2 along, float across, float least) {
    vec2 real = vec2(max(length(along), across), across), drawn = max(real, least);
    vec2 way = normalize(along + vec2(1e-6, 0.0));
    vec2 scale = 2.0 * (drawn.x + 0.5) / (drawn + 0.5);
    return sprite(min(drawn.x + 0.5, 63.0), vec4(way * scale.x, vec2(-way.y, way.x) * scale.y),
                  real.x * real.y / (drawn.x * drawn.y));
}

// How far out on the ellipse, whose edge is at 1, a point of the square from -0.5 to 0.5 is.
float out_on(vec4 ellipse, vec2 at) {
    return length(at * mat2(ellipse));
}

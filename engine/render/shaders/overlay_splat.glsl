// Spreads each agent over the nine nearest squares of the density map, by weights that sum to 1.
flat PASSED vec2 middle;

#ifdef VERTEX
layout(location = 0) in ivec3 position;
layout(location = 1) in uint state;
uniform vec2 squares;
uniform float squares_a_unit;
uniform uint gone;

void main() {
    middle = vec2(position.xz) * squares_a_unit + 1.0;
    gl_PointSize = 3.0;
    gl_Position = state == gone ? NOWHERE : vec4(middle / squares * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform float weight;
out vec4 pixel;

void main() {
    // The quadratic B-spline.
    vec2 apart = abs(gl_FragCoord.xy - middle), skirt = max(1.5 - apart, 0.0);
    vec2 share = mix(0.5 * skirt * skirt, 0.75 - apart * apart, lessThan(apart, vec2(0.5)));
    pixel = vec4(share.x * share.y * weight);
}
#endif

// A patch of the ground. sand.glsl or turf.glsl paints it.
PASSED vec3 place;
PASSED vec2 slope;
PASSED veil between;
flat PASSED veil at_corner;

#ifdef VERTEX
void main() {
    place = patch_vertex();
    vec2 at = place.xz, apart = vec2(square.z / 16.0, 0.0);
    slope = vec2(ground_height(at + apart) - ground_height(at - apart),
                 ground_height(at + apart.yx) - ground_height(at - apart.yx)) / (2.0 * apart.x);
    at_corner = between = put_vertex(place);
}
#endif

// A patch of the ground. sand.glsl or turf.glsl paints it.
#define SEAMLESS // see raster.glsl
PASSED vec3 place;
PASSED vec2 slope;
PASSED vec2 bedrock_slope; // without what fields have heaped on it
PASSED veil between;
flat PASSED veil at_corner;

#ifdef VERTEX
// As it is drawn, and as it was described.
vec2 heights_at(vec2 at) {
    vec2 heights = textureLod(height_map, at * height_mapping.xy + height_mapping.zw, 0.0).rg;
#ifdef LIFTED
    return vec2(drawn_of(heights, at), heights.g);
#else
    return heights.rr;
#endif
}

void vertex_main() {
    place = patch_vertex();
    vec2 at = place.xz, apart = vec2(patch_square.z / 16.0, 0.0);
    vec4 rises = vec4(heights_at(at + apart) - heights_at(at - apart),
                      heights_at(at + apart.yx) - heights_at(at - apart.yx)) / (2.0 * apart.x);
    slope = rises.xz;
    bedrock_slope = rises.yw;
    at_corner = between = put_vertex(place);
}
#endif

// A square patch of the ground.
#ifdef VERTEX
ATTRIBUTE(0) vec3 position;
#define patch_square note(0).xyz // its least x and z, and its side

#ifdef IN_COMPUTE
void read_attributes() {
    position = mesh_floats(0);
}
#endif

// The ground runs on past the bounds, mirrored, but without what fields have done to it. Where they
// lift it, height_map has the terrain as described in green.
#ifdef LIFTED
uniform vec4 bounds; // the least x and z, and the greatest

float drawn_of(vec2 heights, vec2 place) {
    return place == clamp(place, bounds.xy, bounds.zw) ? heights.r : heights.g;
}
#else
float drawn_of(vec2 heights, vec2 place) {
    return heights.r;
}
#endif

vec2 height_sample(vec2 cell) {
    vec2 side = vec2(textureSize(height_map, 0));
    vec2 mirrored = side - abs(mod(cell + height_home.xy + 0.5, 2.0 * side) - side);
    return texelFetch(height_map, ivec2(mirrored), 0).rg;
}

// In a large world ground_height wavers as the eye moves: its coordinates and a GPU's filter are
// both too coarse.
float steady_height(vec2 place) {
    vec2 cells = place * height_cells.xy + height_cells.zw;
    vec2 cell = floor(cells), share = cells - cell;
    vec4 nearer = vec4(height_sample(cell), height_sample(cell + vec2(1.0, 0.0)));
    vec4 farther = vec4(height_sample(cell + vec2(0.0, 1.0)), height_sample(cell + 1.0));
    vec4 row = mix(nearer, farther, share.y);
    return bottom + drawn_of(mix(row.xy, row.zw, share.x), place);
}

vec3 patch_vertex() {
    vec2 at = patch_square.xy + position.xz * patch_square.z;
    return vec3(at.x, steady_height(at) + position.y * patch_square.z, at.y);
}
#endif

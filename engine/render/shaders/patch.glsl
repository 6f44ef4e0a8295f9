// A square patch of the ground.
#ifdef VERTEX
layout(location = 0) in vec3 position;
uniform vec3 square; // its least x and z, and its side

// The ground runs on past the bounds, mirrored.
float height_sample(vec2 cell) {
    vec2 side = vec2(textureSize(height_map, 0));
    vec2 mirrored = side - abs(mod(cell + height_home.xy + 0.5, 2.0 * side) - side);
    return texelFetch(height_map, ivec2(mirrored), 0).r;
}

// In a large world ground_height wavers as the eye moves: its coordinates and a GPU's filter are
// both too coarse.
float steady_height(vec2 place) {
    vec2 cells = place * height_cells.xy + height_cells.zw;
    vec2 cell = floor(cells), share = cells - cell;
    vec2 nearer = vec2(height_sample(cell), height_sample(cell + vec2(1.0, 0.0)));
    vec2 farther = vec2(height_sample(cell + vec2(0.0, 1.0)), height_sample(cell + 1.0));
    vec2 row = mix(nearer, farther, share.y);
    return bottom + mix(row.x, row.y, share.x);
}

vec3 patch_vertex() {
    vec2 at = square.xy + position.xz * square.z;
    return vec3(at.x, steady_height(at) + position.y * square.z, at.y);
}
#endif

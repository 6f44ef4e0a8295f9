// Draws a tile of the ground's finest detail, for skin.glsl. Blue and alpha hold a tilt.
#ifdef VERTEX
// Unlike screen.glsl it reads nothing of the sight, since there is none yet.
void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D noise_map;
uniform float texels; // along a side
out vec4 pixel;

#ifdef LITTER
// Puts a leaf in each square of a slanting grid. The tile's side goes `slant` squares along its axes,
// in whole numbers so that it repeats. `depth` runs up to 1 for the lowest leaves.
void drop_leaves(inout vec4 tile, vec2 slant, float depth, int salt) {
    mat2 to_grid = mat2(slant, -slant.y, slant.x);
    vec2 at = to_grid * gl_FragCoord.xy / texels + 0.381 * float(salt), square = floor(at);
    // This is the same for two squares that are a tile apart.
    vec2 name = square * to_grid;
    vec4 lot = dice(name, dot(slant, slant), salt), form = dice(name, dot(slant, slant), salt + 64);
    float reach = 0.27 + 0.17 * lot.z, squares = length(slant);
    vec2 way = normalize(form.xy - 0.499), aside = vec2(-way.y, way.x);
    vec2 away = at - square - 0.5 - (lot.xy - 0.5) * (0.9 - 2.0 * reach);
    away = away * to_grid / (squares * reach);
    float along = dot(away, way);
    float across = dot(away, aside) + (form.z - 0.5) * 0.4 * (along * along - 0.4);
    float width = (0.38 + 0.2 * form.w) * (1.0 - along * along) * (1.0 - 0.3 * along);
    float blur = squares / (reach * texels), outside = abs(across) - width;
    tile.rg *= 1.0 - 0.5 * ease(0.16, -0.08, outside) * ease(1.1, 0.9, abs(along));
    float cover = ease(blur, -blur, outside) * step(abs(along), 1.0);
    if (cover == 0.0) return;

    float rib = ease(0.015 + blur, 0.0, abs(across));
    float between_veins = fract(4.0 * (along - 0.8 * abs(across)) + sign(across) * 0.2);
    float veins = ease(0.1, 0.0, abs(between_veins - 0.5));
    float blots = textureLod(noise_map, away * 0.17 + lot.xy, 0.0).a - 0.5;
    float age = 0.75 * lot.w + 0.2 * depth + 0.9 * blots;
    float red = mix(mix(0.33, 0.24, ease(0.0, 0.35, age)), 0.08, ease(0.3, 1.0, age));
    red *= (1.0 - 0.12 * depth) * (1.0 + 0.4 * rib + 0.16 * veins);
    vec2 curl = aside * (0.25 * sign(across) + 1.6 * (form.w - 0.5) * across) +
                0.5 * way * along * (form.z - 0.3);
    tile = mix(tile, vec4(2.0 * red, 0.0, curl + 0.4 * (lot.yx - 0.5)), cover);
}

// A metre of leaves. Red is twice theirs, and green is how much shows of what is under them.
vec4 tile_here() {
    const int LAYERS = 5;
    const vec2 SLANTS[LAYERS] = vec2[](vec2(9, 7), vec2(3, 7), vec2(5, 6), vec2(6, 10), vec2(1, 8));
    vec4 tile = vec4(0.0, 1.0, 0.0, 0.0);
    for (int layer = 0; layer < LAYERS; layer++)
        drop_leaves(tile, SLANTS[layer], 1.0 - float(layer) / float(LAYERS - 1), 8 + layer);
    return tile;
}
#else
uniform float loose; // 0 for trodden ground, and 1 for freshly dug

void strew(inout vec4 tile, float squares, float share, float stony, int salt) {
    lump crumb;
    float blur = squares / texels;
    if (!find_lump(gl_FragCoord.xy * blur, squares, blur, share, stony, vec2(0.0), salt, crumb))
        return;
    vec4 own = vec4(tile.r * crumb.shade, crumb.rock, 0.5 * tile.ba + crumb.tilt);
    tile.r *= 1.0 - crumb.shadow;
    tile = mix(tile, own, crumb.cover);
}

// A quarter of a metre of grit and crumbs. Red is half their brightness, and green the share of rock.
vec4 tile_here() {
    vec4 grit = textureLod(noise_map, gl_FragCoord.yx * 3.0 / texels, 0.0) - 0.5;
    vec4 tile = vec4(0.5 + 0.2 * grit.a + 0.2 * grit.x, 0.0, 0.6 * grit.yx);
    strew(tile, 64.0, 0.35 + 0.6 * loose, 0.3 - 0.25 * loose, 1);
    strew(tile, 32.0, 0.15 + 0.7 * loose, 0.3 - 0.3 * loose, 2);
    strew(tile, 16.0, 0.1 + 0.1 * loose, 0.6 - 0.6 * loose, 3);
    return tile;
}
#endif

void main() {
    vec4 tile = tile_here();
    pixel = vec4(tile.rg, 0.5 + tile.ba / 2.5);
}
#endif

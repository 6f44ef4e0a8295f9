// What the ground can be made of: turf, bare earth and fallen leaves.
#ifdef FRAGMENT
uniform vec3 earth_color;

struct skin {
    vec3 color;
    vec2 tilt;      // on top of the slope
    float standing; // 1 for blades, which catch a low sun
};

// The noise that every kind of ground shares, from -0.5 to 0.5.
vec4 broad, tufts, blades;
vec2 near_at;     // repeats in 16 m, so that it is precise to a hair
float pixel_size; // metres

void feel_ground() {
    vec2 at = place.xz + eye_wrapped.xz;
    broad = texture(noise_map, at / 256.0) - 0.5;
    tufts = texture(noise_map, at / 16.0) - 0.5;
    blades = texture(noise_map, at.yx / 2.0) - 0.5;
    near_at = place.xz + mod(eye_wrapped.xz, 16.0);
    float across = length(dFdx(place.xz)), along = length(dFdy(place.xz));
    pixel_size = sqrt(across * along) * 0.7 + max(across, along) * 0.3;
}

skin mixed(skin a, skin b, float share) {
    return skin(mix(a.color, b.color, share), mix(a.tilt, b.tilt, share),
                mix(a.standing, b.standing, share));
}

float fine_grain() {
    return blades.x * 0.55 + blades.a * 0.3;
}

skin turf(vec3 color) {
    float dry = ease(-0.25, 0.4, broad.a + 0.45 * tufts.a);
    color *= mix(vec3(0.66, 0.8, 0.72), vec3(1.3, 1.05, 0.95), dry);
    return skin(color * (0.85 + 0.25 * tufts.a + 0.22 * tufts.x + 0.95 * fine_grain()),
                0.12 * tufts.xy, 1.0);
}

// Four numbers from 0 to 1 for each square of a grid, which come again after `repeat` squares.
vec4 dice(vec2 square, float repeat, int salt) {
    uvec2 whole = uvec2(mod(square + 0.5, repeat));
    uint bits = whole.x * 0x9e3779b9u ^ whole.y * 0x85ebca6bu ^ uint(salt) * 0xc2b2ae35u;
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return vec4((uvec4(bits ^ bits >> 16) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}

// Puts a lump in some of the squares of a grid. `stony` is the share of them that are not earth.
void strew(inout skin ground, float side, float share, float stony, int salt) {
    float seen = ease(0.3 * side, 0.08 * side, pixel_size);
    if (seen == 0.0) return;
    vec2 at = near_at / side + vec2(0.37, 0.61) * float(salt), square = floor(at);
    vec4 lot = dice(square, 16.0 / side, salt), form = dice(square, 16.0 / side, salt + 64);
    if (lot.w > share) return;
    float radius = 0.13 + 0.22 * lot.z * lot.z;
    vec2 away = (at - square - 0.5 - (lot.xy - 0.5) * (1.0 - 2.8 * radius)) / radius;
    // Three flat faces and some squashing keep it from being a bead.
    vec2 way = normalize(form.xy - 0.499), turned = away * mat2(way, -way.y, way.x);
    vec3 faces = turned * mat3x2(1.0, 0.75, -1.12, 0.55, 0.25, -1.22);
    float reach = length(turned * vec2(1.0, 1.0 + 0.5 * form.z));
    reach = max(max(reach, faces.x), max(faces.y, faces.z));
    float blur = pixel_size / (side * radius), cover = ease(1.0 + blur, 1.0 - blur, reach) * seen;
    vec3 color = form.w < stony ? mix(ground.color, rock_color, 0.35 + 0.5 * form.z) : ground.color;
    ground.color *= 1.0 - 0.4 * seen * ease(1.3, 0.7, length(away + 0.25 * sun.xz));
    ground.color = mix(ground.color, color * (0.85 + 0.5 * form.x), cover);
    ground.tilt = mix(ground.tilt, 0.5 * ground.tilt - 0.75 * away * reach, cover);
}

// `loose` runs from 0 for trodden ground with stones in it to 1 for freshly dug crumbs.
skin earth(vec3 color, float loose) {
    vec4 clods = texture(noise_map, near_at * 2.0) - 0.5;
    vec4 grit = texture(noise_map, near_at.yx * 12.0) - 0.5;
    color *= mix(vec3(0.82, 0.8, 0.8), vec3(1.14, 1.12, 1.05), ease(-0.4, 0.4, broad.a + tufts.a));
    color *= 1.0 + 0.3 * blades.a + 0.12 * blades.x + 0.3 * clods.a + 0.12 * clods.y;
    color *= 1.0 + 0.4 * grit.a + 0.4 * grit.x;
    vec2 tilt = 0.1 * tufts.xy + 0.25 * blades.yx + (0.45 + 0.5 * loose) * clods.xy + 0.6 * grit.yx;
    skin ground = skin(color, tilt, 0.0);
    strew(ground, 1.0 / 256.0, 0.35 + 0.6 * loose, 0.3 - 0.25 * loose, 1);
    strew(ground, 1.0 / 128.0, 0.15 + 0.7 * loose, 0.3 - 0.3 * loose, 2);
    strew(ground, 1.0 / 64.0, 0.1 + 0.1 * loose, 0.6 - 0.6 * loose, 3);
    strew(ground, 1.0 / 16.0, 0.07 - 0.07 * loose, 0.8, 4);
    strew(ground, 1.0 / 4.0, 0.03 - 0.03 * loose, 1.0, 5);
    return ground;
}

vec3 leaf_color(float age) {
    vec3 young = mix(vec3(0.33, 0.235, 0.08), vec3(0.24, 0.12, 0.048), ease(0.0, 0.35, age));
    return mix(young, vec3(0.08, 0.05, 0.028), ease(0.3, 1.0, age));
}

// Puts a leaf in each square of a slanting grid. A metre east goes `slant` squares along its axes,
// in whole numbers so that it repeats with near_at. `depth` runs up to 1 for the lowest leaves.
void drop_leaves(inout skin ground, vec2 slant, float depth, int salt) {
    mat2 to_grid = mat2(slant, -slant.y, slant.x);
    vec2 at = to_grid * near_at + 0.381 * float(salt), square = floor(at);
    vec4 lot = dice(square, 16.0, salt), form = dice(square, 16.0, salt + 64);
    float reach = 0.27 + 0.17 * lot.z, squares = length(slant);
    vec2 way = normalize(form.xy - 0.499), aside = vec2(-way.y, way.x);
    vec2 away = at - square - 0.5 - (lot.xy - 0.5) * (0.9 - 2.0 * reach);
    away = away * to_grid / (squares * reach);
    float along = dot(away, way);
    float across = dot(away, aside) + (form.z - 0.5) * 0.4 * (along * along - 0.4);
    float width = (0.38 + 0.2 * form.w) * (1.0 - along * along) * (1.0 - 0.3 * along);
    float blur = pixel_size * squares / reach, outside = abs(across) - width;
    ground.color *= 1.0 - 0.5 * ease(0.16, -0.08, outside) * ease(1.1, 0.9, abs(along));
    float cover = ease(blur, -blur, outside) * step(abs(along), 1.0);
    if (cover == 0.0) return;

    float rib = ease(0.015 + blur, 0.0, abs(across)), crisp = ease(0.08, 0.015, blur);
    float between_veins = fract(4.0 * (along - 0.8 * abs(across)) + sign(across) * 0.2);
    float veins = ease(0.1, 0.0, abs(between_veins - 0.5));
    float blots = textureLod(noise_map, away * 0.17 + lot.xy, 0.0).a - 0.5;
    vec3 color = leaf_color(0.75 * lot.w + 0.35 * depth + 0.9 * blots * crisp);
    color *= (1.0 - 0.3 * depth) * (1.0 + crisp * (0.5 * rib + 0.2 * veins));
    vec2 curl = aside * (0.25 * sign(across) + 1.6 * (form.w - 0.5) * across) +
                0.5 * way * along * (form.z - 0.3);
    ground = mixed(ground, skin(color, curl + 0.4 * (lot.yx - 0.5), 0.0), cover);
}

// From far off it is all of one `color`.
skin litter(vec3 color) {
    const int LAYERS = 9;
    const vec2 SLANTS[LAYERS] = vec2[](vec2(8, 1), vec2(9, 7), vec2(3, 7), vec2(7, 4), vec2(2, 11),
                                       vec2(5, 6), vec2(8, 3), vec2(6, 10), vec2(1, 8));
    skin ground = earth(0.6 * earth_color, 0.5);
    float seen = ease(0.07, 0.02, pixel_size);
    for (int layer = 0; layer < LAYERS && seen > 0.0; layer++)
        drop_leaves(ground, SLANTS[layer], 1.0 - float(layer) / float(LAYERS - 1), 8 + layer);
    float mottle = texture(noise_map, near_at / 8.0).x - 0.5 + 0.6 * tufts.y;
    ground = mixed(skin(color * (1.0 + 1.6 * mottle), 0.3 * blades.xy, 0.0), ground, seen);
    ground.color *= 1.0 + 0.7 * tufts.a + 0.4 * broad.a;
    return ground;
}
#endif

// Crumbs and stones, one in some of the squares of a grid.
#ifdef FRAGMENT
// Four numbers from 0 to 1 for each square of a grid, which come again after `repeat` squares.
vec4 dice(vec2 square, float repeat, int salt) {
    uvec2 whole = uvec2(mod(square + 0.5, repeat));
    uint bits = whole.x * 0x9e3779b9u ^ whole.y * 0x85ebca6bu ^ uint(salt) * 0xc2b2ae35u;
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return vec4((uvec4(bits ^ bits >> 16) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}

struct lump {
    float cover, shadow; // from 0 to 1
    float shade, rock;   // scales the colour; the share of it that is the rock's
    vec2 tilt;
};

// `at` and `blur` are in squares. `stony` is the share of lumps that are not earth, and shadows fall
// away from `light`. Returns false if the square is empty.
bool find_lump(vec2 at, float repeat, float blur, float share, float stony, vec2 light, int salt,
               out lump found) {
    at += vec2(0.37, 0.61) * float(salt);
    vec2 square = floor(at);
    vec4 lot = dice(square, repeat, salt);
    if (lot.w > share) return false;
    vec4 form = dice(square, repeat, salt + 64);
    float radius = 0.13 + 0.22 * lot.z * lot.z;
    vec2 away = (at - square - 0.5 - (lot.xy - 0.5) * (1.0 - 2.8 * radius)) / radius;
    // Three flat faces and some squashing keep it from being a bead.
    vec2 way = normalize(form.xy - 0.499), turned = away * mat2(way, -way.y, way.x);
    vec3 faces = turned * mat3x2(1.0, 0.75, -1.12, 0.55, 0.25, -1.22);
    float reach = length(turned * vec2(1.0, 1.0 + 0.5 * form.z));
    reach = max(max(reach, faces.x), max(faces.y, faces.z));
    found = lump(ease(1.0 + blur / radius, 1.0 - blur / radius, reach),
                 0.4 * ease(1.3, 0.7, length(away + 0.25 * light)), 0.85 + 0.5 * form.x,
                 form.w < stony ? 0.35 + 0.5 * form.z : 0.0, -0.75 * away * reach);
    return true;
}
#endif

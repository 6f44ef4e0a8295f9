// A leaf is a card, cut to its outline less the bites that agents have taken. Far off, a few leaves
// stand for the rest: they grow into tufts that face the viewer (Cook and others, 2007).
PASSED vec2 blade;    // across it and from its stalk, in lengths
flat PASSED vec4 cut; // bites taken, bites in all, how far it has become a tuft, and a luck
flat PASSED float leaflets;

const float HALF_WIDTH = 0.3, STALK = 0.1;

#ifdef VERTEX
// The form's leaves, their size, their leaflets, and the most that are drawn.
#define leafage note(3)
uniform usamplerBuffer foliage_buffer;
uniform float leaf_pixels, least_leaves;

float leaves_kept() {
    float size = leafage.y * tree_pixels() / leaf_pixels;
    float least = clamp(2.0 * crown_half.x * tree_pixels(), 2.0, least_leaves); // one to a pixel
    return min(max(leafage.x * size * size, least), min(leafage.x, leafage.w));
}

struct card {
    vec3 place, normal, across;
    vec3 within; // the crown
    vec3 luck;
    float open;
    bool is_gone;
};

// `toward` points at the viewer.
card leaf_vertex(part leaf, vec3 toward) {
    card made;
    uint index = uint(leaf.from.w), bites = facing_bites.w & 255u;
    uint taken = bites == 0u ? 0u : texelFetch(foliage_buffer, int(facing_bites.z + index)).r;
    made.is_gone = bites != 0u && taken >= bites;
    made.luck = luck_from(index + (facing_bites.w << 6));
    leaflets = leafage.z;
    made.open = leaf.to.w;

    // The last that are kept shrink as the tree recedes, so none goes at a stroke.
    float kept = leaves_kept(), growth = sqrt(leafage.x / kept), tuft = ease(1.0, 2.0, growth);
    float fading = max(0.3 * kept * min(8.0 * (growth - 1.0), 1.0), 1.0);
    growth *= sqrt(clamp((kept - float(leaf.rank)) / fading, 0.0, 1.0));
    cut = vec4(float(taken), float(max(bites, 1u)), tuft, made.luck.z);
    growth *= mix(1.0, sqrt(1.0 - cut.x / cut.y), tuft);

    mat3 axes = tree_axes();
    vec3 along = axes * (leaf.to.xyz - leaf.from.xyz);
    vec3 middle = mix(leaf.from.xyz, leaf.to.xyz, 0.5);
    float size = length(along);
    made.normal = normalize(axes * leaf.side.xyz);
    made.across = cross(made.normal, along / size);
    made.within = in_crown(middle);
    blade = vec2(HALF_WIDTH * (2.0 * float(leaf.corner.x) / float(grid.x) - 1.0), leaf.corner.y);
    float fold = grid.x == 2 ? (0.22 + 0.15 * made.luck.y) * abs(blade.x) : 0.0;
    vec3 out_on_leaf = along * (blade.y - 0.5) + (made.across * blade.x + made.normal * fold) * size;

    // A tuft is as squat as its crown, and draws in so that the crown does not swell.
    float squat = clamp(1.6 * crown_half.y / crown_half.x, 0.3, 1.0);
    vec3 ahead = normalize(toward * vec3(1.0, 1.0 / squat, 1.0));
    vec3 right = normalize(cross(along, ahead) + 1e-9);
    // If it faced the other way from its leaf, the two would cancel while one becomes the other.
    float width = dot(right, made.across) < 0.0 ? -1.4 : 1.4;
    vec3 out_on_tuft = cross(ahead, right) * (blade.y - 0.5) + right * (blade.x * width);
    out_on_tuft *= 0.66 * size * vec3(1.0, squat, 1.0);
    float swell = leafage.y * sqrt(leafage.x / kept) / crown_half.x;
    middle = mix(middle, crown, min(0.2 * swell, 0.3) * tuft);
    made.place = on_tree(middle) + growth * mix(out_on_leaf, out_on_tuft, tuft);
    return made;
}
#endif

#ifdef FRAGMENT
// Half the width of a blade, as a share of its widest.
float profile(float along) {
    along = clamp(along, 0.0, 1.0);
    return 2.6 * sqrt(along) * (1.0 - along) * (1.0 + 0.5 * along) / 1.19;
}

// Bites are discs on alternate edges, working down from the tip.
float inside_bites(vec2 at) {
    float inside = 1.0;
    for (float bite = max(cut.x - 6.0, 0.0); bite < cut.x; bite++) {
        float side = (mod(bite, 2.0) - 0.5) * 2.0 * sign(cut.w + 1e-3);
        float along = 0.95 - 0.85 * (bite + 0.7) / cut.y + 0.05 * cut.w * side;
        vec2 middle = vec2(side * (0.1 + 0.07 * profile(along)), along);
        inside = min(inside, distance(at, middle) - (0.13 + 0.08 * profile(along)));
    }
    float tip = 1.0 - 0.9 * (cut.x - 1.2) / cut.y;
    return cut.x < 2.0 ? inside : min(inside, length(vec2(at.x, min(at.y - tip - 0.3, 0.0))) - 0.32);
}

// Where a point of a spray is on its nearest leaflet, in that leaflet's lengths.
vec2 on_leaflet(vec2 at, out float size) {
    const vec2 WAY = vec2(0.85, 0.53);
    float pairs = floor(leaflets / 2.0), apart = 0.74 / pairs;
    at.x = abs(at.x);
    float pair = clamp(floor((at.y - at.x * WAY.y / WAY.x - STALK) / apart + 0.5), 0.0, pairs);
    float root = STALK + pair * apart;
    size = 0.35 * (0.55 + 0.45 * profile(0.9 * root));
    vec2 way = WAY;
    if (pair == pairs) way = vec2(0.0, 1.0), root -= 0.8 * apart, size = 1.0 - root;
    at.y -= root;
    float narrowing = max(0.85 * size / (apart * WAY.x), 1.0);
    return vec2(dot(at, vec2(way.y, -way.x)) * narrowing, dot(at, way)) / size;
}

// How far inside the leaf this pixel is, and where on its blade or leaflet.
float inside_leaf(out vec2 at) {
    float size = 1.0 - STALK, blur = BLUR(blade).y + BLUR(blade).x;
    at = vec2(blade.x, blade.y - STALK) / size;
    vec2 disc = vec2(blade.x / HALF_WIDTH, 2.0 * blade.y - 1.0);
    float tuft = 0.3 * (1.0 - dot(disc, disc));
    if (cut.z == 1.0) return tuft;
    float whole = min(HALF_WIDTH * profile(at.y) - abs(at.x), at.y), inside = whole;
    if (leaflets > 1.0) {
        at = on_leaflet(blade, size);
        inside = size * min(HALF_WIDTH * profile(at.y) - abs(at.x), min(at.y, 1.0 - at.y));
        // Leaflets that are too fine to see run together.
        inside = mix(inside, whole - 0.05, ease(1.5, 3.0, blur * leaflets));
    }
    if (blade.y < 0.8) inside = max(inside, 0.009 - abs(blade.x));
    if (cut.x > 0.0) inside = min(inside, inside_bites(blade));
    return mix(inside, tuft, cut.z);
}
#endif

// What the ground can be made of: turf, bare earth and fallen leaves.
#ifdef FRAGMENT
uniform vec3 earth_color;
uniform sampler2DArray crumb_map, litter_map; // see tile.glsl

// Added to log_pixel_size, these give a mipmap. They err on the sharp side, since ground is mostly
// seen aslant.
const float CRUMB_MIPMAP = 11.0, LITTER_MIPMAP = 10.2;

struct skin {
    vec3 color;
    vec2 tilt;      // on top of the slope
    float standing; // 1 for blades, which catch a low sun
};

// The noise that every kind of ground shares, from -0.5 to 0.5.
vec4 broad, tufts, blades;
vec2 near_at;     // repeats in 16 m, so that it is precise to a hair
float pixel_size, log_pixel_size; // metres, and its base 2 logarithm

// Noise that repeats in `metres`.
vec4 ground_noise(vec2 at, float metres) {
    return TEXTURE(noise_map, at / metres, ACROSS(place).xz / metres, UPWARD(place).xz / metres) - 0.5;
}

void feel_ground() {
    vec2 at = place.xz + eye_wrapped.xz;
    broad = ground_noise(at, 256.0);
    tufts = ground_noise(at, 16.0);
    blades = ground_noise(at.yx, 2.0);
    near_at = place.xz + mod(eye_wrapped.xz, 16.0);
    float across = length(ACROSS(place).xz), along = length(UPWARD(place).xz);
    pixel_size = sqrt(across * along) * 0.7 + max(across, along) * 0.3;
    log_pixel_size = log2(pixel_size);
}

// Likewise, but it takes no derivatives, so it may be used in a branch.
vec4 noise_at(vec2 mapped, float metres) {
    return textureLod(noise_map, mapped, log_pixel_size + log2(256.0 / metres) + 0.4) - 0.5;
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

// Stones are too large and too few for a tile.
void strew(inout skin ground, float side, float share, float stony, int salt) {
    if (pixel_size > 0.3 * side) return;
    lump stone;
    if (!find_lump(near_at / side, 16.0 / side, pixel_size / side, share, stony, sun.xz, salt,
                   stone))
        return;
    float seen = ease(0.3 * side, 0.08 * side, pixel_size), cover = stone.cover * seen;
    ground.color = mix(ground.color * (1.0 - seen * stone.shadow),
                       mix(ground.color, rock_color, stone.rock) * stone.shade, cover);
    ground.tilt = mix(ground.tilt, 0.5 * ground.tilt + stone.tilt, cover);
}

// `loose` is 0 for trodden ground with stones in it, and 1 for freshly dug crumbs.
skin earth(vec3 color, float loose) {
    color *= mix(vec3(0.82, 0.8, 0.8), vec3(1.14, 1.12, 1.05), ease(-0.4, 0.4, broad.a + tufts.a));
    skin ground = skin(color * (1.0 + 0.3 * blades.a + 0.12 * blades.x),
                       0.1 * tufts.xy + 0.25 * blades.yx, 0.0);
    if (pixel_size < 0.03) {
        vec4 clods = noise_at(near_at * 2.0, 0.5) * min(3.0 - pixel_size / 0.01, 1.0);
        ground.color *= 1.0 + 0.3 * clods.a + 0.12 * clods.y;
        ground.tilt += (0.45 + 0.5 * loose) * clods.xy;
    }
    if (pixel_size < 0.006) {
        float seen = min(2.0 - pixel_size / 0.003, 1.0);
        vec4 crumbs =
            textureLod(crumb_map, vec3(near_at * 4.0, loose), log_pixel_size + CRUMB_MIPMAP);
        crumbs = (crumbs - vec4(0.5, 0.0, 0.5, 0.5)) * seen;
        ground.color = mix(ground.color, rock_color, crumbs.g) * (1.0 + 2.0 * crumbs.r);
        ground.tilt += 2.5 * crumbs.ba;
    }
    if (loose > 0.0) return ground;
    strew(ground, 1.0 / 16.0, 0.07, 0.8, 4);
    strew(ground, 1.0 / 4.0, 0.03, 1.0, 5);
    return ground;
}

// Lays what litter_map holds over the ground. A leaf's hue follows from its red.
void drop_leaves(inout skin ground, vec4 leaves, mat2 turn, float shade) {
    float red = 0.5 * leaves.r, own = red / max(1.0 - leaves.g, 0.02);
    vec2 hue = mix(vec2(0.63, 0.35), vec2(0.5, 0.2), clamp((own - 0.08) / 0.14, 0.0, 1.0));
    hue = mix(hue, vec2(0.71, 0.24), clamp((own - 0.22) / 0.1, 0.0, 1.0));
    ground.color = ground.color * leaves.g + vec3(1.0, hue) * (red * shade);
    ground.tilt = ground.tilt * leaves.g + (2.5 * leaves.ba - 1.25) * turn;
}

// From far off it is all of one `color`. The tile is laid twice, askew, so that no repeat shows.
skin litter(vec3 color) {
    // Sixteenths, so that they repeat with near_at.
    const mat2 UPPER = mat2(15, 4, -4, 15) / 16.0, LOWER = mat2(9, -13, 13, 9) / 16.0;
    float seen = ease(0.07, 0.02, pixel_size);
    skin ground = skin(0.6 * earth_color, vec2(0.0), 0.0);
    if (seen > 0.0) {
        float mipmap = log_pixel_size + LITTER_MIPMAP;
        vec4 upper = textureLod(litter_map, vec3(UPPER * near_at, 0.0), mipmap);
        vec4 lower = textureLod(litter_map, vec3(LOWER * near_at, 0.0), mipmap);
        if (upper.g * lower.g > 0.0) ground = earth(ground.color, 1.0);
        drop_leaves(ground, lower, LOWER, 0.68);
        drop_leaves(ground, upper, UPPER, 1.0);
    }
    if (seen < 1.0) {
        float mottle = noise_at(near_at / 8.0, 8.0).x + 0.6 * tufts.y;
        ground = mixed(skin(color * (1.0 + 1.6 * mottle), 0.3 * blades.xy, 0.0), ground, seen);
    }
    ground.color *= 1.0 + 0.7 * tufts.a + 0.4 * broad.a;
    return ground;
}
#endif

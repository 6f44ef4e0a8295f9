// An agent's own colours. All of them follow from its id.

// Sixteen tops, then eight each of trousers, skins and hair.
const int TOPS_AT = 0, TROUSERS_AT = 16, SKINS_AT = 24, HAIRS_AT = 32;
const int WARDROBE[40] = int[](
    0xf0eee8, 0xe4e4e8, 0xc8302c, 0xe06a28, 0xf0c038, 0x2e62b8, 0x78aede, 0x22304e,
    0x2a2a2e, 0x8c9096, 0x2c8478, 0x8a2846, 0xe696aa, 0x6c4ca0, 0xd8c49c, 0xd8483c,
    0x34486c, 0x283450, 0x54749c, 0x26262a, 0x4a4c52, 0xb4a07c, 0x5c4c3a, 0x3c5880,
    0xf4d0b4, 0xecc0a0, 0xe4b48c, 0xd8a478, 0xc08858, 0xa06c44, 0x7c5034, 0x5c3a28,
    0xc8a460, 0x9c5428, 0x6c4828, 0xa8a4a0, 0x40301e, 0x2c2018, 0x1c1816, 0x181416);

// One of several independent numbers from 0 to 1.
float lot(agent a, int which) {
    return fract(dot(a.luck, vec3(17.3, 31.7, 23.9)) * (1.0 + 0.618 * float(which)));
}

vec3 from_wardrobe(int first, int count, float pick) {
    int hex = WARDROBE[first + min(int(pick * float(count)), count - 1)];
    vec3 srgb = vec3(ivec3(hex >> 16, hex >> 8, hex) & 255) / 255.0;
    return srgb * srgb * (0.75 + 0.25 * srgb);
}

struct clothes {
    vec3 back, belly, skin, hair;
    vec3 tint; // of all its other parts
};

clothes clothes_of(agent a) {
    float variety = kinds[a.kind].variety;
    vec3 tint = 1.0 + variety * (0.35 * a.luck.y + vec3(0.2, 0.0, -0.2) * a.luck.z);
    clothes worn = clothes(kinds[a.kind].back * tint, kinds[a.kind].belly * sqrt(tint),
                           kinds[a.kind].skin * tint, kinds[a.kind].hair * tint, tint);
    if (kinds[a.kind].wardrobe == 0.0) return worn;

    bool in_uniform = lot(a, 8) >= variety;
    float complexion = lot(a, 0);
    return clothes(in_uniform ? kinds[a.kind].back : from_wardrobe(TOPS_AT, 16, lot(a, 1)) * 0.9,
                   in_uniform ? kinds[a.kind].belly : from_wardrobe(TROUSERS_AT, 8, lot(a, 2)),
                   from_wardrobe(SKINS_AT, 8, complexion) * 0.85,
                   from_wardrobe(HAIRS_AT, 8, mix(lot(a, 3), 1.0, complexion * complexion)),
                   vec3(1.0));
}

// Finds the fence or ladder that an agent is climbing. link_map.c describes the map.
uniform isampler2D link_map;

struct link {
    vec2 from, along; // a place, and a unit vector
    float span;
    int panels; // 0 for a ladder
    float setback;
    vec2 heights; // at each end
    ivec2 rails;
};

int link_word(int at) {
    const int ROW_WORDS = 2048;
    return texelFetch(link_map, ivec2(at % ROW_WORDS, at / ROW_WORDS), 0).r;
}

link link_at(int at) {
    int words[10];
    for (int i = 0; i < 10; i++) words[i] = link_word(at + i);
    ivec2 from = ivec2(words[0], words[1]);
    vec2 whole = vec2(ivec2(words[2], words[3]) - from) * position_unit + vec2(1e-9, 0.0);
    return link(vec2(from - eye_fixed.xz) * position_unit - eye_remainder.xz, normalize(whole),
                length(whole), words[4], intBitsToFloat(words[5]),
                intBitsToFloat(ivec2(words[6], words[7])), ivec2(words[8], words[9]));
}

// The way that it is crossed, or the opposite.
vec2 axis_of(link l) {
    return l.panels > 0 ? vec2(l.along.y, -l.along.x) : l.along;
}

// A climber is on a ladder's line, or within its radius of a fence, and faces the way across.
float misfit(agent a, link l) {
    vec2 offset = a.place.xz - l.from;
    float apart = distance(offset, l.along * clamp(dot(offset, l.along), 0.0, l.span));
    float radius = kinds[a.kind].radius, askew = 1.0 - abs(dot(a.heading.xz, axis_of(l)));
    return l.panels > 0 ? max(apart, radius) + radius * askew : 4.0 * apart + 0.5 * radius * askew;
}

bool find_link(agent a, out link found) {
    const int GRID_SIDE = 128;
    ivec2 position = eye_fixed.xz + ivec2((a.place.xz + eye_remainder.xz) / position_unit);
    ivec2 cell = clamp(position / link_word(0), 0, GRID_SIDE - 1);
    int list = 1 + cell.y * GRID_SIDE + cell.x, end = link_word(list + 1), best = 0;
    float least = 1e30;
    for (int i = link_word(list); i < end; i++) {
        int at = link_word(i);
        float own = misfit(a, link_at(at));
        if (own < least) least = own, best = at;
    }
    found = link_at(best);
    return best > 0;
}

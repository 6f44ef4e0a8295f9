// A tile of the bright net that waves cast: the borders between drifting cells, bent by ripples.
#ifdef FRAGMENT
RESULT vec4 pixel;

float net(vec2 at, float cells, float turns) {
    at *= cells;
    vec2 home = floor(at);
    vec3 nearest = vec3(9.0);
    for (int i = 0; i < 9; i++) {
        vec2 cell = home + vec2(i % 3 - 1, i / 3 - 1), name = mod(cell, cells);
        vec2 luck = fract(name.yx * ((name + vec2(3.1, 7.7)) * 0.618 + 0.23) + name * 0.377);
        vec2 swing = abs(fract(luck + turns) * 2.0 - 1.0);
        float range = distance(at, cell + 0.15 + 0.7 * swing * swing * (3.0 - 2.0 * swing));
        nearest = min(nearest, vec3(range, max(nearest.xy, range)));
    }
    // Light gathers along a border, and most of all where three cells meet.
    vec2 gap = nearest.yz - nearest.x;
    return 0.45 / (1.0 + 260.0 * gap.x * gap.x) * (0.35 + 1.1 * nearest.x) +
           0.4 / (1.0 + 40.0 * gap.y * gap.y);
}

void fragment_main() {
    vec2 at = spot + 0.016 * sin(TAU * (spot.yx * vec2(5.0, 4.0) + time * vec2(0.17, -0.13)));
    at += 0.0055 * sin(TAU * (at.yx * vec2(11.0, 13.0) + at * 4.0 + time * vec2(-0.31, 0.27)));
    pixel = vec4(0.9 * net(at, 9.0, time * 0.14) + 0.4 * net(at.yx + 0.3, 14.0, time * -0.19));
}
#endif

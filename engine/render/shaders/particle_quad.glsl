// Turns the particles that the census leaves into quads. A style's file follows, and defines
// shape_of() and cover_at().
const float DEEPEST = STYLE == DUST ? 8.0 : 2.0; // quads of one class over a pixel

struct quad {
    vec3 middle, right, up; // the last two reach to its edges
    vec3 color;             // lit, and not yet fogged
    float opacity;
};

#ifdef VERTEX
uniform sampler2D density_map;
out particle seen;
out float weight; // how many particles it stands for; 0 leaves it out

float depth_round(particle p) {
    float class_number = class_of(p), lower = floor(class_number);
    float upper = min(lower + 1.0, CENSUS_CLASSES - 1.0);
    return mix(textureLod(density_map, in_census(p.place, lower), 0.0).r,
               textureLod(density_map, in_census(p.place, upper), 0.0).r, class_number - lower);
}

void main() {
    particle p = read_particle();
    float stands_for = 0.0;
    if (p.area > 0.0) {
        // The last third of those kept fade out, so that none pops as the crowding changes.
        float kept = DEEPEST / max(depth_round(p), 1e-3);
        stands_for = clamp(3.0 - 3.0 * p.lots.x / kept, 0.0, 1.0) * max(1.2 / kept, 1.0);
    }
    seen = p;
    weight = stands_for;
}
#else
PASSED vec3 corner; // from -1 to 1 across the quad, and then metres above the ground
flat PASSED vec4 ink, lots;
flat PASSED vec2 stage; // its progress, and its quad's height in metres

#ifdef GEOMETRY
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
in particle seen[];
in float weight[];

quad shape_of(particle p, float stands_for);

// A unit vector across the line of sight, as near as can be to `way`.
vec3 across_sight(vec3 place, vec3 way) {
    vec3 ray = ray_to(place);
    return normalize(way - ray * dot(way, ray) + 1e-5 * normalize(ray_right));
}

void main() {
    if (weight[0] <= 0.0) return;
    quad q = shape_of(seen[0], weight[0]);
    vec4 clip = to_clip * vec4(q.middle, 1.0);
    veil between = veil_before(q.middle, clip.xy / max(clip.w, 1e-6) * 0.5 + 0.5);
    vec4 own = STYLE == SPARKS
                   ? vec4(to_display(q.color), q.opacity * between.clear.g)
                   : vec4(to_display(q.color * between.clear + between.haze), q.opacity);
    float ground = STYLE == DUST ? ground_height(q.middle.xz) : 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 side = vec2(i & 1, i >> 1) * 2.0 - 1.0;
        vec3 place = q.middle + q.right * side.x + q.up * side.y;
        gl_Position = to_clip * vec4(place, 1.0);
        corner = vec3(side, place.y - ground);
        ink = own;
        lots = seen[0].lots;
        stage = vec2(seen[0].progress, 2.0 * length(q.up));
        EmitVertex();
    }
}
#else
// How much of the pixel it covers, and how bright it is there.
vec2 cover_at(vec2 at);

void main() {
    vec2 cover = cover_at(corner.xy);
    float alpha = min(ink.a * cover.x, 1.0);
    // Faint layers would otherwise round to bands, or to nothing.
    alpha += (fract(pixel_noise() + lots.z) - 0.5) * min(alpha, 0.012);
    if (alpha <= 0.0) discard;
    // A spark adds more light than it hides.
    pixel = vec4(ink.rgb * cover.y, STYLE == SPARKS ? 0.7 : 1.0) * min(alpha, 1.0);
}
#endif
#endif

// Turns the particles that the census leaves into quads. A style's file follows, and defines
// shape_of() and cover_at().

struct quad {
    vec3 middle, right, up; // the last two reach to its edges
    vec3 color;             // lit, and not yet fogged
    float opacity;
};

#if defined(GEOMETRY) || defined(IN_COMPUTE)
#define MAKES_QUADS
#endif

#if defined(MAKES_QUADS) || defined(FRAGMENT)
PASSED vec3 corner; // from -1 to 1 across the quad, and then above the ground in its own heights
PASSED vec2 grain;  // a place in noise_map
flat PASSED vec4 ink;
#endif

#ifdef MAKES_QUADS
quad shape_of(particle p, float stands_for);

// A unit vector across the line of sight, as near as can be to `way`.
vec3 across_sight(vec3 place, vec3 way) {
    vec3 ray = ray_to(place);
    return normalize(way - ray * dot(way, ray) + 1e-5 * normalize(ray_right));
}

vec4 ink_of(quad q) {
    vec4 clip = to_clip * vec4(q.middle, 1.0);
    veil between = veil_before(q.middle, clip.xy / max(clip.w, 1e-6) * 0.5 + 0.5);
    return STYLE == SPARKS ? vec4(to_display(q.color), q.opacity * between.clear.g)
                           : vec4(to_display(q.color * between.clear + between.haze), q.opacity);
}

void put_corner(particle p, quad q, int which) {
    float ground = STYLE == DUST ? ground_height(q.middle.xz) : 0.0;
    float angle = TAU * p.lots.w + (2.0 * p.lots.y - 1.0) * p.progress;
    mat2 swirl = 0.085 * mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 side = vec2(which & 1, which >> 1) * 2.0 - 1.0;
    vec3 place = q.middle + q.right * side.x + q.up * side.y;
    gl_Position = to_clip * vec4(place, 1.0);
    corner = vec3(side, (place.y - ground) / (2.0 * length(q.up)));
    grain = swirl * side + p.lots.yz;
}
#endif

#if defined(IN_COMPUTE)
particle seen;

void read_attributes() {
    seen = particle_in(instance_words[raster_instance]);
}

void vertex_main() {
    quad q = shape_of(seen, weight_of(seen));
    ink = ink_of(q);
    put_corner(seen, q, gl_VertexID);
}
#elif defined(VERTEX)
out particle seen;
out float weight;

void main() {
    particle p = read_particle();
    seen = p;
    weight = weight_of(p);
}
#elif defined(GEOMETRY)
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
in particle seen[];
in float weight[];

void main() {
    if (weight[0] <= 0.0) return;
    quad q = shape_of(seen[0], weight[0]);
    vec4 own = ink_of(q);
    for (int i = 0; i < 4; i++) {
        put_corner(seen[0], q, i);
        ink = own;
        EmitVertex();
    }
}
#endif

#ifdef FRAGMENT
// How much of the pixel it covers, and how bright it is there.
vec2 cover_at(vec2 at);

void fragment_main() {
    vec2 cover = cover_at(corner.xy);
    float alpha = min(ink.a * cover.x, 1.0);
    // Faint layers would otherwise round to bands, or to nothing.
    alpha += (fract(pixel_noise() + 8.0 * grain.x) - 0.5) * min(alpha, 0.012);
    if (alpha <= 0.0) DISCARD;
    // A spark adds more light than it hides.
    pixel = vec4(ink.rgb * cover.y, STYLE == SPARKS ? 0.7 : 1.0) * min(alpha, 1.0);
}
#endif

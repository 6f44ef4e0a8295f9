// An actor's mesh. A plain one is lit at each vertex, and a patterned one at each pixel.
PASSED veil between;
#if PATTERNED
PASSED vec3 place, normal;
flat PASSED float leeway;
#else
PASSED vec3 light;
#endif

#ifdef VERTEX
// Its shadow is cast by a rougher mesh, which would speckle it. So it is lit as if it stood this
// much nearer the sun.
float leeway_of(int kind) {
    return kinds[kind].body_length * (walks(kind) ? 0.05 : 0.1);
}

void vertex_main() {
    int kind = int(traits.x);
    pass_paint(kind, unpack_color(colors[vertex_part() & 3]), unpack_color(colors.x),
               unpack_color(colors.y), unpack_color(layers.w), uintBitsToFloat(traits.z));
#if PATTERNED
    place = posed(normal);
    leeway = leeway_of(kind);
#else
    vec3 normal, place = posed(normal);
    if (vertex_part() == FINS) normal = faceforward(normal, ray_to(place), normal);
    // The thicker the crowd, the less light gets down among its legs.
    float height = kinds[kind].size.y * kinds[kind].body_length;
    float depth = ease(0.95, 0.1, (place.y - ground_height(place.xz)) / height);
    float open = mix(1.0, shade_at(place.xz).g, depth);
    light = light_on(place + sun * leeway_of(kind), normal, open * dapple(place), 1.45 * open);
#endif
    between = put_vertex(place);
}
#endif

#ifdef FRAGMENT
#if PATTERNED
void fragment_main() {
    vec3 color = painted();
    vec3 ray = ray_to(place), facing = normalize(normal + vec3(0.0, 1e-5, 0.0));
    bool fin = on_fin();
    if (fin) facing = faceforward(facing, ray, facing);
    float sunlit = mix(1.0, dapple(place), 0.6);
    // Fins are thin enough for light to come through.
    vec3 lit = color * light_on(place + sun * leeway, facing, sunlit, fin ? 1.8 : 1.65);
    lit *= fin ? 1.0 : 0.6 + 0.4 * abs(dot(facing, ray));

    // Scales mirror the water, and flash when they catch the sun.
    vec3 mirrored = reflect(ray, facing);
    float shine = repeats_luck_shine_rays.z * (fin ? 0.3 : 1.0);
    float flash = ease(0.3, 1.0, dot(mirrored, sun));
    vec3 sheen = (fog_color(mirrored) + 0.3 * ease(-0.3, 0.8, mirrored.y) * skylight) * (0.2 + color);
    lit = mix(lit, sheen, 0.4 * shine);
    lit += daylight_at(place) * (shine * flash * flash * sunlit * 1.2);
    show(lit, between);
}
#else
void fragment_main() {
    show(painted() * max(light, 0.0), between);
}
#endif
#endif

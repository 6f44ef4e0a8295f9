// What is built: walls, timber, painted things, and marks on the ground.
PASSED vec3 place;
PASSED vec3 grain; // metres along, up and across the piece
PASSED float clearance;
flat PASSED vec3 color, normal;
flat PASSED int material;
PASSED veil between;

const int MASONRY = 0, WOOD = 1, PAINTED = 2, GLOWING = 3;

#ifdef VERTEX
void vertex_main() {
    material = prop_material;
    vec3 size = prop_size();
    float pixel_size = range_to(prop_place() + prop_axes() * position) / focal;
    place = built_vertex(pixel_size * (material == GLOWING ? 1.2 : 0.3));
    grain = position * size + fract(prop_color.a) * 9.0;
    clearance = place.y - ground_height(place.xz);
    normal = normalize(prop_axes() * (mesh_normal / (size * size)));
    color = prop_color.rgb;
    between = put_vertex(place);
}
#endif

#ifdef FRAGMENT
uniform float opacity = 1.0;

// Courses of stones, each its own shade.
float masonry(vec3 at) {
    vec2 face = normal.y > 0.5 ? at.xz * 1.5 : vec2((at.x + at.z) * 2.0, at.y * 4.0);
    face.x += 0.5 * floor(face.y);
    vec3 across = ACROSS(place), upward = UPWARD(place);
    float blur = normal.y > 0.5 ? 1.5 * BLUR(place).z : 4.0 * BLUR(place).y;
    blur += 0.5 * (abs(across.x + across.z) + abs(upward.x + upward.z));
    vec2 inside = 0.5 - abs(fract(face) - 0.5);
    float joint = ease(0.03, 0.08 + blur, min(2.0 * inside.x, inside.y));
    float stone = textureLod(noise_map, floor(face) * vec2(29.0, 69.0) / 256.0, 0.0).a;
    return mix(0.9, (0.55 + 0.45 * joint) * (0.45 + 1.1 * stone), ease(0.6, 0.2, blur));
}

vec2 on_stone(vec3 at) {
    return (at.xz + at.y) / 4.0;
}

vec2 on_wood(vec3 at) {
    return vec2(at.x / 12.0, 1.5 * (at.y + at.z));
}

void fragment_main() {
    vec3 at = place + eye_wrapped, lit = color;
    if (material == MASONRY) {
        vec4 noise = TEXTURE(noise_map, on_stone(at), on_stone(ACROSS(place)), on_stone(UPWARD(place)));
        lit *= masonry(at) * (0.7 + 0.6 * noise.a);
    } else if (material == WOOD) {
        vec4 noise = TEXTURE(noise_map, on_wood(grain), on_wood(ACROSS(grain)), on_wood(UPWARD(grain)));
        lit *= 0.45 + 1.1 * noise.a;
    }
    lit *= light_on(place, normal, 1.0, 1.25) * (0.65 + 0.35 * ease(0.0, 0.5, clearance));
    show(lit, between);
    // A mark keeps its own colour, whatever the hour.
    if (material == GLOWING) pixel.rgb = encoded(color * between.clear + between.haze);
    pixel.a = opacity;
}
#endif

// Lays fields on the ground. field_paint.c lists them in GROWTH, and the rest in STAINS.
#ifdef FRAGMENT
uniform sampler2D field_map_0, field_map_1, field_map_2, field_map_3, field_map_4, field_map_5,
    field_map_6, field_map_7;
uniform vec3 field_cells[8];  // the eye's place in cells, and cells to a metre
uniform vec4 field_grids[8];  // columns and rows, and one over each
uniform vec4 field_colors[8];

// What is added once the ground has been lit.
float flooded = 0.0;
vec3 shining = vec3(0.0);

struct reading {
    float level; // from 0 to 1
    float fray;  // noise about as fine as the cells, from -0.5 to 0.5
    float inside;
    float blur; // how much the level changes in a pixel, where there is no fwidth
};

// A quadratic spline through nine cells, in four filtered fetches. `texel` is one over the side.
float spline_at(sampler2D map, vec2 at, vec2 texel) {
    vec2 middle = floor(at) + 0.5, past = at - middle;
    vec4 taps = (middle.xyxy + 0.5 * past.xyxy + vec4(-0.25, -0.25, 0.25, 0.25)) * texel.xyxy;
    vec2 lesser = vec2(textureLod(map, taps.xy, 0.0).r, textureLod(map, taps.xw, 0.0).r);
    vec2 greater = vec2(textureLod(map, taps.zy, 0.0).r, textureLod(map, taps.zw, 0.0).r);
    vec2 column = mix(lesser, greater, 0.5 + past.x);
    return mix(column.x, column.y, 0.5 + past.y);
}

// One fetch serves from far off, and where the field is all or nothing for some cells around.
// Elsewhere a spline, seen through a little noise, hides the grid.
reading read_field(sampler2D map, int index) {
    vec2 at = place.xz * field_cells[index].z + field_cells[index].xy;
    vec2 margins = min(at, field_grids[index].xy - at), texel = field_grids[index].zw;
    float inside = clamp(min(margins.x, margins.y) + 1.0, 0.0, 1.0);
    float cells = pixel_size * field_cells[index].z, mipmap = log2(cells);
    bool is_far = cells > 0.5;
    float level = textureLod(map, at * texel, is_far ? mipmap : 1.0).r;
    float blur = 0.0;
#ifdef IN_COMPUTE
    vec4 beside = vec4(ACROSS(place).xz, UPWARD(place).xz) * field_cells[index].z + at.xyxy;
    blur = abs(textureLod(map, beside.xy * texel, is_far ? mipmap : 1.0).r - level) +
           abs(textureLod(map, beside.zw * texel, is_far ? mipmap : 1.0).r - level);
#endif
    if (is_far || level == 0.0 || level == 1.0) return reading(level, 0.0, inside, blur);
    vec4 noise = textureLod(noise_map, at / 96.0, mipmap + 1.5) - 0.5;
    noise *= min(2.0 - 4.0 * cells, 1.0);
    return reading(spline_at(map, at + 0.7 * noise.xy, texel), noise.a + 0.4 * noise.x, inside,
                   blur);
}

// Grazing first shortens and yellows it, and then leaves tufts with earth between them.
void lay_grass(inout skin ground, reading field, vec4 color) {
    float height = 0.5 + 0.9 * blades.a + 0.5 * blades.y + 0.25 * tufts.a;
    float blur = 0.14 + 0.3 * ease(0.01, 0.15, pixel_size);
    float cover = ease(-blur, blur, mix(-0.25, 1.3, field.level) - height);
    cover *= ease(0.0, 0.08, field.level);
    vec3 cropped = mix(color.rgb * vec3(1.45, 1.1, 0.9), earth_color, 0.25);
    skin grass = turf(mix(cropped, color.rgb, ease(0.2, 0.9, field.level)));
    ground = mixed(ground, grass, cover * color.a);
}

void lay_soil(inout skin ground, reading field, vec4 color) {
    float cover = ease(0.1, 0.75, field.level * (1.0 + 1.2 * field.fray + 0.3 * field.level));
    cover *= field.inside * color.a;
    if (cover > 0.0) ground = mixed(ground, earth(color.rgb, 1.0), cover);
}

void lay_tint(inout skin ground, reading field, vec4 color) {
    if (field.level == 0.0) return;
    // Keeps some of the ground's own light and shade, so that it stains and does not coat.
    float grain = min(sqrt(max(ground.color.g, 0.0) / max(ground_color.g, 0.01)), 1.3);
    ground.color = mix(ground.color, color.rgb * grain, field.level * field.inside * color.a);
}

// Mud at the rim, then shallows that the bed shows through.
void lay_water(inout skin ground, reading field, vec4 color) {
    float depth = field.level * (1.0 + 0.35 * field.fray * (1.0 - field.level));
    depth *= ease(0.4, 0.1, length(slope - bedrock_slope)); // it runs off a mound or a bank
#ifdef IN_COMPUTE
    float edge = 0.015 + field.blur;
#else
    float edge = 0.015 + fwidth(depth);
#endif
    if (depth == 0.0) return;
    ground = mixed(ground, skin(earth_color * (0.42 + 0.3 * blades.a), 0.3 * ground.tilt, 0.0),
                   ease(0.0, 0.22, depth) * color.a);
    float cover = ease(0.3 - edge, 0.3 + edge, depth) * color.a;
    vec3 body = mix(0.8 * ground.color, color.rgb, 0.3 + 0.7 * ease(0.3, 0.95, depth));
    ground = mixed(ground, skin(body, -slope, 0.0), cover);
    flooded = max(flooded, cover);
}

void lay_glow(inout skin ground, reading field, vec4 color) {
    shining += color.rgb * (field.level * field.inside * color.a);
}

#define LAY(index, map, how) how(ground, read_field(map, index), field_colors[index]);

void lay_growth(inout skin ground) {
    GROWTH(LAY)
}

void lay_stains(inout skin ground) {
    STAINS(LAY)
}

// Adds the sky and the sun that pools mirror, and what glows.
vec3 with_sheen(vec3 lit, float sunlit) {
#ifdef HAS_POOLS
    if (flooded == 0.0) return lit + shining;
    vec2 at = place.xz + eye_wrapped.xz;
    vec2 ripples = noise_at(at / 16.0 + time * vec2(0.008, 0.005), 16.0).xy +
                   noise_at(at.yx / 8.0 - time * vec2(0.011, 0.004), 8.0).yx;
    vec3 normal = normalize(vec3(0.075 * ripples.x, 1.0, 0.075 * ripples.y)), ray = ray_to(place);
    vec3 mirrored = reflect(ray, normal);
    mirrored.y = abs(mirrored.y);
    float glancing = 1.0 - min(abs(dot(ray, normal)), 1.0), squared = glancing * glancing;
    vec3 pool = mix(lit, fog_color(mirrored), 0.1 + 0.8 * squared * squared);
    float glint = pow(max(dot(mirrored, sun), 0.0), 500.0);
    if (glint * flooded > 0.001) pool += sunlight * (3.0 * glint * sunlit * sun_on(place, normal));
    lit = mix(lit, pool, flooded);
#endif
    return lit + shining;
}
#endif

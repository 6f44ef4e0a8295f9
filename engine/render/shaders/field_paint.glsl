// Lays fields on the ground. field_paint.c lists them in GROWTH, and the rest in STAINS.
#ifdef FRAGMENT
uniform sampler2D field_map_0, field_map_1, field_map_2, field_map_3, field_map_4, field_map_5,
    field_map_6, field_map_7;
uniform vec3 field_cells[8];  // the eye's place in cells, and cells to a metre
uniform vec2 field_ranges[8]; // scale and offset from an amount to a level
uniform vec4 field_colors[8];

// What is added once the ground has been lit.
float flooded = 0.0;
vec3 shining = vec3(0.0);

struct reading {
    float level; // from 0 to 1
    float fray;  // noise about as fine as the cells, from -0.5 to 0.5
    float inside;
};

float level_in(sampler2D map, int index, vec2 cell) {
    // As the terrain does, it runs on past the bounds, mirrored.
    vec2 side = vec2(textureSize(map, 0));
    vec2 mirrored = side - abs(mod(cell + 0.5, 2.0 * side) - side);
    vec4 bytes = floor(texelFetch(map, ivec2(mirrored), 0) * 255.0 + 0.5);
    float amount = dot(bytes, vec4(1.0 / 65536.0, 1.0 / 256.0, 1.0, 256.0));
    return clamp(amount * field_ranges[index].x + field_ranges[index].y, 0.0, 1.0);
}

// A quadratic spline through nine cells, seen through a little noise, hides the grid.
reading read_field(sampler2D map, int index) {
    vec2 at = place.xz * field_cells[index].z + field_cells[index].xy;
    vec4 noise = texture(noise_map, at / 96.0) - 0.5;
    vec2 margins = min(at, vec2(textureSize(map, 0)) - at);
    // Far off it keeps to every second or fourth cell, so that it holds still as the eye moves.
    float stride = exp2(floor(log2(max(pixel_size * field_cells[index].z, 1.0))));
    at = (at + 0.7 * noise.xy - 0.5) / stride;
    vec2 middle = floor(at + 0.5), past = at - middle;
    vec2 weights[3] = vec2[](0.5 * (0.5 - past) * (0.5 - past), 0.75 - past * past,
                             0.5 * (0.5 + past) * (0.5 + past));
    float level = 0.0;
    for (int z = 0; z < 3; z++)
        for (int x = 0; x < 3; x++)
            level += weights[x].x * weights[z].y *
                     level_in(map, index, (middle + vec2(x - 1, z - 1)) * stride);
    return reading(level, noise.a + 0.4 * noise.x, ease(-1.0, 0.0, min(margins.x, margins.y)));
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
    ground = mixed(ground, earth(color.rgb, 1.0), cover * field.inside * color.a);
}

void lay_tint(inout skin ground, reading field, vec4 color) {
    // Keeps some of the ground's own light and shade, so that it stains and does not coat.
    float grain = min(sqrt(max(ground.color.g, 0.0) / max(ground_color.g, 0.01)), 1.3);
    ground.color = mix(ground.color, color.rgb * grain, field.level * field.inside * color.a);
}

// Mud at the rim, then shallows that the bed shows through.
void lay_water(inout skin ground, reading field, vec4 color) {
    float depth = field.level * (1.0 + 0.35 * field.fray * (1.0 - field.level));
    depth *= ease(0.4, 0.1, length(slope - bedrock_slope)); // it runs off a mound or a bank
    ground = mixed(ground, skin(earth_color * (0.42 + 0.3 * blades.a), 0.3 * ground.tilt, 0.0),
                   ease(0.0, 0.22, depth) * color.a);
    float edge = 0.015 + fwidth(depth), cover = ease(0.3 - edge, 0.3 + edge, depth) * color.a;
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
    vec2 at = place.xz + eye_wrapped.xz;
    vec2 ripples = texture(noise_map, at / 16.0 + time * vec2(0.008, 0.005)).xy +
                   texture(noise_map, at.yx / 8.0 - time * vec2(0.011, 0.004)).yx - 1.0;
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

// The colour of a model's surface: its material or the look's colour, its texture and its pattern.
const int BACK = 0, BELLY = 1, SKIN = 2, HAIR = 3, FINS = 4, MARKS = 5, OTHER = 6;

PASSED vec3 paint;
#if TEXTURED
PASSED vec2 uv;
flat PASSED float image;
#endif
#if PATTERNED
PASSED vec4 marking; // from the nose, up, from belly to back, and from a fin's root to its tip
flat PASSED vec4 blend_part, marks_pattern; // `blend` is the belly under a back, or a fin's root
flat PASSED vec4 repeats_luck_shine_rays;
#endif

#ifdef VERTEX
ATTRIBUTE(7) vec2 vertex_uv;
ATTRIBUTE(8) vec4 vertex_color;
ATTRIBUTE(9) vec4 vertex_marking;
ATTRIBUTE(10) float vertex_image;

#ifdef IN_COMPUTE
void read_paint() {
    const int WORDS = 5; // of a tg_model_vertex
    vertex_uv = vec2(vertex_float(WORDS, 0), vertex_float(WORDS, 1));
    vertex_color = vec4(uvec4(vertex_word(WORDS, 2)) >> uvec4(0, 8, 16, 24) & 255u);
    vertex_marking = vec4(ivec4(vertex_word(WORDS, 3)) << ivec4(24, 16, 8, 0) >> 24);
    vertex_image = float(vertex_word(WORDS, 4) & 255u);
}
#endif

int vertex_part() {
    return int(vertex_color.a);
}

// `own` is the agent's colour for this part, if it is one of the first four.
void pass_paint(int kind, vec3 own, vec3 back, vec3 belly, vec3 tint, float luck) {
    int part = vertex_part();
    vec3 shade = vertex_color.rgb * vertex_color.rgb / (255.0 * 255.0);
    if (part >= FINS)
        own = tint * (part == FINS ? kinds[kind].fins : part == MARKS ? kinds[kind].marks : vec3(1.0));
    paint = own * shade;
#if TEXTURED
    uv = vertex_uv;
    image = vertex_image;
#endif
#if PATTERNED
    marking = vertex_marking / 100.0;
    blend_part = vec4(paint, part);
    if (int(kinds[kind].moves) == SWIMS && part <= BELLY) {
        paint = back * shade;
        blend_part.rgb = belly * shade;
    } else if (int(kinds[kind].moves) == SWIMS && part == FINS) {
        blend_part.rgb = back * shade;
    }
    marks_pattern = vec4(kinds[kind].marks, kinds[kind].pattern);
    repeats_luck_shine_rays = vec4(kinds[kind].repeats, luck, kinds[kind].shine, kinds[kind].rays);
#endif
}
#endif

#ifdef FRAGMENT
#if PATTERNED
const int BARS = 1, STRIPES = 2, SPOTS = 3, TIPS = 4;

// 1 where `apart` is under `radius`, with an edge as soft as a pixel.
float within(float radius, float apart, float blur) {
    return clamp((radius - apart) / blur + 0.5, 0.0, 1.0);
}

float marked(float blur) {
    int pattern = int(marks_pattern.w);
    float repeats = repeats_luck_shine_rays.x;
    vec2 grid = vec2((marking.x - 0.1 + 0.5 * marking.y * marking.y) / 0.7, 0.5 * marking.z + 0.5);
    grid *= repeats;
    vec2 cell = abs(fract(grid) - 0.5);
    blur = blur * repeats * 2.0 + 0.04;
    if (pattern == BARS) return within(0.2, cell.x, blur) * step(abs(marking.x - 0.45), 0.35);
    if (pattern == STRIPES) return within(0.15, cell.y, 3.0 * blur) * ease(-0.75, -0.5, marking.z);
    if (pattern != SPOTS) return 0.0;
    cell.x = abs(fract(2.0 * grid.x + 0.5 * floor(grid.y) + repeats_luck_shine_rays.y) - 0.5);
    return within(0.26, length(cell), 3.0 * blur);
}

bool on_fin() {
    return int(blend_part.w) == FINS;
}

vec3 patterned() {
    float blur = max(BLUR(marking).x, 1e-4);
    if (int(blend_part.w) <= BELLY)
        return mix(mix(blend_part.rgb, paint, ease(-0.55, 0.3, marking.z)), marks_pattern.rgb,
                   marked(blur));
    if (!on_fin()) return paint;
    vec3 color = mix(blend_part.rgb, paint, ease(0.0, 0.45, marking.w));
    if (int(marks_pattern.w) == TIPS) return mix(color, marks_pattern.rgb, ease(0.72, 0.82, marking.w));
    float fanned = marking.x > 0.8 ? 0.15 * marking.y / (marking.x - 0.72) : marking.x - 0.5 * abs(marking.y);
    float rays = abs(fract(70.0 * fanned) - 0.5) * ease(0.008, 0.003, blur);
    return color * (1.0 - 0.6 * rays * repeats_luck_shine_rays.w);
}
#endif

uniform sampler2DArray layer_map;

vec3 painted() {
#if PATTERNED
    vec3 color = patterned();
#else
    vec3 color = paint;
#endif
#if TEXTURED
    vec4 texel = TEXTURE(layer_map, vec3(uv, image - 1.0), ACROSS(uv), UPWARD(uv));
    if (image == 0.0) return color;
    if (texel.a < 0.5) DISCARD;
    color *= texel.rgb;
#endif
    return color;
}
#endif

// A sheet over the world's ground, painted with density, barriers and the arrows of a flow field.
uniform vec4 corners; // the least x and z of the bounds, then the greatest
PASSED vec3 place;

#ifdef VERTEX
uniform int quads;

// Its quads grow with distance from the eye.
void main() {
    vec2 corner = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1));
    vec2 across = corner * 2.0 / float(quads) - 1.0;
    vec2 nearest = clamp(vec2(0.0), corners.xy, corners.zw);
    float eye_height = max(-ground_height(nearest), 0.1);
    float scale = 2.0 * length(vec3(nearest, eye_height)) + 4.0;
    vec2 span = mix(nearest - corners.xy, corners.zw - nearest, greaterThan(across, vec2(0.0)));
    vec2 at = nearest + sign(across) * scale * (pow(1.0 + span / scale, abs(across)) - 1.0);
    place = vec3(at.x, ground_height(at), at.y);
    // Drawn a little towards the eye, which lifts it clear of the ground and moves no pixel.
    gl_Position = to_clip * vec4(place * (1.0 - clamp(0.08 / eye_height, 0.006, 0.1)), 1.0);
}
#else
// As in throng/routes.h.
const int WAY_NONE = 0, WAY_LINK = 3, BARRIER_NONE = 0, BARRIER_TIGHT = 1;
const float ARROW_SPACING = 0.055; // about, as a share of the picture's height

uniform ivec3 shows; // flow, walls and density
uniform bool hidden; // this pass paints where something stands before the ground
uniform isampler2D route_map;
uniform sampler2D density_map;
uniform float route_cell, route_anchor, density_cell, most_density;
uniform vec3 density_colors[5], way_colors[5], barrier_colors[5];
out vec4 pixel;

// An sRGB colour as the framebuffer wants it, multiplied by its alpha.
vec4 ink(vec3 color, float alpha) {
    return vec4(linear_output > 0.0 ? pow(color, vec3(2.2)) : color, 1.0) * alpha;
}

vec4 over(vec4 top, vec4 under) {
    return top + under * (1.0 - top.a);
}

ivec4 cell_at(vec2 at) {
    return texelFetch(route_map, clamp(ivec2(floor(at)), ivec2(0), textureSize(route_map, 0) - 1), 0);
}

vec4 paint_density(vec2 metres) {
    vec2 at = (metres / density_cell + 1.0) / vec2(textureSize(density_map, 0));
    float share = min(textureLod(density_map, at, 0.0).r / most_density, 1.0);
    int band = min(int(share * 4.0), 3);
    vec3 color = mix(density_colors[band], density_colors[band + 1], share * 4.0 - float(band));
    // From afar it must show over the crowd, and from near by the agents must show through it.
    float nearness = ease(0.02, 0.08, density_cell * focal / (length(place) * viewport.w));
    return ink(color, ease(0.0, 0.12, share) * (hidden ? mix(0.75, 0.25, nearness) : 0.85));
}

// `right` and `up` are how far `at` moves in a pixel. Four samples keep a distant wall in sight.
vec4 paint_barriers(vec2 at, vec2 right, vec2 up) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 offset = (vec2(i, (2 * i + i / 2 + 1) % 4) - 1.5) / 4.0;
        vec2 spot = at + offset.x * right + offset.y * up;
        int barrier = cell_at(spot).w;
        // Like a way, tightness applies round the cell's anchor.
        if (barrier <= BARRIER_TIGHT)
            barrier = min(cell_at(spot + 0.5 - route_anchor).w, BARRIER_TIGHT);
        if (barrier == BARRIER_TIGHT)
            sum += ink(barrier_colors[barrier], hidden ? 0.12 : 0.4);
        else if (barrier != BARRIER_NONE)
            sum += ink(barrier_colors[barrier], hidden ? 0.6 : 0.85);
    }
    vec2 blur = abs(right) + abs(up), to_edge = (0.5 - abs(fract(at) - 0.5)) / blur;
    float grid = ease(1.0, 0.0, min(to_edge.x, to_edge.y)) * ease(0.2, 0.05, max(blur.x, blur.y));
    return over(ink(vec3(0.0), hidden ? 0.0 : 0.22 * grid), sum / 4.0);
}

float to_segment(vec2 point, vec2 from, vec2 to) {
    vec2 along = to - from;
    return distance(point, from + along * clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0));
}

// The side in cells of the square that holds one arrow. Each square halves if its own middle is
// near enough, so that no arrow is cut in two.
float arrow_square(vec2 at) {
    float cells_a_metre_away = ARROW_SPACING * viewport.w / focal / route_cell;
    float side = exp2(max(ceil(log2(length(place) * cells_a_metre_away)) + 2.0, 1.0));
    for (int i = 0; i < 4 && side > 2.0; i++) {
        vec2 middle = (floor(at / side) + 0.5) * side * route_cell + corners.xy;
        float away = length(vec3(middle, ground_height(middle)));
        if (side < 1.4 * away * cells_a_metre_away) break;
        side /= 2.0;
    }
    return side;
}

vec4 paint_flow(vec2 at, vec2 right, vec2 up) {
    at += 0.5 - route_anchor;
    float side = arrow_square(at - 0.5);
    vec2 middle = (floor((at - 0.5) / side) + 0.5) * side + 0.5, within = (at - middle) / side;
    ivec4 cell = cell_at(middle);
    if (cell.z == WAY_NONE) return vec4(0.0);
    float gap = length(within) - 0.1;
    if (cell.z < WAY_LINK) {
        vec2 way = normalize(vec2(cell.xy)), tip = vec2(0.34, 0.0);
        vec2 turned = vec2(dot(within, way), abs(way.x * within.y - way.y * within.x));
        gap = min(to_segment(turned, -tip, tip), to_segment(turned, vec2(0.12, 0.17), tip));
    }
    float blur = sqrt(0.5 * (dot(right, right) + dot(up, up))) / side;
    float stroke = ease(0.04 + 0.6 * blur, 0.04 - 0.6 * blur, gap);
    float rim = ease(0.07 + blur, 0.04, gap);
    return over(ink(way_colors[cell.z], stroke), ink(vec3(0.0), 0.35 * rim)) *
           ease(0.4, 0.15, blur) * (hidden ? 0.16 : 1.0);
}

void main() {
    vec2 metres = place.xz - corners.xy, at = metres / route_cell;
    vec2 right = dFdx(place.xz) / route_cell, up = dFdy(place.xz) / route_cell;
    pixel = vec4(0.0);
    if (shows.z != 0) pixel = paint_density(metres);
    if (shows.y != 0) pixel = over(paint_barriers(at, right, up), pixel);
    if (shows.x != 0) pixel = over(paint_flow(at, right, up), pixel);
    pixel *= ease(1.0, 0.8, length(place) / visibility);
}
#endif

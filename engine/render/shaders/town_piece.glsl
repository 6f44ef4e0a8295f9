// A corner of one of a town's pieces. See town/pieces.h, which has the same materials.
const int BOARDS = 0, TILES = 1, CARPET = 2, PAVING = 3, GRAVEL = 4, GRASS = 5, ROOFING = 6,
          CEILING = 7, FACADE = 8, ENTRANCE = 9, POOL = 10, FOOTPRINT = 11, PLASTERED = 12,
          STEP = 13, PANE = 14, PAINTED = 15, CLOTH = 16, GOODS = 17, TRIM = 18, CLUTTER = 19,
          GLOWING = 20;

uniform usamplerBuffer light_buffer;

// Three numbers from 0 to 1.
vec3 dice(uint seed) {
    seed = (seed ^ seed >> 15) * 0x2c1b3c6du;
    seed = (seed ^ seed >> 13) * 0x297a2d39u;
    return vec3(uvec3(seed >> 2, seed >> 12, seed >> 22) & 1023u) / 1024.0;
}

// From 0 to 1. A stamp from the future wraps round, and so is long past.
float light_in(int room) {
    uint stamp = texelFetch(light_buffer, room).r;
    return stamp == 0u ? 0.0 : clamp(4.0 - 4.0 * float(tick - stamp) / light_ticks, 0.0, 1.0);
}

#ifdef VERTEX
ATTRIBUTE(0) uint lot;
uniform usamplerBuffer piece_buffer, building_buffer;
#define pieces ivec2(note(0).xy) // the first, and whether they are boxes

#ifdef IN_COMPUTE
void read_attributes() {
    lot = instance_words[raster_instance];
}
#endif

struct corner {
    vec3 place, normal;
    vec3 local, least, most; // in the plan
    mat3 turn;               // from there to the world
    uvec4 paints;            // its building's walls, roof, trim and luck
    uint color;
    int material, axis;
    int room, first_room;    // the piece's, in the plan; and the building's
    bool is_shown, is_cap;
};

vec3 linear_of(uint hex) {
    vec3 srgb = vec3(uvec3(hex >> 16, hex >> 8, hex) & 255u) / 255.0;
    return srgb * (srgb * (srgb * 0.3053 + 0.6822) + 0.0125);
}

// It is seen from the eye or, if `toward` is not zero, from far off that way. Unless it
// `has_two_sides`, a panel is not shown from behind, nor a box's hidden face.
corner corner_seen(vec3 toward, bool has_two_sides) {
    int quad = gl_VertexID >> 2, piece = pieces.x + (pieces.y != 0 ? quad / 3 : quad);
    uvec4 low = texelFetch(piece_buffer, 2 * piece), high = texelFetch(piece_buffer, 2 * piece + 1);
    uvec4 site = texelFetch(building_buffer, 2 * int(lot));
    corner c;
    c.paints = texelFetch(building_buffer, 2 * int(lot) + 1);
    c.color = low.w & 0xffffffu;
    c.material = int(low.w >> 24 & 31u);
    c.room = int(high.w);
    c.first_room = int(site.w & 0x1fffffffu);
    float odd = float(site.w >> 30 & 1u);
    vec2 way = vec2(1.0 - odd, odd) * (1.0 - 2.0 * float(site.w >> 31));
    c.turn = mat3(way.x, 0.0, way.y, 0.0, 1.0, 0.0, -way.y, 0.0, way.x);
    vec3 origin = vec3(ivec3(site.xyz) - eye_fixed) * position_unit - eye_remainder;
    bool is_outdoors = (site.w >> 29 & 1u) != 0u;
    // Where two buildings abut, their shells overlap a little, and one must win.
    if (!is_outdoors) origin.xz += float(c.paints.w & 63u) / 16000.0 - 0.002;

    float cut = is_outdoors ? 1e30 : cut_height - origin.y;
    c.least = uintBitsToFloat(low.xyz);
    c.most = uintBitsToFloat(high.xyz);
    vec3 top = vec3(c.most.x, min(c.most.y, max(cut, c.least.y)), c.most.z);
    vec3 eye = (1e9 * toward - origin) * c.turn;

    int face = int(low.w >> 29);
    int face_axis = face > 3 ? 1 : 2 - 2 * (face & 1);
    bool faces_most = face == 1 || face == 2 || face == 4;
    c.axis = pieces.y != 0 ? quad % 3 : face_axis;
    vec3 axis = vec3(equal(ivec3(c.axis), ivec3(0, 1, 2)));
    bool is_past = dot(eye - top, axis) > 0.0, is_before = dot(eye - c.least, axis) < 0.0;
    bool is_named = face < 6 && c.axis == face_axis && is_past == faces_most;
    c.is_shown = (is_past || is_before) && c.least.y < cut + 0.005;
    if (!has_two_sides) c.is_shown = c.is_shown && is_named == (pieces.y == 0);
    if (c.material == CLUTTER) c.is_shown = c.is_shown && dice(c.paints.w + uint(piece)).x < 0.45;
    // Glass is clear, but where it is cut it has to show.
    if (c.material == PANE && top.y == c.most.y) c.is_shown = false;
    c.is_cap = c.axis == 1 && is_past && top.y < c.most.y;

    vec3 share = axis * float(is_past) + axis.zxy * float(gl_VertexID & 1) +
                 axis.yzx * float(gl_VertexID >> 1 & 1);
    c.local = mix(c.least, top, share);
    c.place = origin + c.turn * c.local;
    c.normal = c.turn * (is_past ? axis : -axis);
    return c;
}

corner corner_in_picture() {
    return corner_seen(-parallel * ray_forward, false);
}

// How strongly the light of its room is on.
float light_of(corner c) {
    return c.room < 0 ? 0.0 : light_in(c.first_room + c.room);
}
#endif

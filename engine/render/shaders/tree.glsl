// A tree, and the limb or leaf of its form that a vertex belongs to. See tree_forms.c and trees.c.
#ifdef VERTEX
ATTRIBUTE(0) uvec4 foot_pixels;
ATTRIBUTE(1) uvec4 facing_bites;
uniform usamplerBuffer record_buffer;
#define grid ivec3(note(0).xyz) // the columns and rows of one part's mesh, and the first part
#define crown note(1).xyz
#define crown_half note(2).xyz

#ifdef IN_COMPUTE
void read_attributes() {
    foot_pixels = instance_row(2, 0);
    facing_bites = instance_row(2, 1);
}
#endif

// Across a metre of its form.
float tree_pixels() {
    return uintBitsToFloat(foot_pixels.w);
}

float tree_scale() {
    return length(uintBitsToFloat(facing_bites.xy));
}

// Turns and scales a vector of the form.
mat3 tree_axes() {
    vec2 facing = uintBitsToFloat(facing_bites.xy);
    return mat3(facing.y, 0.0, -facing.x, 0.0, length(facing), 0.0, facing.x, 0.0, facing.y);
}

vec3 on_tree(vec3 point) {
    return uintBitsToFloat(foot_pixels.xyz) + tree_axes() * point;
}

// Three numbers from -1 to 1.
vec3 luck_from(uint bits) {
    bits = (bits ^ bits >> 16) * 0x7feb352du + 0x9e3779b9u;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return vec3(ivec3(uvec3(bits >> 2, bits >> 12, bits >> 22) & 1023u)) / 511.5 - 1.0;
}

struct part {
    vec4 from, to, side;
    int rank;     // among those of this draw
    ivec2 corner; // the vertex's column and row
};

part read_part() {
    int width = grid.x + 1, rank = gl_VertexID / (width * grid.y);
    int own = gl_VertexID - rank * width * grid.y, row = own / width, at = 3 * (grid.z + rank);
    return part(uintBitsToFloat(texelFetch(record_buffer, at)),
                uintBitsToFloat(texelFetch(record_buffer, at + 1)),
                uintBitsToFloat(texelFetch(record_buffer, at + 2)), rank,
                ivec2(own - row * width, row));
}

// A point of the form, in the crown's radii from its middle, turned as the tree is.
vec3 in_crown(vec3 point) {
    return tree_axes() * ((point - crown) / crown_half) / tree_scale();
}

// Past the shadow maps, this stands for the shadow that a crown casts on itself and its limbs.
float sun_through_crown(vec3 place, vec3 crown_place) {
    float guess = 0.2 + 0.8 * ease(-0.5, 0.55, dot(crown_place, sun));
    return mix(guess, 1.0, in_any_map(place));
}
#endif

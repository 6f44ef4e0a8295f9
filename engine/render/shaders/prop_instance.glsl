// A prop's mesh and where it stands.
#ifdef VERTEX
ATTRIBUTE(0) vec3 position;
ATTRIBUTE(1) vec3 mesh_normal;
ATTRIBUTE(2) vec4 paint;
ATTRIBUTE(3) vec4 x_axis;
ATTRIBUTE(4) vec4 y_axis;
ATTRIBUTE(5) vec4 z_axis;
ATTRIBUTE(6) vec4 prop_color; // and its luck
ATTRIBUTE(7) vec3 place_left_out;
uniform vec3 eye_rounded, eye_left_out;
#define least_pixels note(0).x
#define prop_material int(note(0).y) // as built.glsl numbers them, or -1 for rocks and growth

#ifdef IN_COMPUTE
void read_attributes() {
    const int ROWS = 5;
    position = mesh_floats(0);
    mesh_normal = mesh_floats(3);
    paint = vec4(mesh_floats(6), vertex_float(MESH_WORDS, 9));
    x_axis = uintBitsToFloat(instance_row(ROWS, 0));
    y_axis = uintBitsToFloat(instance_row(ROWS, 1));
    z_axis = uintBitsToFloat(instance_row(ROWS, 2));
    prop_color = uintBitsToFloat(instance_row(ROWS, 3));
    place_left_out = uintBitsToFloat(instance_row(ROWS, 4).xyz);
}
#endif

vec3 prop_place() {
    return (vec3(x_axis.w, y_axis.w, z_axis.w) - eye_rounded) + (place_left_out - eye_left_out);
}

// Half its size along each of the world's axes.
vec3 prop_extent() {
    return sqrt(x_axis.xyz * x_axis.xyz + y_axis.xyz * y_axis.xyz + z_axis.xyz * z_axis.xyz);
}

mat3 prop_axes() {
    return mat3(x_axis.xyz, y_axis.xyz, z_axis.xyz);
}

// Half its size along each of its own axes.
vec3 prop_size() {
    return vec3(length(x_axis.xyz), length(y_axis.xyz), length(z_axis.xyz));
}

// No half size is under `least`, or a far fence would break up.
vec3 built_vertex(float least) {
    return prop_place() + prop_axes() * (position * max(least / prop_size(), 1.0));
}

// A rock or growth shrinks away with distance, so it is gone before its tile stops drawing it.
vec3 grown_vertex() {
    vec3 base = prop_place(), extent = prop_extent();
    float largest = max(extent.x, max(extent.y, extent.z));
    float pixels = largest * focal * scenery_detail / range_to(base);
    float grown = ease(least_pixels, 1.5 * least_pixels, pixels);
    vec3 at = base + prop_axes() * position * grown;
    float surge = sin(TAU * (time * 0.22 + dot(at.xz + eye_wrapped.xz, vec2(0.125, 0.0625))));
    return at + vec3(0.8, 0.0, 0.6) * (surge * paint.z * length(x_axis.xyz) * grown);
}
#endif

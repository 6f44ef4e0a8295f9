// A prop's mesh and where it stands.
#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 mesh_normal;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 x_axis;
layout(location = 4) in vec4 y_axis;
layout(location = 5) in vec4 z_axis;
layout(location = 6) in vec4 prop_color; // and its luck
layout(location = 7) in vec3 place_left_out;
uniform vec3 eye_rounded, eye_left_out;
uniform float least_pixels;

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

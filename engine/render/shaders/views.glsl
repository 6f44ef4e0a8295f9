// The directions that impostors' pictures are taken from. A walker is not seen from below.
vec2 pitches_of(int kind) { // the lowest, and the step
    return walks(kind) ? vec2(0.0, 0.35) : vec2(-1.26, 0.63);
}

// The view nearest to a direction from the model.
ivec2 view_from(int kind, vec3 way) {
    vec2 pitches = pitches_of(kind);
    float yaw = atan(way.x, way.z + 1e-9) / TAU + 1.0, pitch = atan(way.y, length(way.xz) + 1e-9);
    return ivec2(int(yaw * float(YAWS) + 0.5) % YAWS,
                 clamp(int(floor((pitch - pitches.x) / pitches.y + 0.5)), 0, PITCHES - 1));
}

// The picture's right and up, and the way to its camera.
mat3 view_axes(int kind, ivec2 view) {
    float yaw = TAU * float(view.x) / float(YAWS), pitch = dot(pitches_of(kind), vec2(1.0, view.y));
    vec3 right = vec3(cos(yaw), 0.0, -sin(yaw));
    vec3 toward = vec3(sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch));
    return mat3(right, cross(toward, right), toward);
}

// Half of what a view spans, to hold a box with a margin that keeps views from running together.
vec3 view_span(mat3 axes, vec3 half_size) {
    vec3 span = half_size * mat3(abs(axes[0]), abs(axes[1]), abs(axes[2]));
    return max(span, 0.02) * (float(VIEW_PIXELS) / float(VIEW_PIXELS - 4));
}

// Takes one picture of a species, with an instance for each view.
PASSED vec3 facing;
flat PASSED vec2 dressed; // 1 on the back, or on the belly, of one that has a wardrobe

#ifdef VERTEX
uniform int sitter, frame;
uniform vec3 least, most;

void main() {
    vec3 position = vec3(0.0), normal = vec3(0.0);
    add_frame(frame, 1.0, position, normal);
    ivec2 view = ivec2(gl_InstanceID % YAWS, gl_InstanceID / YAWS);
    mat3 axes = view_axes(sitter, view);
    vec3 at = (position - 0.5 * (least + most)) * axes / view_span(axes, 0.5 * (most - least));
    gl_Position = vec4((2.0 * vec2(view) + 1.0 + at.xy) / vec2(YAWS, PITCHES) - 1.0, -at.z, 1.0);
    facing = normal * axes;

    int part = vertex_part();
    species kind = kinds[sitter];
    vec3 own = part == BACK ? kind.back : part == BELLY ? kind.belly : part == SKIN ? kind.skin : kind.hair;
    pass_paint(sitter, own, kind.back, kind.belly, vec3(1.0), 0.0);
    dressed = kind.wardrobe * vec2(part == BACK, part == BELLY);
}
#else
// Where nothing is drawn both are zero, so their mipmaps are weighted by cover.
layout(location = 0) out vec4 color_cover;
layout(location = 1) out vec4 normal_dressed;

void main() {
    vec3 normal = normalize(facing + vec3(0.0, 0.0, 1e-3));
    color_cover = vec4(sqrt(painted()) * (1.0 - dressed.x - dressed.y), 1.0);
    normal_dressed = vec4(0.5 + (normal.z < 0.0 ? -0.5 : 0.5) * normal.xy, dressed);
}
#endif

// An impostor's card, from the record that impostor_record.glsl makes.
PASSED vec2 uv;
flat PASSED vec4 light_rightward, haze_upward, tint_layer;
flat PASSED vec3 back, belly;

#ifdef VERTEX
uniform usamplerBuffer record_buffer;

#ifdef IN_COMPUTE
void read_attributes() {}
#endif

uvec4 row(int index) {
    return texelFetch(record_buffer, (gl_VertexID >> 2) * IMPOSTOR_ROWS + index);
}

void vertex_main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    uvec4 middle = row(0), colors = row(2);
    gl_Position = vec4(uintBitsToFloat(middle.xyz), 1.0);
    gl_Position.xy += mat2(uintBitsToFloat(row(1))) * (2.0 * corner - 1.0);
    gl_Position.z += uintBitsToFloat(colors.w) * (2.0 * corner.y - 1.0);
    uv = (vec2(uvec2(middle.w, middle.w >> 8) & 255u) + corner) / vec2(YAWS, PITCHES);
    back = unpack_color(colors.x);
    belly = unpack_color(colors.y);
    tint_layer = vec4(unpack_color(colors.z), 2u * (middle.w >> 16));
    light_rightward = uintBitsToFloat(row(3));
    haze_upward = uintBitsToFloat(row(4));
}
#endif

#ifdef FRAGMENT
uniform sampler2DArray layer_map;

vec4 picture_at(float layer) {
    // A thin body is squeezed far more one way than the other, and would blur away.
    const float SHARPEN = -0.7;
#ifdef IN_COMPUTE
    vec2 scale = vec2(exp2(SHARPEN));
    return textureGrad(layer_map, vec3(uv, layer), ACROSS(uv) * scale, UPWARD(uv) * scale);
#else
    return texture(layer_map, vec3(uv, layer), SHARPEN);
#endif
}

void fragment_main() {
    vec4 color_cover = picture_at(tint_layer.w), normal_dressed = picture_at(tint_layer.w + 1.0);
    float cover = color_cover.a;
    if (cover < 0.2) DISCARD;
    normal_dressed /= cover;
    vec3 root = color_cover.rgb / cover;
    vec3 color = root * root * tint_layer.rgb / max(1.0 - normal_dressed.z - normal_dressed.w, 0.05) +
                 back * normal_dressed.z + belly * normal_dressed.w;
    float slant = dot(2.0 * normal_dressed.xy - 1.0, vec2(light_rightward.w, haze_upward.w));
    show(color * light_rightward.rgb * max(1.0 + slant, 0.2), veil(vec3(1.0), haze_upward.rgb));
    pixel.a = min(1.25 * cover, 1.0);
}
#endif

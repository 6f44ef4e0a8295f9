// Reads the vertex being drawn from a model's baked frames, as tg_posed_vertex has them.
#ifdef VERTEX
uniform usamplerBuffer record_buffer;
uniform int frame_vertices;

void add_frame(int frame, float share, inout vec3 position, inout vec3 normal) {
    ivec2 words = ivec2(texelFetch(record_buffer, frame * frame_vertices + gl_VertexID).xy);
    position += vec3(ivec3(words.x << 16, words.x, words.y << 16) >> 16) *
                (share * (float(POSE_RANGE) / 32767.0));
    vec2 folded = vec2(ivec2(words.y << 8, words.y) >> 24);
    float ahead = 127.0 - abs(folded.x) - abs(folded.y);
    normal += vec3(folded + sign(folded) * min(ahead, 0.0), ahead) * share;
}
#endif

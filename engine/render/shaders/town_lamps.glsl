// Draws lamp_map: the pools of street lamps, then footprints, then the floors that are laid open.
PASSED vec2 in_pool;
flat PASSED vec2 light_depth;

#ifdef VERTEX
void main() {
    corner c = corner_seen(vec3(0.0, 1.0, 0.0), true);
    gl_Position = c.is_shown ? vec4(on_lamp_map(c.place.xz), 0.0, 1.0) : NOWHERE;
    in_pool = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0) * float(c.material == POOL);
    light_depth = vec2(light_of(c), (cut_height - c.place.y + 0.3) / OPEN_AIR);
    if (c.material == POOL) light_depth = vec2(0.8, 0.0);
    if (c.material == FOOTPRINT) light_depth = vec2(0.0);
}
#else
out vec4 pixel;

void main() {
    float away = dot(in_pool, in_pool);
    float share = max(1.0 - away, 0.0) / (1.0 + 11.0 * away);
    pixel = vec4(light_depth.x * share, min(light_depth.y, 1.0), 0.0, 1.0);
}
#endif

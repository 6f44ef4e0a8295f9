// A sprite drawn as one point.
flat PASSED vec4 ink, ellipse;

#ifdef VERTEX
#if LISTS_POINTS
layout(location = 0) in uint listed_slot; // its top bit marks a caster that has a mesh
#define SLOT int(listed_slot & 0x7fffffffu)
#else
uniform int finer_from; // the size from which an agent has a finer form
#define SLOT gl_VertexID
#endif

void put_sprite(sprite shape) {
    gl_PointSize = shape.side;
    ellipse = shape.ellipse;
}
#else
float out_on_sprite() {
    return out_on(ellipse, gl_PointCoord - 0.5);
}
#endif

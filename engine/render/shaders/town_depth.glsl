// A town's pieces, for their depth alone: in a shadow map, or ahead of the picture.
#ifdef VERTEX
uniform bool is_for_sun;

void vertex_main() {
    corner c = corner_seen(is_for_sun ? sun : -parallel * ray_forward, is_for_sun);
    gl_Position = c.is_shown ? put_shadow(c.place) : NOWHERE;
}
#endif

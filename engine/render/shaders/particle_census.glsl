// Adds each particle to its cell of the census.
flat PASSED float depth_added;

#ifdef VERTEX
uniform float stride; // how many each stands for

void main() {
    particle p = read_particle();
    // One between two classes joins either by lot, so that the counts change smoothly.
    float class_number = floor(class_of(p) + p.lots.w);
    vec2 cell = viewport.zw / cells_of_class(class_number);
    depth_added = stride * p.area / (cell.x * cell.y);
    vec2 at = in_census(p.place, class_number);
    gl_Position = p.area > 0.0 ? vec4(at * 2.0 - 1.0, 0.0, 1.0) : NOWHERE;
    gl_PointSize = 1.0;
}
#else
out vec4 pixel;

void main() {
    pixel = vec4(depth_added);
}
#endif

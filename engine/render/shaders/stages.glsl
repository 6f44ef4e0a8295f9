// What lets one shader serve both the GPU's own pipeline and raster.glsl, where both of its stages
// are functions of one compute shader.
#ifdef IN_COMPUTE
#define PASSED
#define flat
#define ATTRIBUTE(at)
#define RESULT
// How a passed value changes from this pixel to the next.
#define ACROSS(name) across_##name
#define UPWARD(name) upward_##name
#define BLUR(name) (abs(across_##name) + abs(upward_##name))
#define TEXTURE(map, at, across, upward) textureGrad(map, at, across, upward)
#define gl_Position raster_position
#define gl_VertexID raster_vertex
#define gl_FrontFacing raster_is_front
#define DISCARD raster_is_cut = true

vec4 raster_position;
int raster_vertex;
bool raster_is_front, raster_is_cut;
float raster_noise;
#else
#define vertex_main main
#define fragment_main main
#define ATTRIBUTE(at) layout(location = at) in
#define RESULT out
#define ACROSS(name) dFdx(name)
#define UPWARD(name) dFdy(name)
#define BLUR(name) fwidth(name)
#define TEXTURE(map, at, across, upward) texture(map, at)
#define DISCARD discard

#ifdef VERTEX
uniform vec4 notes[4]; // of this draw: see pen.h
#define note(index) notes[index]
#endif
#endif

// What lies between the eye and a place: a colour there is seen as color * clear + haze. It
// changes slowly, so it can be worked out for each vertex.
struct veil {
    vec3 clear, haze;
};

// From 0 to 1, with no pattern that shows.
float noise_of_pixel(vec2 middle) {
    return fract(dot(middle, vec2(0.7548777, 0.5698403)));
}

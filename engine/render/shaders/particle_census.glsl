// Adds each particle to its cell of the census.
uniform float stride; // how many each stands for

// Returns how much deeper it makes the cell that is `at`.
float depth_of(particle p, out vec2 at) {
    // One between two classes joins either by lot, so that the counts change smoothly.
    float class_number = floor(class_of(p) + p.lots.w);
    vec2 cell = viewport.zw / cells_of_class(class_number);
    at = in_census(p.place, class_number);
    return stride * p.area / (cell.x * cell.y);
}

#ifdef COMPUTE
// One run sums an emitter's particles, and the next moves the sums to its part of the census.
layout(local_size_x = 256) in;
layout(std430, binding = 1) buffer sum_storage { uint sums[]; };
layout(binding = 0, r32f) uniform writeonly image2D census;
uniform uint slots;
uniform bool moving;

const float STEPS = 256.0; // of a sum, in one layer
const uint FULL = 1u << 31, SIDE = uint(CENSUS_SIDE);

void add_particle(uint slot) {
    if (slot >= slots) return;
    particle p = particle_in(slot);
    if (p.area == 0.0) return;
    vec2 at;
    uint steps = uint(depth_of(p, at) * STEPS + p.lots.z);
    uvec2 cell = uvec2(at * vec2(imageSize(census)));
    uint index = cell.y * SIDE + cell.x % SIDE;
    if (atomicAdd(sums[index], steps) >= FULL) atomicOr(sums[index], FULL); // or it would wrap
}

void move_sum(uint index) {
    uvec2 cell = uvec2(uint(emitter_of.x) * SIDE + index % SIDE, index / SIDE);
    imageStore(census, ivec2(cell), vec4(float(sums[index]) / STEPS));
    sums[index] = 0u;
}

void main() {
    if (moving) move_sum(gl_GlobalInvocationID.x);
    else add_particle(gl_GlobalInvocationID.x * uint(stride));
}
#else
flat PASSED float depth_added;

#ifdef VERTEX
void main() {
    particle p = read_particle();
    vec2 at;
    depth_added = depth_of(p, at);
    gl_Position = p.area > 0.0 ? vec4(at * 2.0 - 1.0, 0.0, 1.0) : NOWHERE;
    gl_PointSize = 1.0;
}
#else
out vec4 pixel;

void main() {
    pixel = vec4(depth_added);
}
#endif
#endif

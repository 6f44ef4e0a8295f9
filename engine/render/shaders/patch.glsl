// A square patch of the ground.
#ifdef VERTEX
layout(location = 0) in vec3 position;
uniform vec3 square; // its least x and z, and its side

vec3 patch_vertex() {
    vec2 at = square.xy + position.xz * square.z;
    return vec3(at.x, ground_height(at) + position.y * square.z, at.y);
}
#endif

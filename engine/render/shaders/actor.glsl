// Poses a vertex by an actor's record.
#ifdef VERTEX
ATTRIBUTE(0) uvec4 to_x; // three rows of a matrix from the model to places
ATTRIBUTE(1) uvec4 to_y;
ATTRIBUTE(2) uvec4 to_z;
ATTRIBUTE(3) uvec4 layers; // three of a frame, its fraction and its share; then a tint
ATTRIBUTE(4) uvec4 colors; // back, belly, skin and hair
ATTRIBUTE(5) uvec4 traits; // its species, its curl, a luck, and its memory's texel

#ifdef IN_COMPUTE
void read_attributes() {
    to_x = instance_row(ACTOR_ROWS, 0);
    to_y = instance_row(ACTOR_ROWS, 1);
    to_z = instance_row(ACTOR_ROWS, 2);
    layers = instance_row(ACTOR_ROWS, 3);
    colors = instance_row(ACTOR_ROWS, 4);
    traits = instance_row(ACTOR_ROWS, 5);
#ifndef DEPTH_ONLY
    read_paint();
#endif
}
#endif

vec3 posed(out vec3 normal) {
    vec3 position = vec3(0.0), facing = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        float share = float(layers[i] >> 22) / 1023.0, onward = float(layers[i] & 1023u) / 1024.0;
        if (share == 0.0) continue;
        int frame = int(layers[i] >> 10 & 4095u);
        add_frame(frame, share - share * onward, position, facing);
        add_frame(frame + 1, share * onward, position, facing);
    }
    // A swimmer curls into its turn.
    float curl = uintBitsToFloat(traits.y), behind = 0.15 - position.z;
    position.x += curl * behind * behind;
    facing.z += facing.x * 2.0 * curl * behind;

    mat3x4 to_place = mat3x4(uintBitsToFloat(to_x), uintBitsToFloat(to_y), uintBitsToFloat(to_z));
    vec3 stretch = kinds[traits.x].stretch;
    normal = normalize(vec4(facing / (stretch * stretch) + 1e-3, 0.0) * to_place);
    return vec4(position, 1.0) * to_place;
}
#endif

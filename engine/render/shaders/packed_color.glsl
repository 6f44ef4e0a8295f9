// A colour from 0 to 2 in one word: ten bits for the square root of each channel.
uint pack_color(vec3 color) {
    uvec3 bits = uvec3(sqrt(clamp(0.5 * color, 0.0, 1.0)) * 1023.0 + 0.5);
    return bits.r | bits.g << 10 | bits.b << 20;
}

vec3 unpack_color(uint word) {
    vec3 root = vec3(ivec3(uvec3(word, word >> 10, word >> 20) & 1023u));
    return root * root * (2.0 / (1023.0 * 1023.0));
}

// A texel pass that turns a field's amounts into levels from 0 to 1, or halves a mipmap of them.
uniform sampler2D field_map_0; // the amounts, or the levels
uniform vec2 range;            // scale and offset from an amount to a level
uniform int mipmap;
uniform vec2 side; // of the mipmap

float texel_at(ivec2 at) {
    if (mipmap > 0) return textureLod(field_map_0, (vec2(at) + 0.5) / side, float(mipmap - 1)).r;
    vec4 bytes = floor(texelFetch(field_map_0, at, 0) * 255.0 + 0.5);
    float amount = dot(bytes, vec4(1.0 / 65536.0, 1.0 / 256.0, 1.0, 256.0));
    return clamp(amount * range.x + range.y, 0.0, 1.0);
}

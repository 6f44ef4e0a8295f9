// What a town's surfaces share.
const float USUAL_LAMPS = 0.27; // on a street, where it is off their map

// The light in a room, which hardly shows by day.
vec3 room_lamp(float lit) {
    return mix(lamp_color, vec3(1.0), 0.2) * (lit * (0.08 + 0.79 * lamps_on));
}

// What comes back off a room's pale walls, by day and by its lamp.
vec3 room_light(float lit) {
    return room_lamp(lit) + skylight * vec3(0.13, 0.11, 0.1);
}

#ifdef FRAGMENT
// 1 within `reach` of zero and 0 beyond, as a pixel `blur` wide sees it.
vec2 within(vec2 at, vec2 reach, vec2 blur) {
    return clamp(min(reach - abs(at) + 0.5 * blur, 2.0 * reach) / blur, 0.0, 1.0);
}

// Bricks, slabs or boards of a `size`, in staggered rows. It is about 1, less in the joints.
float courses(vec2 at, vec2 size, float stagger, float joint, float variety, float blur) {
    float seen = ease(0.6 * size.y, 0.15 * size.y, blur);
    if (seen == 0.0) return 1.0;
    at /= size;
    at.x += stagger * floor(at.y);
    vec2 joints = within((fract(at + 0.5) - 0.5) * size, vec2(0.006), vec2(blur));
    float own = dice(uint(int(floor(at.x)) + 4099 * int(floor(at.y)))).x - 0.5;
    return 1.0 + seen * (variety * own - joint * max(joints.x, joints.y));
}
#endif

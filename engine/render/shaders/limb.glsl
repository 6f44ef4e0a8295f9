// A limb is a tapered tube. The finest mesh has two more rings, which round off its end.
#ifdef VERTEX
uniform float limb_pixels;

// In the tree's form. A thin limb is kept wide enough not to break up, until it shrinks away.
vec3 limb_vertex(part limb, out vec3 normal) {
    vec3 axis = normalize(limb.to.xyz - limb.from.xyz);
    float angle = TAU * float(limb.corner.x % grid.x) / float(grid.x);
    normal = limb.side.xyz * cos(angle) + cross(axis, limb.side.xyz) * sin(angle);
    vec4 end = limb.corner.y == 0 ? limb.from : limb.to;
    float least = 0.45 * ease(limb_pixels, 2.0 * limb_pixels, limb.from.w * tree_pixels());
    float radius = max(end.w, least / tree_pixels());
    // A coarse limb runs on into its children instead, which closes the gap at a bend.
    // It is widened until on average it looks as thick as a round one.
    float half_side = 0.5 * TAU / float(grid.x), widening = half_side / sin(half_side);
    if (grid.y == 2)
        return end.xyz + radius * (widening * normal + 0.5 * float(limb.corner.y) * axis);
    if (limb.corner.y > 1) normal = limb.corner.y == 2 ? 0.77 * normal + 0.64 * axis : axis;
    return end.xyz + radius * normal;
}
#endif

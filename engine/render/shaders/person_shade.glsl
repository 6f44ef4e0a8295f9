// A person's shadow, in the shape of the pose.
#ifdef VERTEX
void main() {
    agent a = read_agent(int(slot));
    vec3 normal;
    gl_Position = put_shadow(posed(a, normal));
}
#endif

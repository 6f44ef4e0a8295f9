// The same names as api.cl has, with other meanings.
float root(void) {
    return 1.0f;
}

void behave(throng_self *me) {
    float life = root();
    throng_add(me, THRONG_VARIABLE_a, life);
}

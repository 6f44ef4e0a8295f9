// Arithmetic that gives the same bits on every device. Floats may use + - *, comparisons, min, max
// and conversions. Division, sqrt, dot, length, normalize and mix may not: use these.
#pragma OPENCL FP_CONTRACT OFF

// Unless every helper is inlined, the structs that they pass are kept in memory.
#define INLINE static inline __attribute__((always_inline))

// PoCL gives each lane a processor to itself. It has a vector unit to spare, and pays dearly for a
// branch that it cannot foresee.
#ifdef POCL_DEVICE_ADDRESS_BITS
#define RUNS_LANES_IN_TURN 1
#else
#define RUNS_LANES_IN_TURN 0
#endif

// For large helpers that few agents reach. Calling them spares PoCL a third of its compile time.
#if RUNS_LANES_IN_TURN
#define SELDOM static __attribute__((noinline))
#else
#define SELDOM INLINE
#endif

#define LOWEST_BIT(bits) popcount(~(bits) & ((bits)-1)) // its place
#define INT3(v) ((int3)((v).x, (v).y, (v).z))
#define FLOAT3(v) ((float3)((v).x, (v).y, (v).z))

// Added under a root, it keeps zero and denormals, which some devices flush, from mattering.
#define TINY 1e-20f

// Two Newton steps from a guess made of the exponent: within 5 parts in a million.
INLINE float inverse_root(float x) {
    x += TINY;
    float y = as_float(0x5f375a86 - (as_int(x) >> 1)), half_x = 0.5f * x;
    y = y * (1.5f - half_x * y * y);
    return y * (1.5f - half_x * y * y);
}

INLINE float root(float x) {
    return x * inverse_root(x);
}

// Never less than the root, and at most 7% more.
INLINE float root_or_more(float x) {
    return as_float(((as_int(x) + 1) >> 1) + 0x1fc00000);
}

// For a positive x.
INLINE float reciprocal(float x) {
    float y = inverse_root(x);
    return y * y;
}

INLINE float dot3(float3 a, float3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

INLINE float length3(float3 v) {
    return root(dot3(v, v));
}

INLINE float3 unit3(float3 v) {
    return v * inverse_root(dot3(v, v));
}

INLINE float3 no_longer_than(float3 v, float limit) {
    return v * min(limit * inverse_root(dot3(v, v)), 1.0f);
}

INLINE float dot2(float2 a, float2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive if b points to the right of a. Vectors on the ground are (x, z).
INLINE float cross2(float2 a, float2 b) {
    return a.x * b.y - a.y * b.x;
}

INLINE float2 right_of(float2 v) {
    return (float2)(-v.y, v.x);
}

INLINE float length2(float2 v) {
    return root(dot2(v, v));
}

INLINE float2 unit2(float2 v) {
    return v * inverse_root(dot2(v, v));
}

INLINE float2 no_longer_than2(float2 v, float limit) {
    return v * min(limit * inverse_root(dot2(v, v)), 1.0f);
}

INLINE float3 level3(float2 v) {
    return (float3)(v.x, 0.0f, v.y);
}

INLINE float between(float x, float low, float high) {
    return min(max(x, low), high);
}

INLINE int round1(float x) {
    return convert_int_rte(x);
}

INLINE int3 round3(float3 v) {
    return (int3)(round1(v.x), round1(v.y), round1(v.z));
}

// A bijection, with the constants of Wellons' lowbias32.
INLINE uint scramble(uint x) {
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}

// Advances a stream of random bits, and gives a number from 0 up to 1.
INLINE float next_fraction(uint *stream) {
    *stream = scramble(*stream + 0x9e3779b9u);
    return (float)(*stream >> 8) * 0x1p-24f;
}

INLINE float3 next_in_cube(uint *stream) {
    float x = next_fraction(stream), y = next_fraction(stream), z = next_fraction(stream);
    return (float3)(x, y, z);
}

INLINE float3 next_in_ball(uint *stream) {
    for (int attempt = 0; attempt < 32; attempt++) {
        float3 point = next_in_cube(stream) * 2.0f - 1.0f;
        if (dot3(point, point) <= 1.0f) return point;
    }
    return (float3)(0.5f, 0.0f, 0.0f);
}

// A rough direction from one word: each part lies between -1 and 1, and is never zero.
INLINE float3 jitter(uint bits) {
    uint3 parts = (uint3)(bits, bits >> 10, bits >> 20) & (uint3)(1023);
    return (convert_float3(parts) - 511.5f) * (1.0f / 512);
}

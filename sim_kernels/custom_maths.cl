// Maths for the game's own code, which gives the same bits on every device. Unlike maths.cl it is
// accurate to a few units in the last place, and takes any float: NaN counts as 0.

enum { FLOAT_BIAS = 127, FRACTION_BITS = 23, FRACTION_MASK = (1 << FRACTION_BITS) - 1 };

// Devices disagree on denormals and on the bits of a NaN, so both become 0. Infinity becomes
// finite.
INLINE float tamed(float x) {
    uint size = as_uint(x) & 0x7fffffff;
    bool is_plain = size > FRACTION_MASK && size <= as_uint(INFINITY);
    return is_plain ? between(x, -MAXFLOAT, MAXFLOAT) : 0.0f;
}

INLINE float tamed_within(float x, float limit) {
    return between(tamed(x), -limit, limit);
}

INLINE float3 tamed3(float3 v, float limit) {
    return (float3)(tamed_within(v.x, limit), tamed_within(v.y, limit), tamed_within(v.z, limit));
}

INLINE int exponent_of(float x) {
    return (as_int(x) >> FRACTION_BITS & 0xff) - FLOAT_BIAS;
}

// From 1 up to 2.
INLINE float mantissa_of(float x) {
    return as_float((as_int(x) & FRACTION_MASK) | FLOAT_BIAS << FRACTION_BITS);
}

// For a positive x.
INLINE float times_two_to(float x, int power) {
    int exponent = exponent_of(x) + power;
    float exact = as_float(as_uint(x) + ((uint)power << FRACTION_BITS));
    return exponent <= -FLOAT_BIAS ? 0.0f : exponent > FLOAT_BIAS ? MAXFLOAT : exact;
}

INLINE float throng_divide(float a, float b) {
    a = tamed(a);
    b = tamed(b);
    float top = mantissa_of(a), bottom = mantissa_of(b), inverse = reciprocal(bottom);
    float quotient = top * inverse;
    quotient += inverse * (top - quotient * bottom);
    quotient = times_two_to(quotient, exponent_of(a) - exponent_of(b));
    return a == 0.0f || b == 0.0f ? 0.0f : (a < 0.0f) != (b < 0.0f) ? -quotient : quotient;
}

INLINE float throng_sqrt(float x) {
    x = tamed(x);
    int exponent = exponent_of(x);
    float square = mantissa_of(x) * (exponent & 1 ? 2.0f : 1.0f), inverse = inverse_root(square);
    float side = square * inverse;
    side += 0.5f * inverse * (square - side * side);
    return x > 0.0f ? times_two_to(side, exponent >> 1) : 0.0f;
}

INLINE float throng_dot(float3 a, float3 b) {
    return dot3(a, b);
}

INLINE float3 throng_cross(float3 a, float3 b) {
    return a.yzx * b.zxy - a.zxy * b.yzx;
}

#define LONGEST_PART 1e18f    // of a vector whose square is still finite
#define LEAST_SQUARE 0x1p-96f // to which a denormal adds nothing

INLINE float throng_length(float3 v) {
    v = tamed3(v, LONGEST_PART);
    return dot3(v, v) < LEAST_SQUARE ? 0.0f : throng_sqrt(dot3(v, v));
}

INLINE float3 throng_normalize(float3 v) {
    return tamed3(v, LONGEST_PART) * throng_divide(1.0f, throng_length(v));
}

// The sine of x plus some quarter turns. A quarter turn is taken off in three parts, of which the
// first two are short enough to multiply exactly, as Cody and Waite do.
INLINE float turned_sine(float x, int quarters) {
    x = tamed_within(x, 1e6f);
    int whole = round1(x * M_2_PI_F);
    float turns = (float)whole;
    float r = x - turns * 0x1.92p0f - turns * 0x1.fb4p-12f - turns * 0x1.4442d2p-24f, r2 = r * r;
    float sine =
        r *
        (1.0f + r2 * (-1.0f / 6 + r2 * (1.0f / 120 + r2 * (-1.0f / 5040 + r2 * (1.0f / 362880)))));
    float cosine =
        1.0f + r2 * (-0.5f + r2 * (1.0f / 24 + r2 * (-1.0f / 720 + r2 * (1.0f / 40320))));
    quarters += whole;
    float value = quarters & 1 ? cosine : sine;
    return quarters & 2 ? -value : value;
}

INLINE float throng_sin(float x) {
    return turned_sine(x, 0);
}

INLINE float throng_cos(float x) {
    return turned_sine(x, 1);
}

// x (1 + s/3 + s^2/5 + ...), which is the arctangent of x if s is -x^2, and its atanh if s is x^2.
INLINE float odd_series(float x, float s) {
    float tail = 1.0f / 9 + s * (1.0f / 11 + s * (1.0f / 13 + s * (1.0f / 15)));
    return x * (1.0f + s * (1.0f / 3 + s * (1.0f / 5 + s * (1.0f / 7 + s * tail))));
}

INLINE float throng_atan2(float y, float x) {
    x = tamed(x);
    y = tamed(y);
    float slope = throng_divide(min(fabs(x), fabs(y)), max(fabs(x), fabs(y)));
    bool is_steep = slope > M_SQRT2_F - 1.0f; // past a sixteenth of a turn
    if (is_steep) slope = throng_divide(slope - 1.0f, slope + 1.0f);
    float angle = odd_series(slope, -slope * slope) + (is_steep ? M_PI_4_F : 0.0f);
    if (fabs(y) > fabs(x)) angle = M_PI_2_F - angle;
    if (x < 0.0f) angle = M_PI_F - angle;
    return y < 0.0f ? -angle : angle;
}

#define LN2_HIGH 0x1.62e4p-1f // short enough to multiply exactly
#define LN2_LOW 0x1.7f7d1cp-20f

INLINE float throng_exp(float x) {
    x = tamed_within(x, 100.0f);
    int power = round1(x * M_LOG2E_F);
    float r = x - (float)power * LN2_HIGH - (float)power * LN2_LOW;
    float tail = 1.0f / 24 + r * (1.0f / 120 + r * (1.0f / 720 + r * (1.0f / 5040)));
    return times_two_to(1.0f + r * (1.0f + r * (0.5f + r * (1.0f / 6 + r * tail))), power);
}

INLINE float throng_log(float x) {
    x = max(tamed(x), FLT_MIN);
    bool is_halved = mantissa_of(x) > M_SQRT2_F;
    float near_one = mantissa_of(x) * (is_halved ? 0.5f : 1.0f);
    float power = (float)(exponent_of(x) + is_halved);
    float s = throng_divide(near_one - 1.0f, near_one + 1.0f);
    return power * LN2_HIGH + (2.0f * odd_series(s, s * s) + power * LN2_LOW);
}

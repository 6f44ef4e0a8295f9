// Kernels that do one thing as fast as the device can.

kernel void copy(global const uint4 *restrict from, global uint4 *restrict to) {
    to[get_global_id(0)] = from[get_global_id(0)];
}

// Chains that wait only on themselves keep the pipelines full. A round is 64 multiply-adds.
kernel void multiply_add(global float *sums, uint rounds, float scale) {
    float8 a = (float8)(0, 1, 2, 3, 4, 5, 6, 7) + (float)get_global_id(0);
    float8 b = a + 8.0f, c = a + 16.0f, d = a + 24.0f;
#pragma unroll 4
    for (uint round = 0; round < rounds; round++) {
        a = mad(mad(a, scale, 1.0f), scale, 1.0f);
        b = mad(mad(b, scale, 1.0f), scale, 1.0f);
        c = mad(mad(c, scale, 1.0f), scale, 1.0f);
        d = mad(mad(d, scale, 1.0f), scale, 1.0f);
    }
    float8 all = a + b + c + d;
    sums[get_global_id(0)] = dot(all.lo + all.hi, (float4)(1.0f));
}

kernel void nothing(void) {}

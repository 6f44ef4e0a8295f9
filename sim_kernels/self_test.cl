// Runs the arithmetic that determinism rests on, for the host to compare with its own. Operands
// come from a buffer, so that the device computes the answers and not the compiler.
#pragma OPENCL FP_CONTRACT OFF

// The operation is a byte because a uint gets narrowed to 24 bits, which Oclgrind cannot run.
static ulong compute_answer(uchar operation, uint4 operands) {
    float4 f = as_float4(operands);
    int4 i = as_int4(operands);
    switch (operation) {
    case TEST_ADD:
        return as_uint(f.x + f.y);
    case TEST_SUBTRACT:
        return as_uint(f.x - f.y);
    case TEST_MULTIPLY:
        return as_uint(f.x * f.y);
    case TEST_UNFUSED:
        return as_uint(f.x * f.y + f.z);
    case TEST_INT_TO_FLOAT:
        return as_uint((float)i.x);
    case TEST_UINT_TO_FLOAT:
        return as_uint(convert_float(operands.x));
    case TEST_TRUNCATE:
        return (uint)(int)f.x;
    case TEST_ROUND:
        return (uint)convert_int_rte(f.x);
    case TEST_MAD:
        return (uint)(int)mad(f.x, f.y, f.z);
    case TEST_SHIFT:
        return (uint)(i.x >> i.y);
    case TEST_MUL_HI:
        return (uint)mul_hi(i.x, i.y);
    case TEST_MUL_HI_UNSIGNED:
        return mul_hi(operands.x, operands.y);
    case TEST_LONG_PRODUCT:
        return upsample(operands.x, operands.y) * (ulong)(long)i.z + operands.x;
    default:
        return (ulong)(upsample(i.x, operands.y) >> i.z);
    }
}

static void fold_totals(uint value, global uint *totals, local uint *sum, local uint *least) {
    bool leads = get_local_id(0) == 0;
    if (leads) {
        *sum = 0;
        *least = UINT_MAX;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&totals[TOTAL_GLOBAL_ADD], value);
    atomic_min(&totals[TOTAL_GLOBAL_MIN], value);
    atomic_max(&totals[TOTAL_GLOBAL_MAX], value);
    atomic_add(sum, value);
    atomic_min(least, value);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (leads) {
        atomic_add(&totals[TOTAL_LOCAL_ADD], *sum);
        atomic_min(&totals[TOTAL_LOCAL_MIN], *least);
    }
}

// Marsaglia's xorshift never gives zero, which the compiler cannot see.
static uint count_turns(uint bits) {
    uint turns = 0;
    for (; turns < TEST_TURNS && bits; turns++) {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
    }
    return turns;
}

kernel void self_test(global const uint4 *operands, global ulong *answers, global uint *totals) {
    local uint sum, least;
    uint item = get_global_id(0);
    answers[item] = compute_answer((uchar)(item / TEST_CASES), operands[item]);
    fold_totals(operands[item].w, totals, &sum, &least);
    if (item == 0) answers[TEST_OPERATIONS * TEST_CASES] = count_turns(operands[item].w | 1);
}

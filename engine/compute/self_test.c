#include "compute/self_test.h"

#include "sim_kernels/self_test_layout.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WORK_GROUP = 64, ITEMS = TEST_OPERATIONS * TEST_CASES };

static const char *const operation_names[TEST_OPERATIONS] = {
    [TEST_ADD] = "float addition",
    [TEST_SUBTRACT] = "float subtraction",
    [TEST_MULTIPLY] = "float multiplication",
    [TEST_UNFUSED] = "a * b + c under FP_CONTRACT OFF",
    [TEST_INT_TO_FLOAT] = "conversion of int to float",
    [TEST_UINT_TO_FLOAT] = "conversion of uint to float",
    [TEST_TRUNCATE] = "conversion of float to int",
    [TEST_ROUND] = "convert_int_rte",
    [TEST_MAD] = "mad on integers below 2^24",
    [TEST_SHIFT] = "a signed right shift",
    [TEST_MUL_HI] = "signed mul_hi",
    [TEST_MUL_HI_UNSIGNED] = "unsigned mul_hi",
    [TEST_LONG_PRODUCT] = "64-bit multiplication and addition",
    [TEST_LONG_SHIFT] = "a signed 64-bit right shift",
};

static const char *const total_names[TEST_TOTALS] = {
    [TOTAL_GLOBAL_ADD] = "global atomic_add", [TOTAL_GLOBAL_MIN] = "global atomic_min",
    [TOTAL_GLOBAL_MAX] = "global atomic_max", [TOTAL_LOCAL_ADD] = "local atomic_add",
    [TOTAL_LOCAL_MIN] = "local atomic_min",
};

static const uint32_t starting_totals[TEST_TOTALS] = {
    [TOTAL_GLOBAL_MIN] = UINT32_MAX, [TOTAL_LOCAL_MIN] = UINT32_MAX};

typedef union word {
    uint32_t u;
    int32_t i;
    float f;
} word;

typedef struct test_case {
    word x, y, z;
    word folded; // goes into the totals
} test_case;

typedef struct test_data {
    test_case cases[TEST_OPERATIONS][TEST_CASES];
    struct {
        uint64_t cases[TEST_OPERATIONS][TEST_CASES], turns;
    } answers;
    uint32_t totals[TEST_TOTALS];
} test_data;

typedef struct test_objects {
    tg_program *program;
    tg_memory *cases, *answers, *totals;
} test_objects;

// A linear congruential generator with Knuth's MMIX constants.
static word random_word(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (word){.u = (uint32_t)(*state >> 32)};
}

// Of either sign and from 2^-4 to 2^12: sums need rounding, and nothing comes near a denormal.
static word to_moderate_float(word bits) {
    return (word){.u = (bits.u & 0x807FFFFFU) | (123 + (bits.u >> 23 & 15)) << 23};
}

// A whole number no further from zero than 2^bits.
static float to_whole_float(word random, int bits) {
    int32_t whole = random.i >> (31 - bits);
    return (float)whole;
}

// Rounded on its own whatever the host's compiler would like to fuse.
static float rounded_product(float a, float b) {
    volatile float product = a * b;
    return product;
}

static test_case make_case(int operation, bool is_hard, uint64_t *random) {
    test_case c;
    c.x = random_word(random);
    c.y = random_word(random);
    c.z = random_word(random);
    c.folded = random_word(random);
    test_case floats = {to_moderate_float(c.x), to_moderate_float(c.y), to_moderate_float(c.z),
                        c.folded};
    switch (operation) {
    case TEST_ADD:
    case TEST_SUBTRACT:
    case TEST_MULTIPLY:
        return floats;
    case TEST_UNFUSED: // zero unless fused, which leaves the product's rounding error
        if (is_hard) floats.z.f = -rounded_product(floats.x.f, floats.y.f);
        return floats;
    case TEST_TRUNCATE:
    case TEST_ROUND:
        if (is_hard) floats.x.f = to_whole_float(c.x, 20) + 0.5f;
        return floats;
    case TEST_INT_TO_FLOAT:
    case TEST_UINT_TO_FLOAT: // 25 bits, so that many lie halfway between two floats
        if (is_hard) c.x.i >>= 6;
        return c;
    case TEST_MAD:
        c.x.f = to_whole_float(c.x, 12);
        c.y.f = to_whole_float(c.y, 11);
        c.z.f = to_whole_float(c.z, 22);
        return c;
    default:
        return c;
    }
}

static uint32_t bits_of(float value) {
    return (word){.f = value}.u;
}

static uint64_t right_answer(int operation, const test_case *c) {
    uint64_t joined = (uint64_t)c->x.u << 32 | c->y.u;
    switch (operation) {
    case TEST_ADD:
        return bits_of(c->x.f + c->y.f);
    case TEST_SUBTRACT:
        return bits_of(c->x.f - c->y.f);
    case TEST_MULTIPLY:
        return bits_of(c->x.f * c->y.f);
    case TEST_UNFUSED:
        return bits_of(rounded_product(c->x.f, c->y.f) + c->z.f);
    case TEST_INT_TO_FLOAT:
        return bits_of((float)c->x.i);
    case TEST_UINT_TO_FLOAT:
        return bits_of((float)c->x.u);
    case TEST_TRUNCATE:
        return (uint32_t)(int32_t)c->x.f;
    case TEST_ROUND:
        return (uint32_t)lrintf(c->x.f);
    case TEST_MAD:
        return (uint32_t)((int32_t)c->x.f * (int32_t)c->y.f + (int32_t)c->z.f);
    case TEST_SHIFT:
        return (uint32_t)(c->x.i >> (c->y.u & 31));
    case TEST_MUL_HI:
        return (uint64_t)((int64_t)c->x.i * c->y.i) >> 32;
    case TEST_MUL_HI_UNSIGNED:
        return (uint64_t)c->x.u * c->y.u >> 32;
    case TEST_LONG_PRODUCT:
        return joined * (uint64_t)(int64_t)c->z.i + c->x.u;
    default:
        return (uint64_t)((int64_t)joined >> (c->z.u & 63));
    }
}

static throng_status blame_driver(tg_compute *compute, const char *operation, const char *operands,
                                  uint64_t given, uint64_t right) {
    const tg_compute_info *info = &compute->device.info;
    return TG_FAIL(compute->host, THRONG_DEVICE_ERROR,
                   "%s (%s, driver %s) failed the self-test: %s%s gave 0x%" PRIx64
                   " instead of 0x%" PRIx64 ". This is a fault in the OpenCL driver, and "
                   "simulations on it would differ from those on other devices; update the driver "
                   "or choose another device",
                   info->name, info->platform, info->driver, operation, operands, given, right);
}

static throng_status check_answers(tg_compute *compute, const test_data *data) {
    for (int operation = 0; operation < TEST_OPERATIONS; operation++) {
        for (int i = 0; i < TEST_CASES; i++) {
            const test_case *c = &data->cases[operation][i];
            uint64_t given = data->answers.cases[operation][i], right = right_answer(operation, c);
            if (given == right) continue;
            char operands[64];
            snprintf(operands, sizeof operands, " (operand bits %08x %08x %08x)", c->x.u, c->y.u,
                     c->z.u);
            return blame_driver(compute, operation_names[operation], operands, given, right);
        }
    }
    return THRONG_OK;
}

static throng_status check_totals(tg_compute *compute, const test_data *data) {
    uint32_t sum = 0, least = UINT32_MAX, most = 0;
    for (int item = 0; item < ITEMS; item++) {
        uint32_t value = data->cases[item / TEST_CASES][item % TEST_CASES].folded.u;
        sum += value;
        if (value < least) least = value;
        if (value > most) most = value;
    }
    const uint32_t right[TEST_TOTALS] = {
        [TOTAL_GLOBAL_ADD] = sum, [TOTAL_GLOBAL_MIN] = least, [TOTAL_GLOBAL_MAX] = most,
        [TOTAL_LOCAL_ADD] = sum,  [TOTAL_LOCAL_MIN] = least,
    };
    for (int i = 0; i < TEST_TOTALS; i++)
        if (data->totals[i] != right[i])
            return blame_driver(compute, total_names[i], "", data->totals[i], right[i]);
    return THRONG_OK;
}

// Most worlds have no loop so long, so such a device is still of use.
static void warn_of_cut_loops(tg_compute *compute, uint64_t turns) {
    if (turns == TEST_TURNS) return;
    const tg_compute_info *info = &compute->device.info;
    snprintf(compute->caveat.message, sizeof compute->caveat.message,
             "%s (%s, driver %s) ends loops after %" PRIu64 " turns, so a dense or large world may "
             "differ from the same on other devices; update the driver or choose another device",
             info->name, info->platform, info->driver, turns);
    tg_log(compute->host, THRONG_LOG_WARNING, "%s", compute->caveat.message);
}

static throng_status run_on_device(tg_compute *compute, const tg_file *files, test_data *data,
                                   test_objects *objects) {
    tg_kernel *kernel = NULL;
    TG_TRY(tg_program_build(compute, files, &objects->program));
    TG_TRY(tg_kernel_create(objects->program, "self_test", &kernel));
    TG_TRY(tg_buffer_create(compute, "self-test cases", sizeof data->cases, &objects->cases));
    TG_TRY(tg_buffer_create(compute, "self-test answers", sizeof data->answers, &objects->answers));
    TG_TRY(tg_buffer_create(compute, "self-test totals", sizeof data->totals, &objects->totals));
    TG_TRY(tg_buffer_write(objects->cases, 0, sizeof data->cases, data->cases));
    TG_TRY(tg_buffer_write(objects->totals, 0, sizeof starting_totals, starting_totals));
    TG_TRY(tg_kernel_set_memory(kernel, 0, objects->cases));
    TG_TRY(tg_kernel_set_memory(kernel, 1, objects->answers));
    TG_TRY(tg_kernel_set_memory(kernel, 2, objects->totals));
    size_t work_group = WORK_GROUP;
    while (work_group > tg_kernel_max_work_group(kernel)) work_group /= 2;
    TG_TRY(tg_kernel_launch(kernel, ITEMS, work_group, TG_UNTIMED));
    TG_TRY(tg_buffer_read(objects->answers, 0, sizeof data->answers, &data->answers));
    return tg_buffer_read(objects->totals, 0, sizeof data->totals, data->totals);
}

throng_status tg_self_test_run(tg_compute *compute, const tg_file *files) {
    test_data *data = tg_alloc(compute->host, 1, sizeof *data);
    if (!data) return THRONG_OUT_OF_MEMORY;
    uint64_t random = 1;
    for (int operation = 0; operation < TEST_OPERATIONS; operation++)
        for (int i = 0; i < TEST_CASES; i++)
            data->cases[operation][i] = make_case(operation, i % 2 == 1, &random);

    tg_counters before = compute->counters; // the test's traffic is no part of a world's
    test_objects objects = {0};
    throng_status status = run_on_device(compute, files, data, &objects);
    compute->device.cl.clFinish(compute->queue); // after a failure, a write may still need `data`
    if (status == THRONG_OK) status = check_answers(compute, data);
    if (status == THRONG_OK) status = check_totals(compute, data);
    if (status == THRONG_OK) warn_of_cut_loops(compute, data->answers.turns);
    tg_memory_destroy(objects.cases);
    tg_memory_destroy(objects.answers);
    tg_memory_destroy(objects.totals);
    tg_program_destroy(objects.program);
    tg_free(compute->host, data);
    compute->counters = before;
    return status;
}

throng_status tg_compute_self_test(tg_compute *compute) {
    return tg_self_test_run(compute, tg_self_test_files);
}

// What the self-test's kernel and its host half agree on. Both C and OpenCL C read this file.
#ifndef THRONG_SELF_TEST_LAYOUT_H
#define THRONG_SELF_TEST_LAYOUT_H

// Each operation has operands of its own, so that the compiler cannot share work between them.
enum self_test_operation {
    TEST_ADD,
    TEST_SUBTRACT,
    TEST_MULTIPLY,
    TEST_UNFUSED,
    TEST_INT_TO_FLOAT,
    TEST_UINT_TO_FLOAT,
    TEST_TRUNCATE,
    TEST_ROUND,
    TEST_MAD,
    TEST_SHIFT,
    TEST_MUL_HI,
    TEST_MUL_HI_UNSIGNED,
    TEST_LONG_PRODUCT,
    TEST_LONG_SHIFT,
    TEST_OPERATIONS
};

// One word each, into which every case folds a value.
enum self_test_total {
    TOTAL_GLOBAL_ADD,
    TOTAL_GLOBAL_MIN,
    TOTAL_GLOBAL_MAX,
    TOTAL_LOCAL_ADD,
    TOTAL_LOCAL_MIN,
    TEST_TOTALS
};

enum { TEST_CASES = 256 };

// One more answer follows the cases: how many of these turns a loop made.
enum { TEST_TURNS = 70000 };

#endif

// The maths that the game's code is given, against the C library's and across devices.
#include "compute/fixture.h"

#include <float.h>
#include <math.h>
#include <string.h>

extern const tg_file tg_prelude_files[], tg_custom_files[];

enum { DIVIDE, SQRT, LENGTH, UNIT, DOT, CROSS, SIN, COS, ATAN2, EXP, LOG, FUNCTIONS };
enum { PLAIN = 1 << 16, ODD = 16, SAMPLES = PLAIN + ODD * ODD };

static const char kernel_text[] =
    "kernel void work_out(global float *io) {\n"
    "    io += get_global_id(0) * 22;\n"
    "    io[0] = throng_divide(io[0], io[1]);\n"
    "    io[2] = throng_sqrt(io[2]);\n"
    "    io[4] = throng_length((float3)(io[4], io[5], io[5]));\n"
    "    io[6] = throng_normalize((float3)(io[7], io[6], io[7])).y;\n"
    "    io[8] = throng_dot((float3)(io[8], io[9], 2.0f), (float3)(3.0f, io[8], 5.0f));\n"
    "    io[10] = throng_cross((float3)(io[10], io[11], 2.0f), (float3)(3.0f, 4.0f, 5.0f)).z;\n"
    "    io[12] = throng_sin(io[12]);\n"
    "    io[14] = throng_cos(io[14]);\n"
    "    io[16] = throng_atan2(io[16], io[17]);\n"
    "    io[18] = throng_exp(io[18]);\n"
    "    io[20] = throng_log(io[20]);\n"
    "}\n";

typedef float samples[SAMPLES][FUNCTIONS][2];
static samples given, on_pocl, on_rusticl;

static const float odd[ODD] = {0,      -0.0f,   NAN,     -NAN,     INFINITY, -INFINITY,
                               1e-40f, -1e-40f, FLT_MAX, -FLT_MAX, FLT_MIN,  1,
                               -1,     4,       1e-20f,  1e20f};

static double fraction(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (double)(state >> 11) * 0x1p-53;
}

static float draw(int function) {
    double side = 2 * fraction() - 1;
    if (function == DOT || function == CROSS) return (float)round(side * 100);
    if (function == SIN || function == COS) return (float)(side * pow(1e4, fraction()));
    if (function == EXP) return (float)(side * 87);
    if (function == SQRT || function == LOG) return (float)pow(1e37, side * fraction());
    return (float)copysign(pow(1e12, side * fraction()), fraction() - 0.5);
}

static void fill(void) {
    for (int i = 0; i < SAMPLES; i++)
        for (int f = 0; f < FUNCTIONS; f++) {
            bool is_odd = i >= PLAIN && f != DOT && f != CROSS; // which are plain arithmetic
            given[i][f][0] = is_odd ? odd[(i - PLAIN) / ODD] : draw(f);
            given[i][f][1] = is_odd ? odd[(i - PLAIN) % ODD] : draw(f);
        }
}

static void work_out(const char *device, samples results) {
    fx.def.device = device;
    assert_ok(tg_compute_open(&fx.host, &fx.def, &fx.compute));
    const tg_file *maths = tg_prelude_files;
    while (!strstr(maths->name, "maths.cl")) maths++;
    const tg_file files[] = {*maths, tg_custom_files[0], source_file("test", kernel_text), {0}};
    tg_program *program;
    tg_kernel *kernel;
    tg_memory *buffer;
    assert_ok(tg_program_build(fx.compute, files, &program));
    assert_ok(tg_kernel_create(program, "work_out", &kernel));
    assert_ok(tg_buffer_create(fx.compute, "samples", sizeof given, &buffer));
    assert_ok(tg_buffer_write(buffer, 0, sizeof given, given));
    assert_ok(tg_kernel_set_memory(kernel, 0, buffer));
    assert_ok(tg_kernel_launch(kernel, SAMPLES, 16, TG_UNTIMED));
    assert_ok(tg_buffer_read(buffer, 0, sizeof given, results));
    tg_memory_destroy(buffer);
    tg_program_destroy(program);
    tg_compute_close(fx.compute);
    fx.compute = NULL;
}

static double exact(int function, double a, double b) {
    double length = sqrt(a * a + 2 * b * b);
    return (double[]){a / b,         sqrt(a), length, a / length,  3 * a + a * b + 10,
                      4 * a - 3 * b, sin(a),  cos(a), atan2(a, b), exp(a),
                      log(a)}[function];
}

static float at_odd(int function, int first, int second) {
    return on_pocl[PLAIN + first * ODD + second][function][0];
}

TEST(each_function_is_accurate_finite_and_the_same_everywhere) {
    fill();
    work_out("Portable", on_pocl);
    for (int f = 0; f < FUNCTIONS; f++) {
        double worst = 0;
        for (int i = 0; i < SAMPLES; i++) assert_true(isfinite(on_pocl[i][f][0]));
        for (int i = 0; i < PLAIN; i++) {
            double wanted = exact(f, given[i][f][0], given[i][f][1]);
            double scale = f == SIN || f == COS ? 1 : fmax(fabs(wanted), FLT_MIN);
            worst = fmax(worst, fabs(on_pocl[i][f][0] - wanted) / scale);
        }
        print_message("function %d is out by at most %.2g\n", f, worst);
        assert_true(worst < 4e-7);
    }
    assert_true(at_odd(DIVIDE, 11, 0) == 0 && at_odd(DIVIDE, 11, 13) == 0.25f);
    assert_true(at_odd(DIVIDE, 8, 10) == FLT_MAX && at_odd(DIVIDE, 10, 13) == 0);
    assert_true(at_odd(SQRT, 12, 0) == 0 && at_odd(SQRT, 13, 0) == 2 && at_odd(UNIT, 0, 0) == 0);
    assert_true(at_odd(ATAN2, 0, 0) == 0 && at_odd(EXP, 0, 0) == 1 && at_odd(LOG, 11, 0) == 0);

    work_out("rusticl", on_rusticl);
    for (int i = 0; i < SAMPLES; i++)
        for (int f = 0; f < FUNCTIONS; f++)
            if (on_pocl[i][f][0] != on_rusticl[i][f][0])
                fail_msg("function %d of %a and %a gives %a and %a", f, given[i][f][0],
                         given[i][f][1], on_pocl[i][f][0], on_rusticl[i][f][0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(each_function_is_accurate_finite_and_the_same_everywhere)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

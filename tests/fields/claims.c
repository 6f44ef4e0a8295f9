// The helpers that behaviours call, driven by kernels that stand in for agents.
#include "sim/world.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

extern const tg_file tg_prelude_files[];

enum { EATERS = 512, MOST_FILES = 64 };

typedef struct eater {
    int32_t x, z;
    uint32_t wanted, lot; // it bids if it has a lot
    uint32_t cell, supply, got;
    float seen;
} eater;

// What each takes of field 1 it drops in the first cell of field 2.
static const char kernels[] =
    "typedef struct { int x, z; uint wanted, lot, cell, supply, got; float seen; } Eater;\n"
    "kernel void eat(WORLD_PARAMETERS, global Eater *eaters) {\n"
    "    OPEN_WORLD(w);\n"
    "    global Eater *e = eaters + get_global_id(0);\n"
    "    if (extra == 0) {\n"
    "        e->cell = field_cell(w, 1, (int3)(e->x, 0, e->z));\n"
    "        e->supply = amount_in_cell(w, e->cell);\n"
    "        e->seen = field_at(w, 1, (int3)(e->x, 0, e->z));\n"
    "        if (e->lot) bid_for_cell(w, e->cell, e->lot);\n"
    "        else ask_of_cell(w, e->cell, e->wanted);\n"
    "    } else if (extra == 1) {\n"
    "        if (e->lot) e->got = take_if_won(w, e->cell, e->lot, e->wanted) ? e->wanted : 0;\n"
    "        else e->got = take_share(w, e->cell, e->wanted, e->supply);\n"
    "        add_to_cell(w, field_cell(w, 2, (int3)(0)), e->got);\n"
    "    } else {\n"
    "        clear_claims_on_cell(w, e->cell);\n"
    "    }\n"
    "}\n";

static tg_program *build(throng_world *world) {
    static const char structure[] = "#define MANY_SPECIES 1\n#define HAS_SCENERY 1\n"
                                    "#define HAS_FLOCKS 1\n#define HAS_WALKERS 1\n"
                                    "#define HAS_BEHAVIOUR 1\n";
    tg_file files[MOST_FILES] = {{"structure", structure, strlen(structure)}}, *next = files + 1;
    for (const tg_file *file = tg_prelude_files; file->name; file++) *next++ = *file;
    *next = (tg_file){"eaters", kernels, strlen(kernels)};
    tg_program *program = NULL;
    assert_ok(world, tg_program_build(world->device.compute, files, &program));
    return program;
}

static void eat(throng_world *world, tg_kernel *kernel, eater *eaters) {
    tg_memory *memory = NULL;
    assert_ok(world,
              tg_buffer_create(world->device.compute, "eaters", EATERS * sizeof *eaters, &memory));
    assert_ok(world, tg_buffer_write(memory, 0, EATERS * sizeof *eaters, eaters));
    for (uint32_t i = 0; i < TG_BUFFER_COUNT; i++)
        assert_ok(world, tg_kernel_set_memory(kernel, i, world->device.buffers[i]));
    assert_ok(world, tg_kernel_set_memory(kernel, TG_BUFFER_COUNT + 2, memory));
    for (uint32_t phase = 0; phase < 3; phase++) {
        assert_ok(world, tg_kernel_set_value(kernel, TG_BUFFER_COUNT, &phase, sizeof phase));
        assert_ok(world, tg_kernel_set_value(kernel, TG_BUFFER_COUNT + 1, &phase, sizeof phase));
        assert_ok(world, tg_kernel_launch(kernel, EATERS, 32, TG_UNTIMED));
    }
    assert_ok(world, tg_buffer_read(memory, 0, EATERS * sizeof *eaters, eaters));
    tg_memory_destroy(memory);
}

static uint32_t due_to(const eater *eaters, const eater *own) {
    uint64_t asked = 0;
    uint32_t best = 0;
    for (const eater *other = eaters; other < eaters + EATERS; other++) {
        if (other->cell != own->cell) continue;
        if (!other->lot) asked += other->wanted;
        if (other->lot > best) best = other->lot;
    }
    if (best) return own->lot == best && own->wanted <= own->supply ? own->wanted : 0;
    return asked <= own->supply ? own->wanted
                                : (uint32_t)((uint64_t)own->wanted * own->supply / asked);
}

// A metre to each cell.
static double blend_at(grid field, double x, double z) {
    double sum = 0;
    x = fmin(fmax(x - 0.5, 0), field.columns - 1);
    z = fmin(fmax(z - 0.5, 0), field.rows - 1);
    for (int row = 0; row < field.rows; row++)
        for (int column = 0; column < field.columns; column++)
            sum += field.at[row * field.columns + column] * fmax(1 - fabs(x - column), 0) *
                   fmax(1 - fabs(z - row), 0);
    return sum;
}

static void check_round(throng_world *world, tg_kernel *kernel, uint64_t seed, double most_wanted) {
    const double unit = world->space.unit;
    eater eaters[EATERS] = {0};
    for (uint32_t i = 0; i < EATERS; i++) {
        eaters[i].x = (int32_t)(uniform(&seed, -0.5, 8.5) / unit);
        eaters[i].z = (int32_t)(uniform(&seed, -0.5, 6.5) / unit);
        eaters[i].wanted = (uint32_t)(uniform(&seed, 0, most_wanted) / STEP);
        eaters[i].lot = i % 16 ? 0 : (i + 1) * 0x9e3779b9u;
    }
    grid left = read_field(world, (throng_field){2});
    eat(world, kernel, eaters);
    for (const eater *e = eaters; e < eaters + EATERS; e++)
        assert_between(e->seen - blend_at(left, e->x * unit, e->z * unit), -1, 1);
    uint32_t fed = 0;
    for (const eater *e = eaters; e < eaters + EATERS; e++) {
        int cell = (int)fmin(fmax(e->z * unit, 0), 5) * 8 + (int)fmin(fmax(e->x * unit, 0), 7);
        assert_int_equal(e->cell, 32 * 24 + cell);
        assert_int_equal(e->got, due_to(eaters, e));
        left.at[cell] -= e->got * STEP;
        fed += e->got != 0;
    }
    assert_true(fed > 50);
    grid got = read_field(world, (throng_field){2});
    assert_memory_equal(got.at, left.at, sizeof(double) * 8 * 6);
    free(got.at);
    free(left.at);
}

static void test_contested_cells_are_shared_and_nothing_is_lost(void **state) {
    (void)state;
    throng_world *world = create_pond();
    add_field(world, field_def("before"));
    throng_field_def def = field_def("food");
    def.cell = 1;
    throng_field food = add_field(world, def);
    throng_field_layer layer = throng_default_field_layer(THRONG_LAYER_NOISE);
    layer.amount = 30000;
    layer.reach = 2;
    add_layer(world, food, layer);
    def.name = "store";
    def.spread = 1;
    throng_field store = add_field(world, def);
    start(world);
    double total = total_of(world, food);
    tg_program *program = build(world);
    tg_kernel *kernel = NULL;
    assert_ok(world, tg_kernel_create(program, "eat", &kernel));
    // The last round asks more of a cell than 32 bits hold, and adds more to one too.
    static const double most_wanted[] = {10, 1500, 30000};
    for (int round = 0; round < 3; round++) {
        check_round(world, kernel, round + 1, most_wanted[round]);
        run(world, 24);
        assert_true(total_of(world, food) + total_of(world, store) == total);
    }
    assert_true(total_of(world, store) > 4 * 65536);
    tg_program_destroy(program);
    throng_world_destroy(world);
}

int test_claims(const char *mode) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_contested_cells_are_shared_and_nothing_is_lost)};
    return *mode ? cmocka_run_group_tests(tests, NULL, NULL) : 0;
}

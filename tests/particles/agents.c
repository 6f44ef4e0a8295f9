// Calls emit_particles from a kernel of its own, as behaviours do.
#include "sim/world.h"
#include "support.h"

#include <string.h>

extern const tg_file tg_prelude_files[];

static const char structure[] = "#define MANY_SPECIES 1\n#define HAS_SCENERY 1\n"
                                "#define HAS_FLOCKS 1\n#define HAS_WALKERS 1\n"
                                "#define HAS_BEHAVIOUR 1\n";
static const char caller[] =
    "kernel void call(WORLD_PARAMETERS, uint count, uint is_reversed) {\n"
    "    OPEN_WORLD(w);\n"
    "    uint lane = get_global_id(0), id = is_reversed ? extra - 1 - lane : lane;\n"
    "    int3 position = moved_by(w, (int3)(0), (float3)(1.0f + 0.001f * id, 7.0f, 9.0f));\n"
    "    if (lane < extra) emit_particles(w, 0, position, (float3)(0, 0, 0.1f), count, id);\n"
    "}\n";

void emit_as_agents(throng_world *world, uint32_t callers, uint32_t count, bool is_reversed) {
    tg_sim_device *device = &world->device;
    tg_file files[64] = {{"structure", structure, strlen(structure)}}, *next = files + 1;
    for (const tg_file *file = tg_prelude_files; file->name; file++) *next++ = *file;
    *next = (tg_file){"caller", caller, strlen(caller)};
    tg_program *program;
    tg_kernel *kernel;
    assert_ok(world, tg_program_build(device->compute, files, &program));
    assert_ok(world, tg_kernel_create(program, "call", &kernel));
    for (uint32_t i = 0; i < TG_BUFFER_COUNT; i++)
        assert_ok(world, tg_kernel_set_memory(kernel, i, device->buffers[i]));
    const uint32_t values[] = {(uint32_t)world->step.next_tick, callers, count, is_reversed};
    for (uint32_t i = 0; i < TG_COUNT(values); i++)
        assert_ok(world,
                  tg_kernel_set_value(kernel, TG_BUFFER_COUNT + i, values + i, sizeof *values));
    assert_ok(world, tg_kernel_launch(kernel, callers, device->group_size, TG_UNTIMED));
    run(world, 1);
    tg_program_destroy(program);
}

void study_agents_get_all_that_fits(void **state) {
    (void)state;
    throng_world *world = open_scene("emitters: {dust: {capacity: 6000, inherit: 0.5}}");
    emit_as_agents(world, 1000, 3, false);
    emit_as_agents(world, 1500, 2, false);
    particle_list dust = read_particles(world, "dust");
    assert_int_equal(dust.count, 6000);
    for (uint32_t i = 0; i < dust.count; i++) assert_near(dust.at[i].velocity.z, 3, 1e-4);
}

static uint64_t overfill(const char *device, uint32_t group_size, bool is_reversed) {
    throng_world *world = load_scene("emitters: {dust: {capacity: 1000, velocity_spread: 1}}", 0);
    throng_device_def def = test_device();
    def.device = device ? device : def.device;
    def.work_group_size = group_size;
    assert_ok(world, throng_world_start(world, &def));
    emit_as_agents(world, 60000, 3, is_reversed);
    particle_list dust = read_particles(world, "dust");
    assert_in_range(dust.count, 500, 1000);
    double mean = 0;
    for (uint32_t i = 0; i < dust.count; i++) mean += dust.at[i].position.x / dust.count;
    assert_near(mean, 31, 3);
    return hash_of(world);
}

void study_what_agents_lose_is_blind_to_their_order(void **state) {
    (void)state;
    uint64_t hash = overfill(NULL, 256, false);
    assert_int_equal(overfill(NULL, 16, true), hash);
    assert_int_equal(overfill("rusticl", 0, true), hash);
}

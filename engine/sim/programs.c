#include "sim/programs.h"

#include "behaviour/code_source.h"
#include "sim/tuning.h"

#include <stdio.h>
#include <string.h>

extern const tg_file tg_prelude_files[], tg_core_files[], tg_flock_files[], tg_walker_files[],
    tg_field_files[];
extern const tg_file tg_particle_files[], tg_behaviour_files[], tg_ground_files[], tg_town_files[];

enum { MOST_FILES = 128 + TG_MOST_SCRIPT_FILES, DEFINITION_BYTES = 64 };

#define KERNEL_NAME(name, module) #name,
#define KERNEL_MODULE(name, module) TG_##module,
static const char *const kernel_names[] = {TG_KERNELS(KERNEL_NAME)};
static const tg_module kernel_modules[] = {TG_KERNELS(KERNEL_MODULE)};

static const tg_file *const files_of[TG_MODULES] = {
    [TG_CORE] = tg_core_files,          [TG_FLOCKS] = tg_flock_files,
    [TG_WALKERS] = tg_walker_files,     [TG_FIELDS] = tg_field_files,
    [TG_PARTICLES] = tg_particle_files, [TG_BEHAVIOUR] = tg_behaviour_files,
    [TG_GROUND] = tg_ground_files,      [TG_TOWN] = tg_town_files,
};

static tg_module program_of(tg_module module) {
    return module <= TG_WALKERS ? TG_CORE : module;
}

const char *tg_kernel_name(tg_kernel_id kernel) {
    return kernel_names[kernel];
}

bool tg_is_lean(const tg_structure *structure, tg_kernel_id kernel) {
    return program_of(kernel_modules[kernel]) == TG_CORE && !structure->has_behaviour &&
           !structure->has_trees;
}

static tg_file *append(tg_file *next, const tg_file *files) {
    while (files && files->name) *next++ = *files++;
    return next;
}

static void define_variants(const tg_sim_device *device, tg_module program, char *text,
                            size_t room) {
    for (tg_kernel_id i = 0; i < TG_KERNEL_COUNT; i++) {
        size_t used = strlen(text);
        if (program_of(kernel_modules[i]) == program && tg_is_variant(i) && tg_may_run(device, i))
            snprintf(text + used, room - used, "#define TG_WITH_%s\n", kernel_names[i]);
    }
}

static throng_status build(tg_sim_device *device, tg_module program,
                           const bool has_module[TG_MODULES], const tg_file *script) {
    const tg_structure *own = &device->structure;
    bool is_general = program != TG_CORE;
    char text[256 + TG_KERNEL_COUNT * DEFINITION_BYTES];
    snprintf(text, sizeof text,
             "#define MANY_SPECIES %d\n#define HAS_SCENERY %d\n#define HAS_FLOCKS %d\n"
             "#define HAS_WALKERS %d\n#define HAS_BEHAVIOUR %d\n#define HAS_TREES %d\n"
             "#define HAS_PTX_DOT %d\n",
             is_general || own->many_species, is_general || own->has_scenery,
             is_general || own->has_flocks, is_general || own->has_walkers,
             is_general || own->has_behaviour, is_general || own->has_trees,
             tg_compute_describe(device->compute)->has_ptx_dot);
    define_variants(device, program, text, sizeof text);
    tg_file files[MOST_FILES] = {{"structure", text, strlen(text)}};
    tg_file *next = append(files + 1, tg_prelude_files);
    for (tg_module module = 0; module < TG_MODULES; module++)
        if (has_module[module] && program_of(module) == program)
            next = append(next, files_of[module]);
    if (program == TG_BEHAVIOUR) append(next, script);
    return tg_program_build(device->compute, files, device->programs + program);
}

throng_status tg_build_programs(tg_sim_device *device, const tg_file *script) {
    const tg_structure *structure = &device->structure;
    const bool has_module[TG_MODULES] = {[TG_CORE] = true,
                                         [TG_FLOCKS] = structure->has_flocks,
                                         [TG_GROUND] = structure->has_walkers,
                                         [TG_WALKERS] =
                                             structure->has_walkers && !structure->has_rooms,
                                         [TG_TOWN] = structure->has_residents,
                                         [TG_FIELDS] = structure->has_fields,
                                         [TG_PARTICLES] = structure->has_particles,
                                         [TG_BEHAVIOUR] = structure->has_behaviour};
    if (structure->is_trial) return build(device, TG_BEHAVIOUR, has_module, script);
    // Last first, so that a fault in the game's own code is reported at once.
    for (tg_module module = TG_MODULES; module-- > 0;)
        if (has_module[module] && program_of(module) == module)
            TG_TRY(build(device, module, has_module, script));
    for (size_t i = 0; i < TG_KERNEL_COUNT; i++)
        if (has_module[kernel_modules[i]] && tg_may_run(device, i))
            TG_TRY(tg_kernel_create(device->programs[program_of(kernel_modules[i])],
                                    kernel_names[i], device->kernels + i));
    return THRONG_OK;
}

// Puts a world on a device.
#include "behaviour/code_source.h"
#include "behaviour/lookouts.h"
#include "behaviour/script.h"
#include "fields/lifting.h"
#include "fields/phases.h"
#include "interop/choice.h"
#include "particles/rules.h"
#include "sim/routes.h"
#include "sim/rules.h"
#include "sim/world.h"
#include "sim_kernels/particle_layout.h"
#include "town/phases.h"
#include "trees/foliage.h"

static throng_status upload_terrain(throng_world *world) {
    if (tg_lifted_samples(world)) return THRONG_OK; // the fields make the heights
    const tg_scenery *scenery = &world->scenery;
    size_t count = (size_t)scenery->columns * scenery->rows;
    int32_t *heights = tg_device_stage(&world->device, count * sizeof *heights);
    if (!heights) return THRONG_OUT_OF_MEMORY;
    for (size_t i = 0; i < count; i++)
        heights[i] = tg_to_position(&world->space, (throng_vec3){.y = scenery->heights[i]}).y;
    return tg_device_upload(&world->device, TG_BUFFER_heights, heights, count * sizeof *heights);
}

static throng_status upload_solids(throng_world *world) {
    size_t count = world->scenery.solid_count;
    tg_shape *solids = tg_device_stage(&world->device, count * sizeof *solids);
    if (!solids) return THRONG_OUT_OF_MEMORY;
    // With the overhang, the short way out of a box never leads out of the world.
    for (size_t i = 0; i < count; i++)
        solids[i] = tg_to_shape(&world->space, world->scenery.solids + i, world->space.longest);
    return tg_device_upload(&world->device, TG_BUFFER_solids, solids, count * sizeof *solids);
}

static throng_status reserve_buffers(throng_world *world) {
    const tg_structure *structure = &world->device.structure;
    size_t agents = world->def.capacity, word = sizeof(uint32_t);
    size_t entries = agents * tg_most_entries(&world->rules);
    size_t event_bytes = world->def.events_per_tick * sizeof(tg_event);
    const size_t bytes[TG_BUFFER_COUNT] = {
        [TG_BUFFER_minds] = agents * sizeof(tg_mind),
        [TG_BUFFER_orders] = TG_ORDER_SLOTS * sizeof(tg_order),
        [TG_BUFFER_report] = sizeof(tg_step_report),
        [TG_BUFFER_counts] = sizeof(tg_counts),
        [TG_BUFFER_orders_in_use] = TG_ORDER_SLOTS,
        [TG_BUFFER_leader_chains] = (TG_LEADER_CHAINS + TG_ORDER_SLOTS) * word,
        [TG_BUFFER_fixtures] = sizeof(tg_fixtures),
        [TG_BUFFER_ranks] = entries * word,
        [TG_BUFFER_blurs] = structure->has_flocks ? (agents + TG_BLUR_PADDING) * word : 0,
        [TG_BUFFER_samples] = entries * TG_SAMPLE_SIZE / TG_CROWDED_CELL * word,
        [TG_BUFFER_sightings] = (entries + TG_SIGHTING_PADDING) * sizeof(tg_sighting),
        [TG_BUFFER_sorted_places] = agents * 4 * word,
        [TG_BUFFER_sorted_poses] = agents * 2 * word,
        [TG_BUFFER_sorted_minds] = agents * sizeof(tg_mind),
        [TG_BUFFER_raised_events] = world->rules.event_levels * event_bytes,
        [TG_BUFFER_kept_events] = TG_STEP_TICKS * event_bytes,
        [TG_BUFFER_tallies] = word * TG_MAX_SPECIES * TG_MAX_STATES,
    };
    return tg_device_reserve_each(&world->device, bytes);
}

// Every kernel is given the vertices, so GL must not hold them even while the ground is charted.
static throng_status chart_ground(throng_world *world) {
    TG_TRY(tg_interop_acquire(world->device.interop));
    throng_status status = tg_chart_town(world);
    if (status == THRONG_OK) status = tg_chart_ground(world);
    return tg_device_release_after(&world->device, status);
}

static throng_status open_device(throng_world *world, const throng_device_def *def,
                                 tg_structure structure) {
    if (!structure.has_behaviour)
        return tg_device_open(&world->device, &world->host, def, structure, NULL);
    // All worlds with behaviours share a few cores, which are slow to compile.
    structure.many_species = structure.has_scenery = true;
    tg_script_source script;
    throng_status status = tg_write_script(world, &script);
    if (status == THRONG_OK)
        status = tg_blame_code(
            world, tg_device_open(&world->device, &world->host, def, structure, script.files));
    tg_script_source_free(&world->host, &script);
    return status;
}

// Most of what a step gives GL when the world is full.
static size_t drawn_bytes(const throng_world *world) {
    return world->def.capacity * sizeof(tg_vertex) +
           world->emitters.firsts[world->emitters.count] * sizeof(tg_particle) +
           (size_t)world->fields.cell_count * TG_PIXEL_BYTES +
           tg_lifted_samples(world) * sizeof(int32_t);
}

static throng_status keep_drawn_on_host(tg_sim_device *device) {
    TG_TRY(tg_drawable_keep_on_host(device->drawables[TG_BUFFER_vertices]));
    tg_drawable *particles = device->drawables[TG_BUFFER_particles];
    return particles ? tg_drawable_keep_on_host(particles) : THRONG_OK;
}

static tg_structure structure_of(const throng_world *world) {
    uint32_t walkers = tg_count_walkers(&world->roster);
    bool has_flocks = walkers < world->roster.count;
    return (tg_structure){.many_species = world->roster.count > 1,
                          .has_scenery = world->scenery.heights || world->scenery.solid_count ||
                                         tg_lifted_samples(world),
                          .has_fields = world->fields.count != 0,
                          .has_flocks = has_flocks,
                          .has_behaviour = world->behaviours.is_in_use,
                          .has_particles = world->emitters.count != 0,
                          .has_trees = walkers && world->forest.tree_count,
                          .has_residents = tg_has_residents(&world->town),
                          .has_rooms = world->town.room_count != 0,
                          .has_walkers = walkers != 0};
}

static throng_status start(throng_world *world, const throng_device_def *def) {
    tg_structure structure = structure_of(world);
    TG_TRY(open_device(world, def, structure));
    TG_TRY(tg_interop_take_faster_path(world->device.interop, drawn_bytes(world)));
    TG_TRY(tg_pinned_create(world->device.compute, "the step's report", sizeof(tg_step_report),
                            NULL, &world->device.report));
    TG_TRY(tg_pinned_create(world->device.compute, "a tick's events",
                            world->def.events_per_tick * sizeof(tg_event), NULL,
                            &world->device.events));
    TG_TRY(tg_device_share(&world->device, TG_BUFFER_vertices,
                           world->def.capacity * sizeof(tg_vertex)));
    if (structure.has_walkers) TG_TRY(tg_upload_ground(world));
    TG_TRY(tg_upload_rules(world));
    TG_TRY(upload_terrain(world));
    TG_TRY(upload_solids(world));
    TG_TRY(tg_start_trees(world));
    TG_TRY(reserve_buffers(world));
    TG_TRY(tg_start_behaviours(world));
    TG_TRY(tg_start_town(world));
    TG_TRY(tg_start_particles(world));
    TG_TRY(tg_start_fields(world));
    if (def->reads_back) TG_TRY(keep_drawn_on_host(&world->device));
    if (structure.has_walkers) TG_TRY(chart_ground(world));
    TG_TRY(tg_publish_fields(world));
    TG_TRY(tg_compute_finish(world->device.compute));
    tg_device_drop_staged(&world->device);
    return THRONG_OK;
}

static throng_status read_device_def(throng_world *world, const throng_device_def *given,
                                     throng_device_def *def) {
    if (!world) return THRONG_INVALID_ARGUMENT;
    if (tg_has_started(world))
        return TG_FAIL(&world->host, THRONG_WRONG_STATE, "the world has already started");
    return tg_read_device_def(&world->host, given, def);
}

throng_status throng_world_start(throng_world *world, const throng_device_def *def) {
    throng_device_def read;
    TG_TRY(read_device_def(world, def, &read));
    double solids_reach = world->solids_reach;
    throng_status status = start(world, &read);
    if (status == THRONG_OK && world->loaded) status = world->loaded->upload(world->loaded, world);
    if (status == THRONG_OK) {
        tg_drop_loaded(world);
    } else {
        tg_device_close(&world->device);
        world->solids_reach = solids_reach;
    }
    return status;
}

static throng_status compile(throng_world *world, throng_device_def def, tg_structure structure) {
    def.gl_loader = NULL;
    if (def.path == THRONG_PATH_SHARED || def.path == THRONG_PATH_EXTERNAL)
        def.path = THRONG_PATH_AUTO;
    throng_status status = open_device(world, &def, structure);
    tg_device_close(&world->device);
    return status;
}

throng_status throng_precompile(throng_world *world, const throng_device_def *def) {
    throng_device_def read;
    TG_TRY(read_device_def(world, def, &read));
    return compile(world, read, structure_of(world));
}

throng_status throng_compile_code(throng_world *world, const throng_device_def *def) {
    throng_device_def read;
    TG_TRY(read_device_def(world, def, &read));
    return compile(world, read, (tg_structure){.has_behaviour = true, .is_trial = true});
}

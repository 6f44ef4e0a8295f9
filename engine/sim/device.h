// A world's program and buffers on its device.
#ifndef THRONG_SIM_DEVICE_H
#define THRONG_SIM_DEVICE_H

#include "compute/pinned.h"
#include "interop/interop.h"
#include "sim_kernels/layout.h"

// The first four modules make one program. Each of the others is a program of its own, compiled
// for any structure, so that a change to one compiles little and the rest come from the cache.
typedef enum tg_module {
    TG_CORE,
    TG_FLOCKS,
    TG_GROUND,
    TG_WALKERS,
    TG_FIELDS,
    TG_PARTICLES,
    TG_TOWN,
    TG_BEHAVIOUR,
    TG_MODULES
} tg_module;

// Each kernel, and the module that it is in.
#define TG_KERNELS(X)                                                                              \
    X(mark_orders, CORE)                                                                           \
    X(place_orders, CORE)                                                                          \
    X(obey_commands, CORE)                                                                         \
    X(spawn, CORE)                                                                                 \
    X(end_commands, CORE)                                                                          \
    X(track_leaders, CORE)                                                                         \
    X(count_cells, CORE)                                                                           \
    X(sum_blocks, CORE)                                                                            \
    X(find_starts, CORE)                                                                           \
    X(sort_agents, CORE)                                                                           \
    X(meet_fixtures, CORE)                                                                         \
    X(end_tick, CORE)                                                                              \
    X(hash_state, CORE)                                                                            \
    X(count_states, CORE)                                                                          \
    X(open_queries, CORE)                                                                          \
    X(sweep_agents, CORE)                                                                          \
    X(settle_queries, CORE)                                                                        \
    X(give_birth, CORE)                                                                            \
    X(think, BEHAVIOUR)                                                                            \
    X(act, BEHAVIOUR)                                                                              \
    X(end_acts, BEHAVIOUR)                                                                         \
    X(flock, FLOCKS)                                                                               \
    X(flock_reading_ahead, FLOCKS)                                                                 \
    X(flock_unsifted, FLOCKS)                                                                      \
    X(survey_senses, FLOCKS)                                                                       \
    X(move_particles, PARTICLES)                                                                   \
    X(bear_particles, PARTICLES)                                                                   \
    X(end_particles, PARTICLES)                                                                    \
    X(hash_particles, PARTICLES)                                                                   \
    X(chart_scenery, GROUND)                                                                       \
    X(edit_ground, GROUND)                                                                         \
    X(find_walkers_route, WALKERS)                                                                 \
    X(map_route, WALKERS)                                                                          \
    X(chart_nodes, GROUND)                                                                         \
    X(walk, WALKERS)                                                                               \
    X(cross_links, WALKERS)                                                                        \
    X(plan_routes, WALKERS)                                                                        \
    X(build_routes, WALKERS)                                                                       \
    X(shut_doorways, TOWN)                                                                         \
    X(chart_small_fields, TOWN)                                                                    \
    X(chart_large_fields, TOWN)                                                                    \
    X(wish_for_spots, TOWN)                                                                        \
    X(plan_moves, TOWN)                                                                            \
    X(dwell, TOWN)                                                                                 \
    X(settle_field, FIELDS)                                                                        \
    X(spread_field, FIELDS)                                                                        \
    X(chart_field, FIELDS)                                                                         \
    X(stroke_field, FIELDS)                                                                        \
    X(lift_ground, FIELDS)                                                                         \
    X(hash_fields, FIELDS)                                                                         \
    X(paint_field, FIELDS)

#define TG_KERNEL_ID(name, module) TG_KERNEL_##name,
#define TG_BUFFER_ID(type, name) TG_BUFFER_##name,
typedef enum tg_kernel_id { TG_KERNELS(TG_KERNEL_ID) TG_KERNEL_COUNT } tg_kernel_id;
typedef enum tg_buffer_id { TG_BUFFERS(TG_BUFFER_ID, TG_BUFFER_ID) TG_BUFFER_COUNT } tg_buffer_id;
enum { TG_LASTING_COUNT = TG_BUFFER_cells };

// What a program is compiled for. Everything else is data.
typedef struct tg_structure {
    bool many_species, has_scenery, has_flocks, has_walkers;
    bool has_fields, has_particles, has_trees, has_behaviour;
    bool has_residents, has_rooms; // with rooms, no walker crosses the ground
    bool is_trial;                 // only the behaviours are compiled, and nothing will run
} tg_structure;

typedef struct tg_staged tg_staged;
typedef struct tg_tuning tg_tuning;

typedef struct tg_sim_device {
    tg_host *host;
    tg_interop *interop;
    bool is_profiled;
    tg_compute *compute;
    tg_program *programs[TG_MODULES]; // by the first module of each
    tg_structure structure;
    uint32_t group_size; // of the kernels that sim/variants.c does not list
    tg_tuning *tuning;
    tg_kernel *kernels[TG_KERNEL_COUNT]; // null for modules and variants that the world lacks
    tg_memory *buffers[TG_BUFFER_COUNT];
    tg_drawable *drawables[TG_BUFFER_COUNT]; // for the buffers that GL sees
    size_t buffer_bytes[TG_BUFFER_COUNT];
    bool is_bound; // every kernel has the buffers as they are now
    tg_staged *staged;
    tg_pinned report;    // where each step's arrives
    tg_pinned events;    // and each tick's
    double solids_reach; // that its index of solids was made for
} tg_sim_device;

// `script` is the world's own source for TG_BEHAVIOUR. Every buffer starts null. Close the device
// after a failure too.
throng_status tg_device_open(tg_sim_device *device, tg_host *host, const throng_device_def *def,
                             tg_structure structure, const tg_file *script);
void tg_device_close(tg_sim_device *device);

// Makes a zeroed buffer that GL can draw. It never grows, and may be touched only while acquired.
throng_status tg_device_share(tg_sim_device *device, tg_buffer_id buffer, size_t bytes);

// A buffer that has to grow starts again from zeros.
throng_status tg_device_reserve(tg_sim_device *device, tg_buffer_id buffer, size_t bytes);
throng_status tg_device_reserve_each(tg_sim_device *device, const size_t bytes[TG_BUFFER_COUNT]);
// Lets go of a buffer's contents if it is larger than this.
throng_status tg_device_trim(tg_sim_device *device, tg_buffer_id buffer, size_t bytes);

// Zeroed host memory that lasts until tg_device_drop_staged, as an upload's source must.
void *tg_device_stage(tg_sim_device *device, size_t bytes);
// Replaces a buffer's contents, without waiting.
throng_status tg_device_upload(tg_sim_device *device, tg_buffer_id buffer, const void *staged,
                               size_t bytes);
// Call it only when the device has caught up.
void tg_device_drop_staged(tg_sim_device *device);

// Ends work that began with an acquire and gave this status. The first failure is the one reported.
throng_status tg_device_release_after(tg_sim_device *device, throng_status status);

throng_status tg_device_launch(tg_sim_device *device, tg_kernel_id kernel, size_t items,
                               uint64_t tick, uint32_t extra, int timer);

#endif

// The records that the host and the kernels share. This file is both C and OpenCL C.
//
// Three units of length appear. Positions count `position units` from the world's least corner.
// Each neighbour grid has coarser `sense units`, in which floats are exact. Steering is in metres.
#ifndef THRONG_KERNELS_LAYOUT_H
#define THRONG_KERNELS_LAYOUT_H

#ifdef __OPENCL_VERSION__
typedef char int8_t;
typedef uchar uint8_t;
typedef short int16_t;
typedef ushort uint16_t;
typedef int int32_t;
typedef uint uint32_t;
typedef ulong uint64_t;
#else
#include <stdint.h>
#endif

#define TG_WIDE __attribute__((aligned(16))) // loaded 16 bytes at a time
#define TG_NONE 0xffffffffu
#define TG_ONE 65536 // of a fixed-point amount

enum {
    TG_MAX_SPECIES = 64,
    TG_MAX_GRIDS = 8,
    TG_MAX_LOOKOUTS = 64,
    TG_MAX_STATES = 32,
    TG_MAX_VARIABLES = 8,
    TG_MAX_SIGNALS = 32,
    TG_MAX_EMITTERS = 32,
    TG_STEP_TICKS = 8,
    TG_ORDER_SLOTS = 1 << 15, // slot 0 stands for no order
    TG_ARRIVED = 1 << 15,     // set in a mind's goal
    TG_DEMOTED = 1 << 15,     // set in its threat
    TG_SPRINT_VELOCITY = 1 << 14,
    TG_COLUMN_BITS = 2,      // cells are a quarter as long in x, so rows fit a sphere closely
    TG_BLUR_BITS = 6,        // a cell is 2^6 steps of a blur
    TG_BLUR_PADDING = 32,    // blurs that may be read past the last
    TG_SIGHTING_PADDING = 7, // which a sweep may read past the last
    TG_CROWDED_CELL = 256,   // a cell that holds more is seen through a sample
    TG_SAMPLE_SIZE = 32,
    TG_LOOK = 64, // keeps a look from being a denormal, which a CPU's vector unit would crawl over
    TG_MAX_GROUP_SIZE = 1024,
    TG_CELLS_PER_QUAD = 4,
    TG_CELLS_PER_LANE = 16, // of a scan, in the largest grids
    TG_EVENT_LEVELS = 32
};

// How far ahead a body minds obstacles.
#define TG_FORESIGHT(turning_radius, radius) (2.5f * (turning_radius) + 2.0f * (radius))

enum {
    TG_STATE_CRUISE, // a walker's is to stand idle
    TG_STATE_GO,
    TG_STATE_FLEE,
    TG_STATE_FOLLOW,
    TG_STATE_CLIMB,
    TG_STATE_WAIT,
    TG_STATE_GONE = 255
};

enum {
    TG_CLIP_CRUISE,
    TG_CLIP_SPRINT,
    TG_CLIP_IDLE,
    TG_CLIP_CLIMB_UP,
    TG_CLIP_CLIMB_OVER,
    TG_CLIP_CLIMB_DOWN,
    TG_CLIP_JUMP,
    TG_CLIP_SIT,
    TG_CLIP_LIE
};

typedef struct tg_int3 {
    int32_t x, y, z;
} tg_int3;

typedef struct tg_short3 {
    int16_t x, y, z;
} tg_short3;

typedef struct tg_float3 {
    float x, y, z;
} tg_float3;

// --- Agents

// What a renderer needs. throng/step.h describes each field.
typedef struct TG_WIDE tg_vertex {
    tg_int3 position;
    uint32_t id;
    tg_short3 step;
    uint16_t phase;
    uint32_t heading;
    uint8_t species, state, clip;
    int8_t bank;
} tg_vertex;

// The rest of an agent, in the same slot of another buffer.
typedef struct TG_WIDE tg_mind {
    tg_short3 velocity; // TG_SPRINT_VELOCITY is its species' sprint
    uint16_t group;
    uint16_t goal, threat; // slots of the orders that it obeys
    uint32_t tag;
} tg_mind;

// The legs of a climb, in order. A jump has only the first and the last.
enum {
    TG_LEG_NONE,
    TG_LEG_APPROACH,
    TG_LEG_UP,
    TG_LEG_OVER,
    TG_LEG_DOWN,
    TG_LEG_LEAVE,
    TG_LEG_JUMP,
    TG_LEG_BITS = 7
};

// The more that a walker has, in a third buffer.
typedef struct TG_WIDE tg_walker {
    int16_t course_x, course_z; // the way it faces; INT16_MAX is 1
    int16_t kick_x, kick_z;     // what is left of impulses; INT16_MAX is its species' fastest
    uint16_t link;              // the end that it climbs from; on foot, how wary it is of a stream
    uint16_t stretch;     // where it climbs, in eighths; on foot, its bearing into a gathering
    uint16_t timer;       // ticks without a route, or without progress
    uint8_t flags;        // with the leg of a climb in the low bits
    uint8_t route_serial; // of the route that it last read
} tg_walker;

// What others see of an agent.
typedef struct TG_WIDE tg_sighting {
    tg_float3 position; // whole sense units
    uint32_t look;      // a byte each: heading x, y and z, offset by 128, then TG_LOOK + species
} tg_sighting;

// One agent's senses, laid open for inspection.
typedef struct tg_survey {
    uint32_t id, mates, crowded, alarmed;
    tg_int3 offsets, headings;
} tg_survey;

// --- Rules: the numbers that a world runs by

// Cell (x, y, z) is first_cell + ((x + y * row_stride + z * layer_stride) & wrap). A world with
// more cells than memory allows wraps round, so that far-apart cells share an index.
typedef struct TG_WIDE tg_grid {
    uint32_t scale;     // sense units per position unit, times 2^32
    uint32_t cell_bits; // a cell is 2^cell_bits sense units in y and z
    uint32_t row_stride, layer_stride;
    tg_int3 last_cell;
    uint32_t wrap;
    uint32_t first_cell;
    int32_t height_mask; // 0 in the flat grids of walkers, and otherwise all ones
    uint32_t states;     // a bit for each that a lookout covers
} tg_grid;

// The cells that put agents in order for thinking: a plan of squares for each state of each
// species.
typedef struct TG_WIDE tg_turns {
    uint32_t first_cell;
    uint32_t columns, rows; // 0 in a world without lookouts, where any order will do
    uint32_t square_bits;
} tg_turns;

// How one species treats another, or its own. Lengths are in the sense units of the other's grid.
typedef struct TG_WIDE tg_pair {
    float space_squared, fear_squared;
    float per_space, per_fear;
    float contact, per_radius;
    float yield; // its share of making way, from 0 to 1
} tg_pair;

typedef struct TG_WIDE tg_species {
    float radius;         // metres
    float cruise, sprint; // metres a tick
    float acceleration;   // metres a tick, each tick
    float turn;           // radians a tick
    float ticks_per_radian;
    float velocity_per_metre;
    float phase_per_metre;
    float separation, alignment, cohesion, wander;
    float level;
    float range_squared, per_range; // sense units
    int32_t margin;                 // the radius, in position units
    uint32_t grid;
    uint32_t walks, size; // a walker's size picks its layer of the ground
    float height;         // above its position
    float fastest;        // metres a tick, whatever throws it
    float climb, speed_spread, boldness;
    uint32_t demoted_ticks;
    uint32_t behaves, fears;               // it has states of its own, and it has fears
    uint32_t first_lookout, lookout_count; // through which rules notice it
    uint32_t states, first_turn;           // a bit for each of its own, and the plan of the first
    float metres_per_sense_unit;
    int32_t reach[TG_MAX_GRIDS];        // how far it looks in each grid, in sense units
    float widest_contact[TG_MAX_GRIDS]; // with anyone that it heeds there
    int32_t fear_reach[TG_MAX_GRIDS];   // a walker looks for what it fears separately
} tg_species;

typedef struct TG_WIDE tg_terrain {
    uint32_t columns, rows; // 0 without terrain
    float columns_per_unit, rows_per_unit;
} tg_terrain;

// Lists the solids near each square of the ground plan.
typedef struct TG_WIDE tg_solid_index {
    uint32_t columns; // 0 without solids
    uint32_t square_bits;
} tg_solid_index;

// The ground's cells, padded to whole tiles. A walker that is `width` cells across plans over
// nodes: squares of that many cells, one centred on each cell or, for an even width, on its least
// corner.
enum {
    TG_MAX_SIZES = 8,
    TG_GROUND_BITS = 12, // a cell is 2^12 `ground units`
    TG_TILE = 32,
    TG_PLAIN_COST = 8,
    TG_MAX_BUILDERS = 64,
    TG_MAX_GOALS = 4096,
    TG_STRETCH_PARTS = 8,
    TG_PASS_RECORDS = 4, // passes use them in turn, and a tick has a multiple of this many
    // A cell's word holds its cost (0 is a wall), the sizes that it is too steep or rocky for,
    // and 1 + the link end that is there. Link n has ends 2n and 2n + 1; a fence uses the first.
    TG_CELL_ROUGH_SHIFT = 8,
    TG_CELL_LINK_SHIFT = 18
};

typedef struct tg_size {
    uint32_t width;
    float diameter; // in cells, of the widest body of this size
    float least_up; // the upward part of the normal of the steepest ground that it can walk
} tg_size;

typedef struct TG_WIDE tg_ground_rules {
    uint32_t scale; // ground units per position unit, times 2^32
    uint32_t columns, rows;
    uint32_t tile_columns, tile_count;
    float length_x, length_z;         // in cells, of which the last may reach past the bounds
    float cell;                       // metres
    float headroom;                   // metres above the ground in which a solid is in the way
    int32_t level;                    // the ground's height without terrain
    uint32_t size_count, layer_count; // climbers have layers of their own if they need them
    uint32_t link_count, stretch_count;
    uint32_t goals, builders, work;
    uint32_t table_mask, queue_mask;
    tg_size sizes[TG_MAX_SIZES];
} tg_ground_rules;

enum { TG_FENCE, TG_LADDER, TG_JUMP };

typedef struct tg_link {
    tg_int3 ends[2];
    uint32_t end_cells[2];
    uint32_t kind, one_way, always;
    float along_x, along_z; // from its first end to its second
    float height;
    float cost; // metres that a route counts for using it
    float stretch_width;
    uint32_t first_stretch, stretches; // a stretch holds one climber at a time
} tg_link;

// Below its layer, a route's key holds the goal's cell or, for a leader, the order's slot.
enum { TG_KEY_LAYER_SHIFT = 26, TG_KEY_FOLLOWS = 1 << 30 };
#define TG_KEY_IN_USE 0x80000000u
#define TG_GOAL_OF_KEY(key) ((key) & ((1 << TG_KEY_LAYER_SHIFT) - 1))
#define TG_LAYER_OF_KEY(key) (((key) & ~(TG_KEY_IN_USE | TG_KEY_FOLLOWS)) >> TG_KEY_LAYER_SHIFT)

// A goal, and the flow field that leads to it.
typedef struct tg_route {
    uint32_t key;     // 0 if it is free
    uint32_t map;     // which of the maps it owns
    uint32_t serial;  // 0 until its first map is ready, and then changes with each
    uint32_t version; // of the ground that the map was made for
    uint32_t goal;    // the cell that the map leads to
    uint32_t order_serial, last_used, is_building;
} tg_route;

// Works out a route's next map, and swaps maps with it when done.
typedef struct tg_builder {
    uint32_t route; // 1 + its index, or 0 if idle
    uint32_t map, layer, goal, version;
    uint32_t stamp;   // marks the tiles that this build has reached
    uint32_t pending; // tiles in the queues
} tg_builder;

// The two queues of tiles as a pass finds them. The pass before has `added` to their tails.
typedef struct tg_pass {
    uint32_t heads[2], tails[2], added[2], work;
} tg_pass;

typedef struct tg_planner {
    uint32_t version; // of the ground
    uint32_t busy, cursor, serial;
    uint32_t is_awake, recent_needs, has_requests; // see rouse_planner
    tg_pass passes[TG_PASS_RECORDS];
    tg_builder builders[TG_MAX_BUILDERS];
} tg_planner;

typedef struct tg_tile {
    uint32_t stamp, is_queued;
    uint32_t is_turned; // its next sweeps start from the two corners that the last did not
} tg_tile;

typedef struct tg_link_value {
    uint32_t stamp, distance;
} tg_link_value;

typedef struct TG_WIDE tg_rules {
    tg_int3 extent;
    uint32_t capacity;
    float metres_per_unit, units_per_metre;
    float steps_per_unit; // for a vertex's step
    float bank_response;  // the share of a change that shows in one tick
    uint32_t seed[2];
    uint32_t whim_bits; // a whim lasts 2^whim_bits ticks
    float ticks_per_second, seconds_per_tick;
    uint32_t species_count, grid_count, cell_count;
    uint32_t first_walker_cell; // the walkers' grids come last
    uint32_t all_cell_count;    // with those of the lookouts and the turns, which follow
    uint32_t place_count;
    uint32_t has_residents, room_count;
    uint32_t events_per_tick, event_levels;
    tg_terrain terrain;
    tg_solid_index solid_index;
    tg_ground_rules ground;
    tg_grid grids[TG_MAX_GRIDS];
    tg_species species[TG_MAX_SPECIES];
    tg_turns turns;
    tg_grid lookouts[TG_MAX_LOOKOUTS];
} tg_rules;

enum { TG_SHAPE_NOWHERE, TG_SHAPE_EVERYWHERE, TG_SHAPE_BOX, TG_SHAPE_CAPSULE };

// Measured in metres from an anchor close by, to keep floats precise in a large world.
typedef struct TG_WIDE tg_shape {
    tg_int3 anchor;
    uint32_t kind;
    tg_float3 a; // a box's least corner, or one end of a capsule
    float radius;
    tg_float3 b;
    float per_length_squared; // of a capsule; 0 for a sphere
} tg_shape;

// --- Fixtures

enum { TG_MAX_MOVERS = 256, TG_MAX_ZONES = 256 };

typedef struct TG_WIDE tg_fixture {
    tg_shape shape, earlier_shape; // TG_SHAPE_NOWHERE while it is withdrawn
    tg_float3 velocity;            // metres a tick
    uint32_t id;
    uint32_t changed, moves_until; // ticks
} tg_fixture;

typedef struct TG_WIDE tg_fixtures {
    uint32_t mover_count, zone_count;
    tg_fixture movers[TG_MAX_MOVERS], zones[TG_MAX_ZONES];
} tg_fixtures;

// Adds a door to the cells that it covers, or takes it off them.
typedef struct TG_WIDE tg_edit {
    tg_shape shape;
    int32_t x0, z0, x1, z1; // cells; the last are just past it
    int32_t change;
    uint32_t door;
} tg_edit;

// --- Commands

enum { TG_ORDER_REMOVES = 1, TG_ORDER_CLIMBS = 2, TG_ORDER_FOLLOWS = 4, TG_ORDER_OFF_GROUND = 8 };
enum { TG_LEADER_CHAINS = 4096, TG_FOOTPRINT_UNITS = 4096 /* in a square metre */ };

// A goal or flight that agents still obey.
typedef struct tg_order {
    tg_int3 point; // kept up to date for a leader
    float within;
    uint32_t flags;
    uint32_t until;         // the tick at which a flight ends, or after a leader was last seen
    uint32_t leader, mover; // an agent's id, or 1 + a mover's index
    uint32_t serial;        // tells it from earlier orders in the same slot
    uint32_t footprint;     // the sum of the squared radii of the walkers that were given it
} tg_order;

enum {
    TG_DO_SPAWN,
    TG_DO_REMOVE,
    TG_DO_GO,
    TG_DO_FLEE,
    TG_DO_STOP,
    TG_DO_REGROUP,
    TG_DO_IMPULSE,
    TG_DO_RESCALE,
    TG_DO_DEMOTE,
    TG_DO_PROMOTE,
    TG_DO_SET,
    TG_DO_ADD,
    TG_DO_SIGNAL
};

typedef struct TG_WIDE tg_command {
    tg_shape region;
    uint32_t kind;
    uint32_t agent, group, species; // 0 matches any; a spawn's agent is its first
    tg_order order;
    uint32_t new_group;
    uint32_t tag, first_point; // TG_NONE scatters a spawn through the region
    uint32_t cluster_size;
    float cluster_radius;
    tg_float3 heading; // of a spawn; or an impulse's velocity, in metres a tick
    float blast;
    float rescale;    // keeps velocities as they were across a tuning
    uint32_t subject; // the variable or signal, from 0; or a spawn's kind of place, from 1
    int32_t amount;   // or a spawn's count
    uint32_t order_slot, found_agent; // the device fills these in
} tg_command;

// A key is (list, value, command). Sorted, keys let each agent find just the commands for it.
enum { TG_KEY_COMMAND_BITS = 16, TG_KEY_VALUE_BITS = 32 };
enum {
    TG_LIST_ORDERS, // by rank among the batch's orders
    TG_LIST_SPAWNS, // by how many agents earlier spawns asked for
    TG_LIST_GROUPS, // by group, where 0 is everyone
    TG_LIST_AGENTS, // by id
    TG_LIST_END
};
#define TG_KEY(list, value, command)                                                               \
    (((uint64_t)(list) << TG_KEY_VALUE_BITS | (value)) << TG_KEY_COMMAND_BITS | (command))

// One tick's commands. The commands follow this header, then the keys, then spawns' points.
typedef struct TG_WIDE tg_batch {
    uint32_t command_count, key_count, order_count;
    uint32_t spawn_count; // agents, at most the capacity
} tg_batch;

// --- What comes back

enum {
    TG_EVENT_ARRIVED,
    TG_EVENT_UNREACHABLE,
    TG_EVENT_GOALS_FULL,
    TG_EVENT_LEADER_LOST,
    TG_EVENT_ENTERED,
    TG_EVENT_TOUCHED,
    TG_EVENT_REMOVED,
    TG_EVENT_NO_SUCH_AGENT,
    TG_AGENT_EVENTS // and from here on, each signal
};

typedef struct tg_event {
    uint32_t agent, tag;
    uint32_t fixture; // or for a signal, the other agent
    uint16_t group;
    uint8_t species; // its id, or 0
    uint8_t kind;
} tg_event;

typedef struct tg_tick_report {
    uint32_t events_kept, events_dropped;
    uint32_t spawned, orders_placed; // set only by a tick with commands
} tg_tick_report;

// The parts of the hash that the device works out. Each is two words.
enum {
    TG_HASH_BODIES,
    TG_HASH_MINDS,
    TG_HASH_ROUTES,
    TG_HASH_FIELDS,
    TG_HASH_PARTICLES,
    TG_HASH_FOLIAGE,
    TG_HASH_PARTS
};

typedef struct tg_pool_report {
    uint32_t used, alive; // slots, and particles
} tg_pool_report;

// All that the host reads after a step without events.
typedef struct tg_step_report {
    uint32_t slots; // vertices in use, those just gone included
    uint32_t alive, crowded;
    // If these are 0, the phases that they name stay asleep for a whole step, or until a command.
    uint32_t plans_routes, tracks_leaders;
    uint32_t routes, routes_building;
    tg_tick_report ticks[TG_STEP_TICKS]; // by tick, modulo the length
    // Since the start, wrapping round. The signals' and the next two are read only with behaviours.
    uint32_t event_totals[TG_AGENT_EVENTS + TG_MAX_SIGNALS];
    uint32_t born, unborn[TG_STEP_TICKS]; // all so far, and those that had no room, by tick
    uint32_t hashes[TG_STEP_TICKS][2 * TG_HASH_PARTS]; // by tick, and read only if they are wanted
    tg_pool_report pools[TG_MAX_EMITTERS];             // read only in a world with emitters
} tg_step_report;

// Counters that are zero between ticks.
typedef struct tg_counts {
    uint32_t holes, free_orders, died, born, crowded;
    uint32_t asks_for_route, trails_by_route, follows; // set if any agent does
    uint32_t events[TG_EVENT_LEVELS];
} tg_counts;

// State that lasts from tick to tick, and that only the device has. A checkpoint copies these.
#define TG_LASTING_BUFFERS(X, Y)                                                                   \
    X(tg_vertex, vertices)                                                                         \
    X(tg_mind, minds)                                                                              \
    Y(struct tg_life, lives)                                                                       \
    X(tg_walker, walkers)                                                                          \
    X(uint32_t, claims)                                                                            \
    X(tg_planner, planner)                                                                         \
    X(tg_route, routes)                                                                            \
    X(uint32_t, route_table)                                                                       \
    X(uint32_t, route_requests)                                                                    \
    X(uint8_t, maps)                                                                               \
    X(uint32_t, distances)                                                                         \
    X(tg_tile, tiles)                                                                              \
    X(uint32_t, tile_queues)                                                                       \
    X(tg_link_value, link_values)                                                                  \
    X(uint32_t, leader_chains)                                                                     \
    Y(struct tg_particle, particles)                                                               \
    Y(uint32_t, particle_holes)                                                                    \
    Y(struct tg_pool, pools)                                                                       \
    Y(uint32_t, amounts)                                                                           \
    X(int32_t, heights) /* lasting only where a field lifts them */                                \
    Y(uint8_t, foliage)                                                                            \
    Y(uint32_t, limb_bites)                                                                        \
    Y(struct tg_resident, residents)                                                               \
    Y(uint32_t, holders) /* the id of each spot's */                                               \
    Y(uint32_t, alarms)  /* the tick at which each building's ends, or 0 */                        \
    X(tg_order, orders)                                                                            \
    X(tg_step_report, report)

// Every buffer of a world. Each kernel gets them all, in this order, then the tick, and then
// a number that means what that kernel says. A core without behaviours or trees leaves out those
// marked Y: on NVIDIA, even null ones slow it.
#define TG_BUFFERS(X, Y)                                                                           \
    TG_LASTING_BUFFERS(X, Y)                                                                       \
    /* What follows from the host's description and fixtures. */                                   \
    X(uint32_t, cells)                                                                             \
    X(uint32_t, door_marks)                                                                        \
    X(uint32_t, nodes)                                                                             \
    X(const tg_rules, rules)                                                                       \
    X(const tg_pair, pairs)                                                                        \
    X(const tg_shape, solids)                                                                      \
    X(const uint32_t, solid_lists)                                                                 \
    X(const tg_link, links)                                                                        \
    Y(const struct tg_wood, wood)                                                                  \
    Y(struct tg_atlas, atlas)                                                                      \
    Y(uint32_t, labels)                                                                            \
    X(const tg_fixtures, fixtures)                                                                 \
    Y(const struct tg_particle_rules, particle_rules)                                              \
    Y(const uint8_t, particle_walls)                                                               \
    Y(const struct tg_field_rules, field_rules)                                                    \
    Y(uint32_t, field_planes)                                                                      \
    Y(const struct tg_script, script)                                                              \
    /* Scratch. */                                                                                 \
    X(tg_batch, batch)                                                                             \
    X(const tg_edit, edits)                                                                        \
    Y(const struct tg_field_stroke, field_strokes)                                                 \
    X(tg_counts, counts)                                                                           \
    X(uint8_t, orders_in_use)                                                                      \
    X(uint32_t, cell_counts)                                                                       \
    X(uint32_t, cell_starts)                                                                       \
    X(uint32_t, block_sums)                                                                        \
    X(uint32_t, ranks)                                                                             \
    X(uint32_t, samples)                                                                           \
    X(tg_sighting, sightings)                                                                      \
    X(uint32_t, blurs)                                                                             \
    X(uint32_t, sorted_places)                                                                     \
    X(uint32_t, sorted_poses)                                                                      \
    X(tg_mind, sorted_minds)                                                                       \
    X(tg_walker, sorted_walkers)                                                                   \
    Y(struct tg_life, sorted_lives)                                                                \
    Y(uint32_t, origins) /* the slot that each sorted agent came from */                           \
    Y(uint32_t, sighted) /* the sorted agent of each entry in a lookout or a turn */               \
    Y(uint32_t, attackers)                                                                         \
    Y(struct tg_plan, plans)                                                                       \
    Y(struct tg_intent, intents)                                                                   \
    Y(uint32_t, nursery)                                                                           \
    X(tg_event, raised_events)                                                                     \
    X(tg_event, kept_events)                                                                       \
    X(const struct tg_questions, questions)                                                        \
    X(struct tg_findings, findings)                                                                \
    X(struct tg_sieve, sieves)                                                                     \
    Y(struct tg_emission, emissions)                                                               \
    Y(const struct tg_bursts, bursts)                                                              \
    X(uint32_t, tallies)                                                                           \
    Y(uint32_t, leaf_claims)                                                                       \
    Y(struct tg_resident, sorted_residents)                                                        \
    Y(uint32_t, bids)                                                                              \
    Y(const struct tg_shut_door, shut_doors)                                                       \
    Y(uint32_t, stale_nodes)                                                                       \
    Y(uint32_t, lights)                                                                            \
    X(tg_survey, surveys)

#endif

// Every table that a file may hold. docs/formats.md says what each column means.
#ifndef THRONG_REPLAY_SCHEMA_H
#define THRONG_REPLAY_SCHEMA_H

#include "particles/emitters.h"
#include "sim/fixtures.h"
#include "sim/schedule.h"
#include "sim_kernels/life_layout.h"
#include "sim_kernels/town_layout.h"
#include "throng/throng.h"

typedef enum tg_table_id {
    // The description, which never changes.
    TG_WORLD,
    TG_SPECIES,
    TG_FEARS,
    TG_HEIGHTS,
    TG_SOLIDS,
    TG_TREES,
    TG_LINKS,
    TG_COSTS,
    TG_FIELD_DEFS,
    TG_FIELD_STARTS,
    TG_EMITTERS,
    TG_WIND,
    TG_VARIABLES,
    TG_STATES,
    TG_SIGNALS,
    TG_RULES,
    TG_TERMS,
    TG_PLACE_KINDS,
    TG_PLANS,
    TG_ROOMS,
    TG_DOORWAYS,
    TG_PLACES,
    TG_BUILDINGS,
    TG_SCHEDULES,
    TG_ACTIVITIES,
    TG_CODES,
    TG_CODE_TEXTS,
    // Stored with it.
    TG_ATTACHMENTS,
    TG_ATTACHED,
    TG_CODE_FILES,
    // The host's state.
    TG_PROGRESS,
    TG_TUNED,
    TG_GROUPS,
    TG_FIXTURES,
    TG_COMMANDS,
    TG_POINTS,
    TG_TUNINGS,
    TG_TOTALS,
    TG_SIGNAL_TOTALS,
    TG_EVENTS,
    // The device's.
    TG_AGENTS,
    TG_LIVES,
    TG_RESIDENTS,
    TG_ALARMS,
    TG_ORDERS,
    TG_FOLIAGE,
    TG_FIELD_AMOUNTS,
    TG_FIELD_ADDITIONS,
    TG_LIFTED_HEIGHTS,
    TG_POOLS,
    TG_POOLED,
    TG_PLANNER,
    TG_ROUTES,
    TG_LOOKUP,
    TG_BUILDERS,
    TG_TILES,
    TG_LINK_VALUES,
    TG_WAYS,
    TG_DISTANCES,
    TG_CLAIMS,
    // A recording's ticks, with commands, points and tunings as above.
    TG_INPUTS,
    TG_HASHES,
    TG_TABLE_COUNT
} tg_table_id;

// Each range ends where the next begins.
enum {
    TG_DESCRIPTION_END = TG_ATTACHMENTS,
    TG_FIRST_OF_STATE = TG_PROGRESS,
    TG_FIRST_OF_ROUTES = TG_PLANNER,
    TG_STATE_END = TG_INPUTS
};

// A column's type is one of these plus, for a number, the base-2 logarithm of its width in bytes.
enum {
    TG_WIDTH_BITS = 3,
    TG_UNSIGNED = 0x10,
    TG_SIGNED = 0x20,
    TG_REAL = 0x30,
    TG_FLAG = 0x40,
    TG_TEXT = 0x50
};

typedef struct tg_column {
    const char *name;
    uint8_t type;
    size_t offset;
} tg_column;

typedef struct tg_table_kind {
    const char *tag, *name;
    const tg_column *columns; // ended by one without a name
    size_t row_bytes;
    uint64_t most_rows; // in one part of a file
    bool has_key;       // its first column is 32 bits wide, and rises from row to row
} tg_table_kind;

extern const tg_table_kind tg_schema[TG_TABLE_COUNT];

typedef char tg_text[THRONG_MAX_NAME + 1]; // padded with zeros

typedef struct tg_world_row {
    throng_world_def def;
    throng_ground_def ground;
    throng_clock_def clock;
    uint32_t terrain_columns, terrain_rows;
    bool has_clock;
} tg_world_row;

typedef struct tg_species_row {
    tg_text name;
    throng_species_def def;
} tg_species_row;

typedef struct tg_fear_row {
    uint32_t species, feared;
    double range;
} tg_fear_row;

typedef struct tg_emitter_row {
    tg_text name;
    throng_emitter_def def;
} tg_emitter_row;

typedef struct tg_field_row {
    tg_text name;
    throng_field_def def;
} tg_field_row;

typedef struct tg_variable_row {
    tg_text name;
    uint32_t species;
    throng_variable_def def;
} tg_variable_row;

typedef struct tg_place_kind_row {
    throng_place_kind_def def;
    tg_text name;
} tg_place_kind_row;

typedef struct tg_plan_row {
    throng_plan_def def;
    tg_text name;
} tg_plan_row;

typedef struct tg_room_row {
    throng_room_def def;
    tg_text name;
} tg_room_row;

typedef struct tg_building_row {
    throng_building_def def;
    tg_text name;
} tg_building_row;

typedef struct tg_schedule_row {
    throng_schedule_def def;
    tg_text name;
} tg_schedule_row;

// Of a state or a signal.
typedef struct tg_name_row {
    tg_text name;
    uint32_t species;
} tg_name_row;

typedef struct tg_attachment_row {
    tg_text name;
    uint64_t bytes;
} tg_attachment_row;

typedef struct tg_progress_row {
    uint64_t tick;
    double solids_reach;
    uint32_t last_agent, crowded, born;
    bool tracks_leaders;
} tg_progress_row;

typedef struct tg_group_row {
    tg_text name;
    uint64_t last_tick;
    uint32_t generation;
    uint32_t destroyed; // its place among those destroyed, from 1
} tg_group_row;

typedef struct tg_fixture_row {
    tg_text name;
    throng_fixture_def def;
    tg_placing sent, earlier;
    bool is_changed;
} tg_fixture_row;

typedef struct tg_command_row {
    tg_pending pending; // without its pointers
    bool has_points, has_tuning;
} tg_command_row;

typedef struct tg_agent_row {
    tg_vertex body;
    tg_mind mind;
    tg_walker walker;
} tg_agent_row;

typedef struct tg_life_row {
    uint32_t id;
    tg_life life;
} tg_life_row;

typedef struct tg_resident_row {
    uint32_t id;
    tg_resident resident;
} tg_resident_row;

typedef struct tg_order_row {
    uint32_t slot;
    tg_order order;
    bool is_tracked; // its leader keeps its point up to date
} tg_order_row;

typedef struct tg_pool_row {
    uint64_t rate;
    uint32_t carry, alive;
} tg_pool_row;

typedef struct tg_addition_row {
    uint32_t cell;
    uint64_t amount;
} tg_addition_row;

typedef struct tg_planner_row {
    uint32_t version, busy, cursor, serial, recent_needs;
    bool is_awake, has_requests;
} tg_planner_row;

typedef struct tg_route_row {
    uint32_t index;
    tg_route route;
} tg_route_row;

typedef struct tg_lookup_row {
    uint32_t place, route, request;
} tg_lookup_row;

typedef struct tg_builder_row {
    uint32_t index;
    tg_builder builder;
} tg_builder_row;

typedef struct tg_tile_row {
    bool is_reached, is_queued, is_turned;
} tg_tile_row;

typedef struct tg_link_value_row {
    uint32_t distance;
    bool is_known;
} tg_link_value_row;

typedef struct tg_claim_row {
    uint32_t stretch, claimant;
} tg_claim_row;

typedef struct tg_input_row {
    uint64_t tick; // the next to begin when it was given
    uint32_t kind;
    throng_group group;
    tg_text name;
    throng_fixture_def fixture;
} tg_input_row;

typedef struct tg_hash_row {
    uint64_t parts[THRONG_HASH_PARTS];
} tg_hash_row;

// Null is stored as no text.
void tg_store_text(tg_text stored, const char *text);
const char *tg_stored_text(const tg_text stored);

#endif

#include "sim/rules.h"

#include "base/noise.h"
#include "behaviour/lookouts.h"
#include "particles/rules.h"
#include "sim/grids.h"
#include "sim/solid_index.h"
#include "sim/world.h"

#include <math.h>

_Static_assert((int)TG_MAX_SPECIES == THRONG_MAX_SPECIES, "the kernels' limits are the API's");
_Static_assert((int)TG_MAX_STATES == THRONG_MAX_STATES, "the kernels' limits are the API's");
_Static_assert((int)TG_STEP_TICKS == THRONG_MAX_STEP_TICKS, "the kernels' limits are the API's");
_Static_assert(TG_ORDER_SLOTS - 1 == THRONG_MAX_ORDERS, "the kernels' limits are the API's");

#define BANK_SECONDS 0.15

enum { USUAL_DEMOTED_TICKS = 4 };

// A weight too small to matter would lead to denormals.
static float to_weight(double weight) {
    return weight < 1e-6 ? 0.0f : (float)weight;
}

// Steering, contacts and impulses together.
static double fastest_step(const throng_world *world, const throng_species_def *def) {
    return (def->moves == THRONG_WALK ? 8 : 3) * def->sprint / world->def.tick_rate;
}

double tg_solids_reach(const throng_world *world, const throng_species_def *def) {
    if (def->moves == THRONG_WALK) return def->radius + world->ground.def.cell;
    double turning_radius = def->sprint / fmin(def->turn_rate, world->def.tick_rate);
    return def->radius + fmax(fastest_step(world, def), TG_FORESIGHT(turning_radius, def->radius));
}

static void fill_species(const throng_world *world, const throng_species_def *def,
                         tg_species *species) {
    double rate = world->def.tick_rate, turn = fmin(def->turn_rate / rate, 1);
    double sprint = def->sprint / rate;
    species->radius = (float)def->radius;
    species->cruise = (float)(def->speed / rate);
    species->sprint = (float)sprint;
    // Less than one step of the stored velocity would be rounded away.
    species->acceleration =
        (float)fmax(def->acceleration / rate / rate, sprint / TG_SPRINT_VELOCITY);
    species->turn = (float)turn;
    species->ticks_per_radian = (float)(1 / turn);
    species->velocity_per_metre = (float)(TG_SPRINT_VELOCITY / sprint);
    species->phase_per_metre = (float)(0x1p16 / def->stride);
    species->separation = to_weight(def->flock.separation);
    species->alignment = to_weight(def->flock.alignment);
    species->cohesion = to_weight(def->flock.cohesion);
    species->behaves = world->roster.has_states[def - world->roster.defs];
    species->wander = species->behaves ? 0 : to_weight(def->wander);
    species->level = to_weight(def->level);
    species->walks = def->moves == THRONG_WALK;
    species->height = (float)tg_body_height(def);
    species->fastest = (float)fastest_step(world, def);
    species->climb = (float)(def->climb_speed / rate);
    species->speed_spread = to_weight(def->speed_spread);
    species->boldness = to_weight(def->boldness);
    species->demoted_ticks = def->demoted_ticks ? def->demoted_ticks : USUAL_DEMOTED_TICKS;
    species->margin = (int32_t)fmin(ceil(def->radius / world->space.unit), 0x1p30);
}

static float inverse_or_zero(double x) {
    return x > 0 ? (float)(1 / x) : 0.0f;
}

// Also widens the observer's reach to cover the pair.
static tg_pair relate(const throng_world *world, tg_rules *rules, uint32_t observer,
                      uint32_t seen) {
    const throng_species_def *self = world->roster.defs + observer,
                             *other = world->roster.defs + seen;
    tg_species *species = rules->species + observer;
    uint32_t grid = rules->species[seen].grid;
    double units = tg_sense_units_per_metre(&world->space, rules->grids + grid);
    double cell = 1 << rules->grids[grid].cell_bits;

    double space = (tg_personal_space(self) + tg_personal_space(other)) / 2 * units;
    double contact = (self->radius + other->radius) * units;
    double fear = world->roster.fears[observer][seen] * units;
    double range = observer == seen ? tg_flock_range(&world->roster, seen) * units : 0;
    // The lighter gives way. One that is too big for the other's grid leaves it all to the other.
    double yield = other->mass / (self->mass + other->mass);
    bool walks = self->moves == THRONG_WALK, is_alike = walks == (other->moves == THRONG_WALK);
    space = !is_alike || contact > cell || yield < 0.01 ? 0 : fmin(space, cell);

    species->fears |= fear > 0;
    int32_t *fear_reach = walks ? species->fear_reach + grid : species->reach + grid;
    *fear_reach = (int32_t)fmax(*fear_reach, ceil(fear));
    species->reach[grid] = (int32_t)fmax(species->reach[grid], ceil(fmax(space, range)));
    if (space > 0)
        species->widest_contact[grid] = fmaxf(species->widest_contact[grid], (float)contact);
    if (observer == seen) {
        species->range_squared = (float)(range * range);
        species->metres_per_sense_unit = (float)(1 / units);
        species->size = world->roster.sizes[observer];
        species->per_range = inverse_or_zero(range);
    }
    return (tg_pair){.space_squared = (float)(space * space),
                     .fear_squared = (float)(fear * fear),
                     .per_space = inverse_or_zero(space),
                     .per_fear = inverse_or_zero(fear),
                     .contact = (float)contact,
                     .per_radius = inverse_or_zero(self->radius * units),
                     .yield = (float)yield};
}

static tg_terrain measure_terrain(const throng_world *world) {
    throng_terrain_view lifted = throng_get_terrain_view(world);
    uint32_t columns = lifted.columns ? lifted.columns : world->scenery.columns;
    uint32_t rows = lifted.rows ? lifted.rows : world->scenery.rows;
    if (!columns) return (tg_terrain){0};
    return (tg_terrain){columns, rows, (float)((columns - 1.0) / world->space.extent.x),
                        (float)((rows - 1.0) / world->space.extent.z)};
}

static uint32_t second_seed(const throng_world_def *def) {
    return (uint32_t)(def->seed * 0x9e3779b97f4a7c15u >> 32);
}

uint32_t tg_random_bits(const throng_world *world, uint32_t id, uint32_t time, uint32_t purpose) {
    uint32_t occasion = tg_scramble(time + (uint32_t)world->def.seed) + purpose * 0x9e3779b9u;
    return tg_scramble(tg_scramble(id ^ second_seed(&world->def)) + occasion);
}

static tg_rules world_rules(const throng_world *world) {
    const throng_world_def *def = &world->def;
    tg_rules rules = {.extent = world->space.extent,
                      .capacity = def->capacity,
                      .metres_per_unit = (float)world->space.unit,
                      .units_per_metre = (float)(1 / world->space.unit),
                      .steps_per_unit = 1,
                      .bank_response =
                          (float)fmin(fmax(1 / (BANK_SECONDS * def->tick_rate), 0.05), 1),
                      .seed = {(uint32_t)def->seed, second_seed(def)},
                      .species_count = world->roster.count,
                      .place_count = world->behaviours.place_count,
                      .has_residents = tg_has_residents(&world->town),
                      .room_count = world->town.room_count,
                      .events_per_tick = def->events_per_tick,
                      .event_levels = 1,
                      .terrain = measure_terrain(world),
                      .solid_index = world->rules.solid_index,
                      .ground = world->rules.ground,
                      .ticks_per_second = (float)def->tick_rate,
                      .seconds_per_tick = (float)(1.0 / def->tick_rate)};
    while (2u << rules.whim_bits <= def->tick_rate) rules.whim_bits++;
    // The top level should hold a small part of a tick's room, even if every agent raises events.
    uint64_t most_events = 2 * (uint64_t)def->capacity + THRONG_MAX_COMMANDS_PER_TICK;
    while (most_events >> (rules.event_levels - 1) > def->events_per_tick / 4) rules.event_levels++;
    return rules;
}

size_t tg_padded_cell_count(const throng_world *world) {
    size_t block = (size_t)world->device.group_size * TG_CELLS_PER_LANE;
    return (world->rules.all_cell_count / block + 1) * block;
}

static throng_status reserve_cells(throng_world *world) {
    tg_sim_device *device = &world->device;
    size_t bytes = tg_padded_cell_count(world) * sizeof(uint32_t);
    TG_TRY(tg_device_reserve(device, TG_BUFFER_cell_counts, bytes));
    TG_TRY(tg_device_reserve(device, TG_BUFFER_cell_starts, bytes));
    return tg_device_reserve(device, TG_BUFFER_block_sums,
                             bytes / TG_CELLS_PER_QUAD / device->group_size);
}

throng_status tg_upload_rules(throng_world *world) {
    uint32_t count = world->roster.count;
    size_t pair_bytes = (size_t)count * count * sizeof(tg_pair);
    tg_rules *rules = tg_device_stage(&world->device, sizeof *rules);
    tg_pair *pairs = tg_device_stage(&world->device, pair_bytes);
    if (!rules || !pairs) return THRONG_OUT_OF_MEMORY;
    *rules = world_rules(world);
    tg_plan_grids(&world->space, &world->roster, world->def.capacity, rules);
    tg_plan_lookouts(world, rules);

    double solids_reach = fmax(world->solids_reach, tg_particle_reach(world));
    for (uint32_t i = 0; i < count; i++) {
        tg_species *species = rules->species + i;
        fill_species(world, world->roster.defs + i, species);
        for (uint32_t seen = 0; seen < count; seen++)
            pairs[i * count + seen] = relate(world, rules, i, seen);
        solids_reach = fmax(solids_reach, tg_solids_reach(world, world->roster.defs + i));
        while (species->fastest * rules->units_per_metre * rules->steps_per_unit > INT16_MAX)
            rules->steps_per_unit /= 2;
    }
    if (solids_reach != world->device.solids_reach)
        TG_TRY(tg_upload_solid_index(world, solids_reach, &rules->solid_index));
    world->solids_reach = world->device.solids_reach = solids_reach;
    world->hashing.species = tg_hash_species(&world->roster);
    world->rules = *rules;
    TG_TRY(reserve_cells(world));
    TG_TRY(tg_device_upload(&world->device, TG_BUFFER_pairs, pairs, pair_bytes));
    return tg_device_upload(&world->device, TG_BUFFER_rules, rules, sizeof *rules);
}

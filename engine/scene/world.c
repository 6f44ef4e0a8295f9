// The `world` section: creates the world, then hands each kind of scenery to its reader.
#include "scene/loader.h"
#include "scene/particles.h"

enum { LEAST_DEFAULT_CAPACITY = 1024 };

// In the order that they are read: the rest stand on the terrain, and overrule the map.
static const struct {
    const char *key;
    throng_status (*read)(tg_loader *loader, tg_value value);
} scenery[] = {
    {"terrain", tg_read_terrain}, {"solids", tg_read_solids}, {"map", tg_read_map},
    {"walls", tg_read_walls},     {"costs", tg_read_costs},   {"fences", tg_read_fences},
    {"ladders", tg_read_ladders}, {"jumps", tg_read_jumps},   {"doors", tg_read_doors},
    {"zones", tg_read_zones},     {"movers", tg_read_movers}, {"wind", tg_read_wind},
    {"trees", tg_read_trees},
};

throng_status tg_blame_world(const tg_loader *loader, tg_value section, throng_status status,
                             const tg_synonym *synonyms) {
    return tg_blame(section, status, throng_world_message(loader->world), synonyms);
}

static void read_capacity(tg_loader *loader, tg_value value) {
    uint32_t *capacity = &loader->def.capacity, spawned = (uint32_t)loader->scale.total;
    loader->has_capacity = tg_present(value);
    if (tg_read_uint32(value, 1, THRONG_MAX_AGENTS, capacity))
        *capacity = tg_scale_capacity(&loader->scale, *capacity);
    else if (spawned > 0)
        *capacity = spawned > LEAST_DEFAULT_CAPACITY ? spawned : LEAST_DEFAULT_CAPACITY;
}

static void read_ground_numbers(tg_map *map, throng_ground_def *def) {
    *def = throng_default_ground_def();
    tg_read_positive(tg_get(map, "cell"), &def->cell);
    tg_read_uint32(tg_get(map, "goals"), 1, THRONG_MAX_GOALS, &def->goals);
    tg_read_uint32(tg_get(map, "route_work"), 1, UINT32_MAX, &def->route_work);
    tg_read_number(tg_get(map, "wall_height"), &def->wall_height);
}

throng_status tg_read_world(tg_loader *loader, tg_value world) {
    throng_world_def *def = &loader->def;
    tg_map map = tg_open(world);
    bool has_min = tg_read_vec3(tg_get(&map, "min"), &def->min);
    bool has_max = tg_read_vec3(tg_get(&map, "max"), &def->max);
    read_capacity(loader, tg_get(&map, "capacity"));
    tg_read_uint32(tg_get(&map, "events_per_tick"), 0, UINT32_MAX, &def->events_per_tick);
    read_ground_numbers(&map, &loader->ground);
    for (size_t i = 0; i < TG_COUNT(scenery); i++) tg_get(&map, scenery[i].key);
    TG_TRY(tg_close(&map));
    TG_TRY(tg_survey_map(loader, tg_get(&map, "map"), has_min, has_max));
    def->min = tg_grown(&loader->reader, def->min);
    def->max = tg_grown(&loader->reader, def->max);

    throng_error error = {""};
    TG_TRY(tg_blame(world, throng_world_create(def, &loader->world, &error), error.message, NULL));
    return tg_blame_world(loader, world, throng_set_ground(loader->world, &loader->ground), NULL);
}

// It follows the species, because walkers decide how high a ground without terrain lies.
throng_status tg_read_scenery(tg_loader *loader, tg_value world) {
    tg_map map = tg_open(world);
    for (size_t i = 0; i < TG_COUNT(scenery); i++) {
        tg_value part = tg_get(&map, scenery[i].key);
        if (tg_present(part)) TG_TRY(scenery[i].read(loader, part));
    }
    return THRONG_OK;
}

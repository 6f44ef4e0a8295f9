// The `species` section.
#include "scene/loader.h"

// The core checks the values, so that a scene and the API have the same limits.
typedef struct number_key {
    const char *key;
    size_t offset;
} number_key;

static const number_key body_keys[] = {
    {"radius", offsetof(throng_species_def, radius)},
    {"speed", offsetof(throng_species_def, speed)},
    {"sprint", offsetof(throng_species_def, sprint)},
    {"acceleration", offsetof(throng_species_def, acceleration)},
    {"turn_rate", offsetof(throng_species_def, turn_rate)},
    {"wander", offsetof(throng_species_def, wander)},
    {"level", offsetof(throng_species_def, level)},
    {"stride", offsetof(throng_species_def, stride)},
    {"mass", offsetof(throng_species_def, mass)},
};

static const number_key walker_keys[] = {
    {"speed_spread", offsetof(throng_species_def, speed_spread)},
    {"max_slope", offsetof(throng_species_def, max_slope)},
    {"boldness", offsetof(throng_species_def, boldness)},
    {"climb_speed", offsetof(throng_species_def, climb_speed)},
};

static const number_key flock_keys[] = {
    {"range", offsetof(throng_flock_def, range)},
    {"spacing", offsetof(throng_flock_def, spacing)},
    {"separation", offsetof(throng_flock_def, separation)},
    {"alignment", offsetof(throng_flock_def, alignment)},
    {"cohesion", offsetof(throng_flock_def, cohesion)},
};

static void read_numbers(tg_map *map, const number_key *keys, size_t count, void *def) {
    for (size_t i = 0; i < count; i++)
        tg_read_number(tg_get(map, keys[i].key), (double *)((char *)def + keys[i].offset));
}

void tg_read_species_numbers(tg_map *map, throng_species_def *def) {
    read_numbers(map, body_keys, TG_COUNT(body_keys), def);
    tg_read_uint32(tg_get(map, "demoted_ticks"), 1, THRONG_MAX_DEMOTED_TICKS, &def->demoted_ticks);
    if (def->moves == THRONG_WALK) {
        read_numbers(map, walker_keys, TG_COUNT(walker_keys), def);
        return;
    }
    tg_map flock = tg_open(tg_get(map, "flock"));
    read_numbers(&flock, flock_keys, TG_COUNT(flock_keys), &def->flock);
    tg_close(&flock);
}

static throng_species find_species(const tg_loader *loader, tg_value place, const char *name) {
    const char *names[THRONG_MAX_SPECIES];
    for (uint32_t i = 0; i < loader->species_count; i++) names[i] = loader->species[i].name;
    return (throng_species){tg_require_name(place, "species", name, names, loader->species_count)};
}

throng_species tg_read_species_name(const tg_loader *loader, tg_value name) {
    const char *text;
    return tg_read_text(name, &text) ? find_species(loader, name, text) : (throng_species){0};
}

static throng_status add_species(tg_loader *loader, tg_value entry, tg_value *fears) {
    tg_map map = tg_open(entry);
    int moves = THRONG_SWIM;
    tg_read_choice(tg_get(&map, "moves"), "swim|fly|walk", &moves);
    throng_species_def def = throng_default_species_def((throng_movement)moves);
    def.name = entry.name;
    tg_read_species_numbers(&map, &def);
    *fears = tg_get(&map, "fears");
    tg_get(&map, "variables"); // these are read once all that they can name is known
    tg_get(&map, "states");
    tg_get(&map, "rules");
    tg_get(&map, "code");
    tg_get(&map, "schedules");
    loader->models[loader->species_count] = tg_get(&map, "model");
    TG_TRY(tg_close(&map));
    if (!loader->is_recalling)
        TG_TRY(tg_blame_world(loader, entry, throng_add_species(loader->world, &def, NULL), NULL));
    loader->species[loader->species_count++] = def;
    return THRONG_OK;
}

static throng_status add_fears(tg_loader *loader, throng_species species, tg_value fears) {
    for (uint32_t i = 0; i < tg_entry_count(fears); i++) {
        tg_value fear = tg_entry(fears, i), place = fear;
        place.name = fears.name;
        throng_species feared = find_species(loader, place, fear.name);
        double range;
        if (!tg_read_positive(fear, &range)) return tg_refuse(fear, "give the range of this fear");
        throng_status status = throng_add_fear(loader->world, species, feared, range);
        TG_TRY(tg_blame_world(loader, fear, status, NULL));
    }
    return loader->reader.status;
}

throng_status tg_read_species(tg_loader *loader, tg_value species) {
    uint32_t count = tg_entry_count(species);
    if (count > THRONG_MAX_SPECIES)
        return tg_refuse(tg_entry(species, THRONG_MAX_SPECIES), "past the limit of %d species",
                         THRONG_MAX_SPECIES);
    if (loader->is_recalling && count != throng_species_count(loader->world))
        return tg_refuse(species, "are not those of the world");
    tg_value fears[THRONG_MAX_SPECIES]; // read last, because they may name a later species
    for (uint32_t i = 0; i < count; i++)
        TG_TRY(add_species(loader, tg_entry(species, i), &fears[i]));
    for (uint32_t i = 0; i < count && !loader->is_recalling; i++)
        TG_TRY(add_fears(loader, (throng_species){i + 1}, fears[i]));
    return loader->reader.status;
}

// A world's species, as the game describes them.
#ifndef THRONG_SIM_SPECIES_H
#define THRONG_SIM_SPECIES_H

#include "throng/world.h"

typedef struct tg_roster {
    uint32_t count;
    throng_species_def described[THRONG_MAX_SPECIES]; // with defaults worked out
    throng_species_def defs[THRONG_MAX_SPECIES];      // likewise, as last tuned
    char names[THRONG_MAX_SPECIES][THRONG_MAX_NAME + 1];
    double fears[THRONG_MAX_SPECIES][THRONG_MAX_SPECIES]; // [who][whom]: a range, or 0
    uint32_t sizes[THRONG_MAX_SPECIES];                   // of walkers, among the ground's
    bool has_states[THRONG_MAX_SPECIES];
} tg_roster;

uint32_t tg_count_walkers(const tg_roster *roster);
// 0 for a species with states, which flocks only as they say.
double tg_flock_range(const tg_roster *roster, uint32_t species);
// Metres above its position that its body reaches.
double tg_body_height(const throng_species_def *def);
// How far from others it takes account of them, whatever their kind.
double tg_personal_space(const throng_species_def *def);

throng_status tg_check_species(throng_world *world, const char *field, throng_species species);
// Ranges are measured in floats, so they cannot be too small a part of the world.
throng_status tg_check_sight(throng_world *world, const char *field, double range);
// Checks all but the name, and works out the defaults.
throng_status tg_read_species_def(throng_world *world, const throng_species_def *given,
                                  throng_species_def *def);

#endif

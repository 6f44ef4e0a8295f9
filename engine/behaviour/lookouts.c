#include "behaviour/lookouts.h"

#include "sim/grids.h"
#include "sim/world.h"

#include <math.h>

enum { MOST_A_SPECIES = 3, LEAST_CELLS = 1 << 14 };
#define LEAST_SPREAD 3 // between the ranges of two lookouts on one species

_Static_assert((int)TG_MAX_LOOKOUTS >= THRONG_MAX_SPECIES, "each species can have one");

// Gives their sides, largest first, and returns how many there are, or more than the most.
static uint32_t band_ranges(const tg_behaviours *behaviours, uint32_t species, double spread,
                            double sides[MOST_A_SPECIES]) {
    double limit = INFINITY;
    for (uint32_t count = 0;; count++) {
        double side = 0;
        for (size_t i = 0; i < behaviours->term_count; i++) {
            const throng_term *term = behaviours->terms + i;
            if (term->target == THRONG_TARGET_AGENTS && term->species.id == species + 1 &&
                term->range < limit)
                side = fmax(side, term->range);
        }
        if (side == 0 || count == MOST_A_SPECIES) return count + (side != 0);
        sides[count] = side;
        limit = side / spread;
    }
}

static bool share_lookouts(const throng_world *world, double spread, tg_rules *rules,
                           double all_sides[TG_MAX_LOOKOUTS]) {
    uint32_t total = 0;
    for (uint32_t i = 0; i < world->roster.count; i++) {
        double sides[MOST_A_SPECIES];
        uint32_t count = band_ranges(&world->behaviours, i, spread, sides);
        if (count > MOST_A_SPECIES || count > TG_MAX_LOOKOUTS - total) return false;
        rules->species[i].first_lookout = total;
        rules->species[i].lookout_count = count;
        for (uint32_t j = 0; j < count; j++) all_sides[total++] = sides[j];
    }
    return true;
}

void tg_plan_lookouts(const throng_world *world, tg_rules *rules) {
    double sides[TG_MAX_LOOKOUTS] = {0}, spread = LEAST_SPREAD;
    while (!share_lookouts(world, spread, rules, sides)) spread *= 2;
    uint32_t total = 0;
    for (uint32_t i = 0; i < world->roster.count; i++) total += rules->species[i].lookout_count;

    // Together they take at most about four cells for each agent.
    uint32_t allowed = (uint32_t)fmax(world->def.capacity / fmax(total / 4.0, 1), LEAST_CELLS);
    rules->all_cell_count = rules->cell_count;
    for (uint32_t i = 0; i < world->roster.count; i++) {
        const tg_species *species = rules->species + i;
        for (uint32_t j = 0; j < species->lookout_count; j++) {
            uint32_t index = species->first_lookout + j;
            rules->all_cell_count += tg_lay_out_grid(
                &world->space, sides[index], world->roster.defs[i].moves == THRONG_WALK,
                rules->all_cell_count, allowed, rules->lookouts + index);
        }
    }
}

uint32_t tg_lookout_for(const throng_world *world, const throng_term *term) {
    const tg_species *species = world->rules.species + term->species.id - 1;
    uint32_t index = species->first_lookout + species->lookout_count - 1;
    for (; index > species->first_lookout; index--) {
        const tg_grid *grid = world->rules.lookouts + index;
        if (term->range * tg_sense_units_per_metre(&world->space, grid) <= 1 << grid->cell_bits)
            break;
    }
    return index;
}

uint32_t tg_most_entries(const tg_rules *rules) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < rules->species_count; i++)
        if (rules->species[i].lookout_count > most) most = rules->species[i].lookout_count;
    return 1 + most;
}

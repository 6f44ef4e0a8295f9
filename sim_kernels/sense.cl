// Finds those around a flocking agent, and meets each.

// All find the same agents, and the tuner takes the fastest. Among few, a sift costs more than it
// saves. Reading a sighting ahead hides the wait for it, but takes more registers.
typedef enum { SWEPT_OR_SIFTED, SIFTED_READING_AHEAD, UNSIFTED } Method;

INLINE void meet_all(const World *w, Method method, const Observer *self, uint sorted,
                     Search *search, Senses *senses) {
    uint2 runs[MOST_ROWS];
    uint rows = method == UNSIFTED ? TG_NONE : list_rows(w, search, runs);
    if (rows == TG_NONE) {
        FOR_EACH_IN_REACH(w, search, entry,
                          if (entry != sorted)
                              meet(w, self, load_quad(w->sightings + entry), senses));
        rows = 0;
    }
#if RUNS_LANES_IN_TURN
    if (method == SWEPT_OR_SIFTED) {
        sweep_runs(w, self, sorted, runs, rows, senses);
        return;
    }
#endif
    sift_runs(w, self, seeker_of(search, sorted), runs, rows, method == SIFTED_READING_AHEAD,
              senses);
}

// One who is not `awake` senses nothing. Assigning the result under a condition would put it in
// memory on NVIDIA, and slow every flock by a tenth.
INLINE Senses sense(const World *w, Method method, uint sorted, const tg_vertex *body, bool awake) {
    global const tg_species *species = species_of(w, body);
    Observer self = {.species = MANY_SPECIES ? body->species : 0};
    self.range_squared = species->range_squared;
    self.space_squared = w->pairs[self.species * (w->rules->species_count + 1)].space_squared;
    Senses senses = {0};
    for (uint index = 0; index < (MANY_SPECIES ? w->rules->grid_count : 1); index++) {
        int reach = species->reach[index];
        if (reach == 0 || !awake) continue;
        Search search = begin_search(w->rules->grids + index, INT3(body->position), reach);
        self.position = convert_float3(search.at);
        self.reach_squared = (float)(reach * reach);
        meet_all(w, method, &self, sorted, &search, &senses);
        senses.crowded |= search.sampled;
    }
    return senses;
}

// Unpicks the three overlapping sums, which cost one addition each in the inner loop.
INLINE int3 sum_of_headings(const Senses *senses, uint species) {
    uint3 looks = senses->looks;
    uint3 bytes = looks - ((uint3)(looks.yz, senses->mates * (TG_LOOK + species)) << 8);
    return as_int3(bytes - senses->mates * 128);
}

// Runs after binning, and records what each agent would sense in the next tick.
kernel void survey_senses(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint sorted = get_global_id(0);
    if (sorted >= first_sorted_walker(w)) return;
    tg_vertex body = load_sorted_body(w, sorted);
    Senses senses = sense(w, SWEPT_OR_SIFTED, sorted, &body, true);
    surveys[sorted] = (tg_survey){body.id,
                                  senses.mates,
                                  senses.crowded,
                                  senses.fright.alarm != 0,
                                  to_stored(convert_int3(senses.offsets)),
                                  to_stored(sum_of_headings(&senses, body.species))};
}

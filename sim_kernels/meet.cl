// What a flocking agent makes of one that it meets. Everything gathered is a sum or maximum of
// whole numbers, so the order of meeting cannot matter.

typedef struct {
    uint mates;     // of its own kind, in range
    float3 offsets; // to its mates. Exact: cells are too small for the sum to reach 2^24
    uint3 looks;    // its mates' looks, shifted right by 0, 8 and 16 bits
    int3 push;      // away from those inside its space
    int3 overlap;   // out of those that it touches, in its own radii
    Fright fright;
    bool stacked; // another is at the very same point
    bool crowded;
} Senses;

typedef struct {
    uint species;
    float3 position; // sense units of the grid being searched
    float range_squared, space_squared, reach_squared;
} Observer;

INLINE void keep_apart(Senses *senses, global const tg_pair *pair, float3 offset, float squared) {
    senses->stacked |= squared == 0.0f;
    float per_distance = inverse_root(squared), distance = squared * per_distance;
    float3 away = offset * (per_distance * pair->yield * -WHOLE);
    senses->push += convert_int3(away * (1.0f - distance * pair->per_space));
    if (distance < pair->contact)
        senses->overlap +=
            convert_int3(away * min((pair->contact - distance) * pair->per_radius, 4.0f));
}

INLINE uint species_in(uint look) {
    return MANY_SPECIES ? (look >> 24) - TG_LOOK : 0;
}

// To one within reach, who is of another kind or inside its space.
INLINE void react_to(const World *w, const Observer *self, uint species, float3 offset,
                     float squared, Senses *senses) {
    global const tg_pair *pair = w->pairs + self->species * w->rules->species_count + species;
    if (squared < pair->space_squared) keep_apart(senses, pair, offset, squared);
    if (MANY_SPECIES && squared < pair->fear_squared)
        take_fright(&senses->fright, pair, offset, squared);
}

INLINE void meet(const World *w, const Observer *self, uint4 sighting, Senses *senses) {
    float3 offset = as_float3(sighting.xyz) - self->position;
    // Within reach every term is a whole number below 2^24, so fused or not, mad is exact.
    float squared = mad(offset.x, offset.x, mad(offset.y, offset.y, offset.z * offset.z));
    if (MANY_SPECIES && squared >= self->reach_squared) return;
    uint look = sighting.w, species = species_in(look);
    bool is_kin = species == self->species;
    if (is_kin & (squared < self->range_squared)) {
        senses->mates++;
        senses->offsets += offset;
        senses->looks += (uint3)(look, look >> 8, look >> 16);
    }
    if (is_kin && squared >= self->space_squared) return;
    react_to(w, self, species, offset, squared, senses);
}

// A flock's search on a processor, whose vector unit meets eight agents at once in less time than
// it would take to sift them. The few that it must react to wait in a list, as in sift.cl.
#if RUNS_LANES_IN_TURN

enum { MOST_TURNS = 32 };

// Each lane's share of the sums in Senses.
typedef struct {
    int8 mates;
    float8 x, y, z;
    uint8 looks[3];
} Sweep;

// Where a lane's agent is among the eight. This order takes the fewest shuffles.
#define PLACE_OF(lane) ((lane) % 4 * 2 + (lane) / 4)
#define SUM_OF(v) ((v).s0 + (v).s4 + (v).s1 + (v).s5 + (v).s2 + (v).s6 + (v).s3 + (v).s7)

// Without volatile, the compiler loads each word by itself.
typedef volatile uint8 __attribute__((aligned(16))) TwoSightings;

// Meets those of the eight from `first` on that are `present`. Sets the byte of each to react to.
INLINE ulong meet_eight(const World *w, const Observer *self, uint first, int8 present,
                        Sweep *sweep) {
    global const TwoSightings *pairs = (global const TwoSightings *)(w->sightings + first);
    uint16 a = (uint16)(pairs[0], pairs[1]), b = (uint16)(pairs[2], pairs[3]);
    uint16 xy = (uint16)(a.s08194c5d, b.s08194c5d), zw = (uint16)(a.s2a3b6e7f, b.s2a3b6e7f);
    float8 x = as_float8(xy.s018945cd) - self->position.x;
    float8 y = as_float8(xy.s23ab67ef) - self->position.y;
    float8 z = as_float8(zw.s018945cd) - self->position.z;
    uint8 looks = zw.s23ab67ef;
    float8 squared = x * x + y * y + z * z;
    int8 is_kin = MANY_SPECIES ? looks >> 24 == TG_LOOK + self->species : (int8)(-1);
    if (MANY_SPECIES) present &= squared < self->reach_squared;

    int8 is_mate = present & is_kin & (squared < self->range_squared);
    sweep->mates -= is_mate;
    sweep->x += as_float8(as_int8(x) & is_mate);
    sweep->y += as_float8(as_int8(y) & is_mate);
    sweep->z += as_float8(as_int8(z) & is_mate);
    looks &= as_uint8(is_mate);
    sweep->looks[0] += looks;
    sweep->looks[1] += looks >> 8;
    sweep->looks[2] += looks >> 16;
    return as_ulong(convert_char8(present & (~is_kin | (squared < self->space_squared))));
}

INLINE void add_sweep(const Sweep *sweep, Senses *senses) {
    senses->mates += SUM_OF(sweep->mates);
    senses->offsets += (float3)(SUM_OF(sweep->x), SUM_OF(sweep->y), SUM_OF(sweep->z));
    senses->looks +=
        (uint3)(SUM_OF(sweep->looks[0]), SUM_OF(sweep->looks[1]), SUM_OF(sweep->looks[2]));
}

INLINE void react_to_lanes(const World *w, const Observer *self, uint first, ulong bytes,
                           Senses *senses) {
    for (ulong left = bytes & 0x0101010101010101ul; left; left &= left - 1) {
        uint lane = (uint)LOWEST_BIT(left) / 8;
        uint4 sighting = load_quad(w->sightings + first + PLACE_OF(lane));
        float3 offset = as_float3(sighting.xyz) - self->position;
        react_to(w, self, species_in(sighting.w), offset, dot3(offset, offset), senses);
    }
}

// Reads up to seven sightings past each run. Rows change with no branch, which could not be
// foreseen, and every turn is listed, so that no store's address waits for a distance.
INLINE void sweep_runs(const World *w, const Observer *self, uint own_place, const uint2 *runs,
                       uint rows, Senses *senses) {
    for (uint row = 0, swept = 0; row < rows;) {
        Sweep sweep = {0};
        uint firsts[MOST_TURNS], marked = 0;
        ulong lanes[MOST_TURNS];
        for (uint turn = 0; turn < MOST_TURNS && row < rows; turn++) {
            uint first = firsts[turn] = runs[row].x + swept, end = runs[row].y;
            int8 places = (int)first + PLACE_OF((int8)(0, 1, 2, 3, 4, 5, 6, 7));
            int8 present = (places < (int)end) & (places != (int)own_place);
            lanes[turn] = meet_eight(w, self, first, present, &sweep);
            marked |= (uint)(lanes[turn] != 0) << turn;
            bool ends_row = first + 8 >= end;
            swept = (swept + 8) * !ends_row;
            row += ends_row;
        }
        add_sweep(&sweep, senses);
        for (; marked; marked &= marked - 1)
            react_to_lanes(w, self, firsts[LOWEST_BIT(marked)], lanes[LOWEST_BIT(marked)], senses);
    }
}

#endif

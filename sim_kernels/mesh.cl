// A search in two stages, for those who do much with each agent that they find. The first tests
// distances alone and notes the near in a few masks, and the second goes through those. Lanes so
// keep in step, where otherwise each would idle through the others' finds.

#define FROM_SAMPLE 0x80000000u // in a mask's start: its bits stand for the seats of a sample
enum { CATCH_BITS = 32 };

typedef struct {
    float3 centre; // sense units
    float reach_squared;
    bool is_flat;
    uint kinds; // a bit for each that it wants of the species or states in looks, or all ones
} Mesh;

typedef struct {
    uint2 run; // what is left of it
    uint4 starts, masks;
} Catch;

INLINE bool is_caught(const World *w, const Mesh *mesh, uint sorted) {
    uint4 sighting = load_quad(w->sightings + sorted);
    float3 offset = as_float3(sighting.xyz) - mesh->centre;
    float squared = mesh->is_flat ? dot2(offset.xz, offset.xz) : dot3(offset, offset);
    return (squared < mesh->reach_squared) & mesh->kinds >> (sighting.w >> 24) % CATCH_BITS;
}

INLINE uint catch_in_sample(const World *w, const Mesh *mesh, uint start) {
    uint mask = 0;
    for (uint seat = 0; seat < TG_SAMPLE_SIZE; seat++) {
        uint holder = sample_of_cell(w, start)[seat];
        if (holder != TG_NONE) mask |= (uint)is_caught(w, mesh, start + w->ranks[holder]) << seat;
    }
    return mask;
}

INLINE uint catch_in_run(const World *w, const Mesh *mesh, uint start, uint count) {
    uint mask = 0;
#pragma unroll 4
    for (uint i = 0; i < count; i++) mask |= (uint)is_caught(w, mesh, start + i) << i;
    return mask;
}

// Fills the masks, which must be empty. Returns whether it found anyone.
INLINE bool fill_catch(const World *w, Search *search, const Mesh *mesh, Catch *s) {
    while (!s->masks.w && (s->run.x < s->run.y || next_run(w, search, &s->run))) {
        uint start = s->run.x, count = s->run.y - start, mask;
        if (count > TG_CROWDED_CELL) {
            search->sampled = true;
            mask = catch_in_sample(w, mesh, start);
            start |= FROM_SAMPLE;
        } else {
            count = min(count, (uint)CATCH_BITS);
            mask = catch_in_run(w, mesh, start, count);
        }
        s->run.x += count;
        s->starts = mask ? (uint4)(start, s->starts.xyz) : s->starts;
        s->masks = mask ? (uint4)(mask, s->masks.xyz) : s->masks;
    }
    return s->masks.x;
}

INLINE uint take_caught(const World *w, Catch *s) {
    uint bit = CATCH_BITS - 1 - clz(s->masks.x), start = s->starts.x & ~FROM_SAMPLE;
    uint sorted =
        start + (s->starts.x & FROM_SAMPLE ? w->ranks[sample_of_cell(w, start)[bit]] : bit);
    s->masks.x ^= 1u << bit;
    s->starts = s->masks.x ? s->starts : s->starts.yzwx;
    s->masks = s->masks.x ? s->masks : s->masks.yzwx;
    return sorted;
}

// Runs `statement` with `sorted` set to each agent that the mesh catches.
#define FOR_EACH_CAUGHT(w, search, mesh, sorted, statement)                                        \
    for (Catch caught = {0}; fill_catch(w, search, mesh, &caught);)                                \
        while (caught.masks.x) {                                                                   \
            uint sorted = take_caught(w, &caught);                                                 \
            statement;                                                                             \
        }

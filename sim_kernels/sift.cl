// A flock's search on a GPU.
//
// Under a third of the agents that a search finds are within reach. So their blurs are sifted
// first, several at a time and with no branch. Those that pass are then gone through as one list,
// which keeps a GPU's lanes in step better than row after row does. The sift lets through a few
// that are too far off, and which ones may differ by device, but it never drops one in reach.

enum { BATCH_SIZE = 32, MOST_BATCHES = 16 };

typedef struct {
    uint blur, sorted; // its own
    int limit;         // on the squared distance between blurs
} Seeker;

INLINE Seeker seeker_of(const Search *s, uint sorted) {
    // Rounding can add a step to x and y, and with a borrow two to z: under 2.5 in all.
    int quarter_steps = ((s->reach * 4 - 1) >> blur_shift(s->grid)) + 1 + 10;
    return (Seeker){blur_of(s->grid, s->at) - BLUR_GUARD, sorted,
                    quarter_steps * quarter_steps / 16 + 2};
}

// Shifts one more bit into `passed`.
INLINE uint sift_one(Seeker seeker, uint passed, uint blur) {
    uint gap = blur - seeker.blur;
#if HAS_PTX_DOT
    __asm__("{ .reg .s32 t; dp4a.s32.s32 t, %1, %1, %2; shf.l.wrap.b32 %0, t, %0, 1; }"
            : "+r"(passed)
            : "r"(gap), "r"(-seeker.limit));
    return passed;
#else
    int x = (char)gap, y = (char)(gap >> 16), z = (int)gap >> 24;
    return passed << 1 | (uint)(x * x + y * y + z * z - seeker.limit) >> 31;
#endif
}

INLINE uint sift_four(Seeker seeker, uint passed, uint4 blurs) {
    passed = sift_one(seeker, sift_one(seeker, passed, blurs.x), blurs.y);
    return sift_one(seeker, sift_one(seeker, passed, blurs.z), blurs.w);
}

// A batch is up to 32 agents side by side. Bit b of its y is set if the agent x - b has passed.
// This reads whole quads, so a little before and after the run.
INLINE uint2 sift_batch(const World *w, Seeker seeker, uint2 run) {
    uint at = run.x & ~3u, end = min(run.y, at + BATCH_SIZE), passed = 0;
    global const uint4 *quads = (global const uint4 *)w->blurs + run.x / 4;
#pragma unroll
    for (int i = 0; i < BATCH_SIZE / 4; i += 2) {
        if (i >= 4 && at >= end) continue; // the first four loads go out together
        passed = sift_four(seeker, sift_four(seeker, passed, quads[i]), quads[i + 1]);
        at += 8;
    }
    return (uint2)(end - 1, passed >> (at - end) & UINT_MAX >> (BATCH_SIZE + run.x - end));
}

// Takes a batch off the front of a run, which must not be empty.
INLINE uint2 take_batch(const World *w, Seeker seeker, uint2 *run) {
    uint2 batch = sift_batch(w, seeker, *run);
    run->x = batch.x + 1;
    uint own_bit = batch.x - seeker.sorted;
    if (own_bit < BATCH_SIZE) batch.y &= ~(1u << own_bit);
    return batch;
}

// Gives the next sighting of a batch. When that is used up, the last of the `count` that are
// waiting takes its place.
INLINE uint4 take_sighting(const World *w, uint2 *batch, const uint2 *waiting, uint *count) {
    uint4 sighting = load_quad(w->sightings + (batch->x - LOWEST_BIT(batch->y)));
    batch->y &= batch->y - 1;
    if (!batch->y) *batch = waiting[--*count];
    return sighting;
}

// The first batch to wait is an empty one, which ends the list.
INLINE void sift_runs(const World *w, const Observer *self, Seeker seeker, const uint2 *runs,
                      uint rows, bool reads_ahead, Senses *senses) {
    uint2 waiting[MOST_BATCHES + 1], rest = 0;
    while (rows || rest.x != rest.y) {
        uint2 batch = 0;
        uint count = 0;
        do {
            if (rest.x == rest.y) rest = runs[--rows];
            uint2 taken = take_batch(w, seeker, &rest);
            waiting[count] = batch;
            count += taken.y != 0;
            if (taken.y) batch = taken;
        } while (count < MOST_BATCHES && (rows || rest.x != rest.y));
        if (reads_ahead && batch.y) {
            uint4 sighting = take_sighting(w, &batch, waiting, &count);
            while (batch.y) {
                uint4 ahead = take_sighting(w, &batch, waiting, &count);
                meet(w, self, sighting, senses);
                sighting = ahead;
            }
            meet(w, self, sighting, senses);
        }
        while (batch.y) meet(w, self, take_sighting(w, &batch, waiting, &count), senses);
    }
}

#include "town/dissection.h"

#include "base/sort.h"

enum { ON_CUT, IN_FIRST_HALF, IN_SECOND_HALF };

typedef struct dissection {
    const tg_room *rooms;
    tg_junction *junctions;
    uint8_t *halves; // by room
} dissection;

typedef struct region {
    uint64_t *keys; // a coordinate, and then a room
    uint32_t room_count;
    uint32_t first, end; // its junctions
    uint32_t up, depth;
} region;

static uint32_t middle_of(const tg_room *room, int axis) {
    int64_t twice = axis == 0   ? (int64_t)room->x0 + room->x1
                    : axis == 1 ? (int64_t)room->z0 + room->z1
                                : 2 * (int64_t)room->floor;
    return (uint32_t)(twice / 2 - INT32_MIN);
}

// Near the middle, and if it can be, not among rooms that are in line. Returns the first's count.
static uint32_t halve(const dissection *d, const region *r, int axis) {
    for (uint64_t *key = r->keys; key < r->keys + r->room_count; key++)
        *key = (uint64_t)middle_of(d->rooms + (uint32_t)*key, axis) << 32 | (uint32_t)*key;
    tg_sort_keys(r->keys, r->room_count);
    uint32_t middle = r->room_count / 2, cut = middle;
    for (uint32_t i = 0; i < r->room_count / 2; i++) {
        uint32_t tried = i % 2 ? middle + (i + 1) / 2 : middle - i / 2;
        if (r->keys[tried - 1] >> 32 == r->keys[tried] >> 32) continue;
        cut = tried;
        break;
    }
    for (uint32_t i = 0; i < r->room_count; i++)
        d->halves[(uint32_t)r->keys[i]] = i < cut ? IN_FIRST_HALF : IN_SECOND_HALF;
    return cut;
}

static int part_of(const dissection *d, const tg_junction *junction) {
    uint8_t half = d->halves[junction->rooms[0]];
    return half == d->halves[junction->rooms[1]] ? half : ON_CUT;
}

static int best_axis(const dissection *d, const region *r) {
    uint32_t fewest = UINT32_MAX;
    int best = 0;
    for (int axis = 0; axis < 3; axis++) {
        halve(d, r, axis);
        uint32_t on_cut = 0;
        for (uint32_t i = r->first; i < r->end; i++)
            on_cut += part_of(d, d->junctions + i) == ON_CUT;
        if (on_cut >= fewest) continue;
        fewest = on_cut;
        best = axis;
    }
    return best;
}

// Brings one part's junctions to the front, and returns where they end.
static uint32_t gather(const dissection *d, uint32_t first, uint32_t end, int part) {
    for (uint32_t i = first; i < end; i++) {
        tg_junction junction = d->junctions[i];
        if (part_of(d, &junction) != part) continue;
        d->junctions[i] = d->junctions[first];
        d->junctions[first++] = junction;
    }
    return first;
}

// NOLINTNEXTLINE(misc-no-recursion): each half has at most about three quarters of the rooms
static void dissect(const dissection *d, region r) {
    if (r.first == r.end) return;
    uint32_t cut_end = r.end, half_end = r.end, half_rooms = 0;
    if (r.room_count > 1) {
        half_rooms = halve(d, &r, best_axis(d, &r));
        cut_end = gather(d, r.first, r.end, ON_CUT);
        half_end = gather(d, cut_end, r.end, IN_FIRST_HALF);
    }
    for (tg_junction *on = d->junctions + r.first; on < d->junctions + cut_end; on++) {
        on->end = r.end;
        on->up = r.up;
        on->label_length = ++r.depth;
    }
    if (cut_end > r.first) r.up = cut_end - 1;
    dissect(d, (region){r.keys, half_rooms, cut_end, half_end, r.up, r.depth});
    dissect(d, (region){r.keys + half_rooms, r.room_count - half_rooms, half_end, r.end, r.up,
                        r.depth});
}

throng_status tg_dissect(tg_host *host, const tg_room *rooms, uint32_t room_count,
                         tg_junction *junctions, uint32_t count) {
    uint64_t *keys = tg_alloc(host, 2 * (size_t)count * sizeof *keys + room_count, 1);
    if (!keys) return THRONG_OUT_OF_MEMORY;
    dissection d = {rooms, junctions, (uint8_t *)(keys + 2 * (size_t)count)};
    region all = {keys, .end = count, .up = TG_NONE};
    for (const tg_junction *junction = junctions; junction < junctions + count; junction++)
        for (int side = 0; side < 2; side++) {
            uint32_t room = junction->rooms[side];
            if (!d.halves[room]) keys[all.room_count++] = room;
            d.halves[room] = IN_FIRST_HALF;
        }
    dissect(&d, all);
    tg_free(host, keys);
    return THRONG_OK;
}

#include "render/town/streets.h"

// Fog is worked out at the corners of a panel, so none may be long.
static const float longest_panel = 128, most_panels = 32;

static tg_block floor_of(const tg_workshop *shop, uint32_t room) {
    return tg_face_of(shop->survey.rooms[room].block, TG_DOWN).block;
}

// They overlap by a hair, so that the ground does not sparkle between them.
static tg_block share_of(tg_block block, int axis, int index, int count) {
    float length = tg_extent(block, axis) / (float)count;
    float from = block.least.raw[axis] + length * (float)index;
    return tg_widened(tg_with_span(block, axis, from, from + length), axis, 0.002F);
}

void tg_add_paving(tg_workshop *shop, uint32_t room) {
    tg_block floor = floor_of(shop, room);
    int across = (int)fminf(ceilf(tg_extent(floor, 0) / longest_panel), most_panels);
    int down = (int)fminf(ceilf(tg_extent(floor, 2) / longest_panel), most_panels);
    for (int i = 0; i < across * down; i++) {
        tg_block panel = share_of(share_of(floor, 0, i % across, across), 2, i / across, down);
        tg_add_floor(shop, room, (tg_patch){panel, TG_UP});
    }
}

static void add_around(tg_workshop *shop, vec3s foot, float half, float bottom, float top,
                       tg_finish finish) {
    tg_block block = {tg_vec(foot.x - half, foot.y + bottom, foot.z - half),
                      tg_vec(foot.x + half, foot.y + top, foot.z + half)};
    tg_add_box(shop->pieces, block, finish.material == TG_POOL ? TG_UP : TG_NO_FACE, finish);
}

static void add_lamp(tg_workshop *shop, vec3s foot) {
    const tg_finish iron = {TG_PAINTED, 0x30383a, TG_NO_ROOM};
    const float top = TG_LAMP_HEIGHT;
    add_around(shop, foot, 0.08F, 0, 0.9F, iron);
    add_around(shop, foot, 0.04F, 0.9F, top - 0.45F, iron);
    add_around(shop, foot, 0.14F, top - 0.45F, top - 0.06F,
               (tg_finish){TG_GLOWING, 0xe8e8e0, TG_NO_ROOM});
    add_around(shop, foot, 0.17F, top - 0.06F, top, iron);
}

static void add_pool(tg_workshop *shop, vec3s foot) {
    add_around(shop, foot, TG_LAMP_REACH, 0, 0, (tg_finish){TG_POOL, 0, TG_NO_ROOM});
}

// They stand along the two longer sides by turns. A crossing is too short to have any.
static void at_each_lamp(tg_workshop *shop, uint32_t room, void (*add)(tg_workshop *, vec3s)) {
    if (shop->look->lamp_spacing == 0) return;
    tg_block floor = floor_of(shop, room);
    int run = tg_extent(floor, 0) > tg_extent(floor, 2) ? 0 : 2, across = 2 - run;
    int count = (int)(2 * tg_extent(floor, run) / shop->look->lamp_spacing + 0.1F);
    for (int i = 0; i < count; i++) {
        vec3s foot = floor.least;
        foot.raw[run] += tg_extent(floor, run) * ((float)i + 0.5F) / (float)count;
        foot.raw[across] += i & 1 ? tg_extent(floor, across) - 0.25F : 0.25F;
        add(shop, foot);
    }
}

void tg_add_lamps(tg_workshop *shop, uint32_t room) {
    at_each_lamp(shop, room, add_lamp);
}

void tg_add_pools(tg_workshop *shop, uint32_t room) {
    at_each_lamp(shop, room, add_pool);
}

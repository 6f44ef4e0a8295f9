#include "render/town/furniture.h"

static const float seat_height = 0.45F, bed_height = 0.5F, table_height = 0.74F;
static const uint32_t dark_wood = 0x6c4c34, pale_wood = 0xd0b488, steel = 0x44484c,
                      linen = 0xf0eee8;

// A place, or one of its spots. Lengths are from the middle of its users' bodies.
typedef struct site {
    tg_pieces *pieces;
    const throng_place_look *look;
    tg_patch front; // a point that faces the way they do
    float half, ahead, behind;
    int32_t room;
} site;

typedef struct span {
    float from, to;
} span;

static tg_finish painted(const site *at, uint32_t color) {
    return (tg_finish){TG_PAINTED, color, at->room};
}

// The look's colour, or else the usual finish.
static tg_finish chosen(const site *at, tg_material material, uint32_t usual) {
    if (at->look->color.r >= 0) return painted(at, tg_hex(at->look->color));
    return (tg_finish){material, usual, at->room};
}

static void add(const site *at, span across, span forward, span up, tg_finish finish) {
    if (across.to <= across.from || forward.to <= forward.from) return;
    int run = tg_run_of(at->front.face);
    vec3s foot = at->front.block.least;
    tg_block block = tg_before(at->front, forward.from, forward.to);
    block = tg_with_span(block, run, foot.raw[run] + across.from, foot.raw[run] + across.to);
    block = tg_with_span(block, 1, foot.y + up.from, foot.y + up.to);
    tg_add_box(at->pieces, block, up.from == 0 ? TG_DOWN : TG_NO_FACE, finish);
}

static span within(float half) {
    return (span){-half, half};
}

// One at each end.
static void add_pair(const site *at, float half, float thickness, span forward, span up,
                     tg_finish finish) {
    add(at, (span){-half, thickness - half}, forward, up, finish);
    add(at, (span){half - thickness, half}, forward, up, finish);
}

static void add_bed(const site *at) {
    float head = -at->behind, foot = at->ahead;
    add(at, within(at->half), (span){head, foot}, (span){0, 0.28F}, painted(at, dark_wood));
    add(at, within(at->half), (span){head - 0.04F, head}, (span){0, 0.9F}, painted(at, dark_wood));
    add(at, within(at->half - 0.04F), (span){head, head + 0.6F}, (span){0.28F, bed_height - 0.03F},
        painted(at, linen));
    add(at, within(at->half - 0.02F), (span){head + 0.6F, foot - 0.02F}, (span){0.28F, bed_height},
        chosen(at, TG_CLOTH, 0xffffff));
}

static void add_pillow(const site *at) {
    add(at, within(0.65F * at->half), (span){0.06F - at->behind, 0.42F - at->behind},
        (span){bed_height - 0.03F, bed_height + 0.04F}, painted(at, 0xffffff));
}

static void add_chair(const site *at, tg_finish finish) {
    float half = fminf(at->half, 0.22F), back = -0.24F;
    add(at, within(half), (span){back, 0.2F}, (span){seat_height - 0.05F, seat_height}, finish);
    add(at, within(half), (span){back - 0.04F, back}, (span){seat_height - 0.05F, 0.88F}, finish);
    add(at, within(0.035F), within(0.035F), (span){0.03F, seat_height - 0.05F}, painted(at, steel));
    add(at, within(0.16F), within(0.16F), (span){0, 0.03F}, painted(at, steel));
}

// Where a top begins, clear of its user's body.
static float near_edge(const site *at) {
    return fminf(0.27F, at->ahead / 2);
}

static void add_table(const site *at, uint32_t usual) {
    float under = table_height - 0.04F, half = at->half - 0.02F;
    add(at, within(half), (span){near_edge(at), at->ahead}, (span){under, table_height},
        chosen(at, TG_PAINTED, usual));
    add_pair(at, half - 0.03F, 0.05F, (span){near_edge(at) + 0.04F, near_edge(at) + 0.09F},
             (span){0, under}, painted(at, steel));
    add_pair(at, half - 0.03F, 0.05F, (span){at->ahead - 0.09F, at->ahead - 0.04F},
             (span){0, under}, painted(at, steel));
}

static void add_screen(const site *at) {
    float half = fminf(0.27F, 0.7F * at->half), back = at->ahead - 0.12F;
    add(at, within(half), (span){back - 0.03F, back}, (span){table_height + 0.08F, 1.14F},
        painted(at, 0x20242c));
    add(at, within(0.04F), (span){back, back + 0.04F}, (span){table_height, 1}, painted(at, steel));
    add(at, within(0.8F * half), (span){near_edge(at) + 0.06F, near_edge(at) + 0.2F},
        (span){table_height, table_height + 0.02F}, painted(at, steel));
}

static void add_counter(const site *at) {
    float edge = near_edge(at);
    add(at, within(at->half - 0.03F), (span){edge + 0.04F, at->ahead}, (span){0, 0.92F},
        chosen(at, TG_CLOTH, 0xffffff));
    add(at, within(at->half), (span){edge, at->ahead}, (span){0.92F, 0.97F}, painted(at, linen));
}

static void add_sofa(const site *at) {
    float back = -fmaxf(at->behind, 0.35F), front = glm_clamp(at->ahead, 0.15F, 0.3F);
    tg_finish cloth = chosen(at, TG_CLOTH, 0xffffff), darker = chosen(at, TG_CLOTH, 0xdcdcdc);
    add(at, within(at->half - 0.1F), (span){-0.22F, front}, (span){0, seat_height}, cloth);
    add(at, within(at->half), (span){back, -0.22F}, (span){0, 0.85F}, darker);
    add_pair(at, at->half, 0.1F, (span){-0.22F, front}, (span){0, 0.62F}, darker);
}

static void add_bench(const site *at) {
    tg_finish slat = chosen(at, TG_PAINTED, 0x9c7048);
    span seat = {seat_height - 0.04F, seat_height}, back = {-0.27F, -0.23F};
    add(at, within(at->half), (span){-0.22F, -0.02F}, seat, slat);
    add(at, within(at->half), (span){0, 0.2F}, seat, slat);
    add(at, within(at->half), back, (span){0.55F, 0.68F}, slat);
    add(at, within(at->half), back, (span){0.72F, 0.85F}, slat);
    add_pair(at, at->half - 0.1F, 0.05F, (span){-0.27F, 0.17F}, (span){0, seat.from},
             painted(at, steel));
    add_pair(at, at->half - 0.1F, 0.05F, (span){-0.31F, -0.27F}, (span){0, 0.83F},
             painted(at, steel));
}

static void add_shelf(const site *at) {
    float edge = fmaxf(near_edge(at), at->ahead - 0.45F), back = at->ahead - 0.04F, top = 1.15F;
    tg_finish frame = chosen(at, TG_PAINTED, linen);
    add(at, within(at->half - 0.04F), (span){edge + 0.03F, back}, (span){0, top - 0.1F},
        (tg_finish){TG_GOODS, frame.color, at->room});
    add(at, within(at->half), (span){back, at->ahead}, (span){0, top}, frame);
    add_pair(at, at->half, 0.04F, (span){edge, back}, (span){0, top}, frame);
}

// What a place's spots share.
static void add_whole(const site *at) {
    switch (at->look->shape) {
    case THRONG_FURNITURE_BED:
        add_bed(at);
        break;
    case THRONG_FURNITURE_TABLE:
        add_table(at, pale_wood);
        break;
    case THRONG_FURNITURE_DESK:
        add_table(at, 0xe4e0d8);
        break;
    case THRONG_FURNITURE_COUNTER:
        add_counter(at);
        break;
    case THRONG_FURNITURE_SOFA:
        add_sofa(at);
        break;
    case THRONG_FURNITURE_BENCH:
        add_bench(at);
        break;
    case THRONG_FURNITURE_SHELF:
        add_shelf(at);
        break;
    default:
        break;
    }
}

static void add_own(const site *at, throng_pose pose) {
    throng_furniture shape = at->look->shape;
    bool has_top = shape >= THRONG_FURNITURE_TABLE && shape <= THRONG_FURNITURE_COUNTER;
    if (shape == THRONG_FURNITURE_BED) add_pillow(at);
    if (shape == THRONG_FURNITURE_DESK) add_screen(at);
    if (shape == THRONG_FURNITURE_SEAT) add_chair(at, chosen(at, TG_CLOTH, 0xffffff));
    if (has_top && pose == THRONG_SIT) add_chair(at, (tg_finish){TG_CLOTH, 0xd0d0d0, at->room});
}

void tg_add_furniture(tg_workshop *shop, const throng_place_def *place) {
    const throng_plan_info *plan = &shop->survey.plan;
    throng_place_kind_def kind = throng_get_place_kind_def(shop->world, place->kind);
    vec3s foot = tg_in_plan(plan, place->x, plan->def.rooms[place->room - 1].floor, place->z);
    site at = {.pieces = shop->pieces,
               .look = &shop->look->places[place->kind.id - 1],
               .front = {{foot, foot}, (int)place->facing},
               .half = (float)(kind.width * place->capacity / 2),
               .ahead = (float)kind.ahead,
               .behind = (float)kind.behind,
               .room = plan->def.is_outdoors ? TG_NO_ROOM : (int32_t)place->room - 1};
    add_whole(&at);
    int run = tg_run_of(place->facing);
    float end = foot.raw[run] - at.half;
    at.half = (float)kind.width / 2;
    for (uint32_t spot = 0; spot < place->capacity; spot++) {
        float middle = end + (float)(2 * spot + 1) * at.half;
        at.front.block = tg_with_span(at.front.block, run, middle, middle);
        add_own(&at, kind.pose);
    }
}

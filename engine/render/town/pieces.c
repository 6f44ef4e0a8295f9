#include "render/town/pieces.h"

#include "look/town.h"

uint32_t tg_hex(throng_color color) {
    return (uint32_t)(lroundf(color.r * 255) << 16 | lroundf(color.g * 255) << 8 |
                      lroundf(color.b * 255));
}

void tg_add_box(tg_pieces *pieces, tg_block block, int hidden, tg_finish finish) {
    if (pieces->status == THRONG_OK)
        pieces->status = tg_reserve(pieces->host, &pieces->all, &pieces->room, pieces->count + 1,
                                    sizeof(tg_piece));
    if (pieces->status != THRONG_OK) return;
    uint32_t paint = finish.color | finish.material << 24 | (uint32_t)hidden << 29;
    pieces->all[pieces->count++] = (tg_piece){block.least, paint, block.most, finish.room};
}

void tg_add_panel(tg_pieces *pieces, tg_patch patch, tg_finish finish) {
    tg_add_box(pieces, patch.block, patch.face, finish);
}

tg_run tg_run_from(const tg_pieces *pieces, size_t first) {
    return (tg_run){(uint32_t)first, (uint32_t)(pieces->count - first)};
}

void tg_add_floor(tg_workshop *shop, uint32_t room, tg_patch patch) {
    const throng_plan_def *plan = &shop->survey.plan.def;
    const throng_room_look *look =
        tg_room_look(shop->look, plan->rooms[room].name, plan->is_outdoors);
    tg_finish finish = {look->floor, tg_hex(look->color), (int32_t)room};
    if (plan->is_outdoors) finish.room = TG_NO_ROOM;
    tg_add_panel(shop->pieces, patch, finish);
}

#include "render/town/interior.h"

#include "look/town.h"

static const float half_wall = THRONG_WALL_THICKNESS / 2, usual_riser = 0.18F;

static bool is_flight(const tg_workshop *shop, uint32_t room) {
    return shop->survey.plan.def.rooms[room].rise != 0;
}

static bool is_well(const tg_workshop *shop, uint32_t room) {
    return is_flight(shop, room) && shop->survey.rooms[room].is_over_stairs;
}

void tg_add_ceiling(tg_workshop *shop, uint32_t room) {
    const tg_surveyed_room *own = &shop->survey.rooms[room];
    if (is_flight(shop, room) && own->is_under_room) return;
    tg_block under = tg_before(tg_face_of(own->block, TG_UP), -0.1F, -0.1F);
    tg_add_panel(shop->pieces, (tg_patch){under, TG_DOWN},
                 (tg_finish){TG_CEILING, 0xf4f2ec, (int32_t)room});
}

static void add_floor_at(tg_workshop *shop, uint32_t room, float height) {
    tg_block block = tg_with_span(shop->survey.rooms[room].block, 1, height, height);
    tg_add_floor(shop, room, (tg_patch){block, TG_UP});
}

void tg_add_floors(tg_workshop *shop, uint32_t room) {
    const tg_surveyed_room *own = &shop->survey.rooms[room];
    if (!is_well(shop, room)) add_floor_at(shop, room, own->floor);
    if (own->block.least.y < own->floor) add_floor_at(shop, room, own->block.least.y);
}

void tg_add_lid(tg_workshop *shop, uint32_t room) {
    if (is_well(shop, room)) add_floor_at(shop, room, shop->survey.rooms[room].floor);
}

static void add_steps(tg_workshop *shop, uint32_t room) {
    const throng_room_def *def = &shop->survey.plan.def.rooms[room];
    const tg_surveyed_room *own = &shop->survey.rooms[room];
    tg_finish finish = {TG_STEP, tg_hex(tg_room_look(shop->look, def->name, false)->color),
                        (int32_t)room};
    int count = (int)glm_clamp(roundf((float)def->rise / usual_riser), 1, 256);
    float riser = (float)def->rise / (float)count;
    float tread = tg_extent(own->block, tg_axis_of(def->up)) / (float)count;
    tg_patch head = tg_face_of(tg_widened(own->block, tg_run_of(def->up), -half_wall), def->up);
    // Walkers follow the slope, so it runs through the middle of each tread.
    for (int i = 0; i < count; i++) {
        float top = own->floor + ((float)i + 0.5F) * riser;
        tg_block step = tg_before(head, (float)(i - count) * tread, (float)(i + 1 - count) * tread);
        float bottom = top - 2 * riser;
        if (!own->is_over_stairs) bottom = fmaxf(bottom, own->floor);
        tg_add_box(shop->pieces, tg_with_span(step, 1, bottom, top), TG_NO_FACE, finish);
    }
    // The last half step, up to the landing.
    float top = own->floor + (float)def->rise;
    tg_add_box(shop->pieces,
               tg_with_span(tg_before(head, -0.02F, 0), 1, top - riser, top - TG_HAIR),
               (int)def->up, finish);
}

static void punch_doorways(const tg_survey *survey, tg_block room, tg_patches *walls) {
    for (uint32_t i = 0; i < survey->plan.def.doorway_count; i++) {
        tg_block hole = survey->doorways[i];
        hole.least.y -= 3 * TG_HAIR; // so that no wall under it shows through the floor
        if (tg_overlap_across(hole, room, -1)) tg_punch(walls, 0, hole);
    }
}

// An outer wall has no room on its far side to supply the other half.
static void add_wall(tg_workshop *shop, tg_patch wall, bool is_outer, tg_finish finish) {
    tg_block block = tg_before(wall, -half_wall, is_outer ? TG_SHELL : 0);
    tg_add_box(shop->pieces, block, wall.face, finish);
}

static void add_window(tg_workshop *shop, uint32_t room, tg_patch window) {
    tg_add_box(shop->pieces, tg_before(window, 0, TG_SHELL), window.face,
               (tg_finish){TG_PANE, 0xb0d0e8, (int32_t)room});
    int run = tg_run_of(window.face);
    float middle = tg_middle(window.block, run);
    tg_block bar = tg_with_span(tg_before(window, -0.04F, 0), run, middle - 0.03F, middle + 0.03F);
    tg_add_box(shop->pieces, bar, window.face, (tg_finish){TG_PAINTED, 0xf4f4f0, (int32_t)room});
}

static void add_panes(tg_workshop *shop, uint32_t room, tg_patches *outer_walls) {
    tg_patches *glazed = &shop->others;
    glazed->count = 0;
    tg_find_window_walls(&shop->survey, room, glazed);
    for (const tg_patch *wall = glazed->all; wall < glazed->all + glazed->count; wall++) {
        tg_window_row row =
            tg_row_of_windows(&shop->survey.rooms[room], *wall, shop->style->glazing);
        for (int i = 0; i < row.count; i++) {
            tg_patch window = tg_window_in(*wall, row, i);
            tg_punch(outer_walls, 0, tg_before(window, -half_wall, half_wall));
            add_window(shop, room, window);
        }
    }
}

void tg_add_walls(tg_workshop *shop, uint32_t room) {
    const tg_survey *survey = &shop->survey;
    const tg_surveyed_room *own = &survey->rooms[room];
    tg_finish plaster = {TG_PLASTERED, 0xdcd6ca, (int32_t)room};
    tg_patches *walls = &shop->patches;
    for (int is_outer = 0; is_outer < 2; is_outer++) {
        walls->count = 0;
        for (int side = 0; !is_outer && side < TG_UP; side++)
            tg_add_patch(walls, tg_face_of(own->block, side));
        for (size_t i = own->first_exposed; i < own->end_exposed; i++) {
            tg_patch exposed = survey->exposed.all[i];
            if (exposed.face >= TG_UP) continue;
            if (is_outer)
                tg_add_patch(walls, exposed);
            else
                tg_punch(walls, 0, tg_before(exposed, 0, half_wall));
        }
        punch_doorways(survey, own->block, walls);
        if (is_outer) add_panes(shop, room, walls);
        for (size_t i = 0; i < walls->count; i++) add_wall(shop, walls->all[i], is_outer, plaster);
    }
    if (is_flight(shop, room)) add_steps(shop, room);
}

#include "render/town/shell.h"

#include "render/noise.h"

#include <string.h>

// A table's cells are half a metre wide and a metre high, as in town_facade.glsl. They lie on the
// plan's own grid, with a margin of one.
typedef struct table {
    int32_t origin, columns; // the cell at (column, row) is origin + row * columns + column
} table;

static int32_t column_at(float along) {
    return (int32_t)floorf(2 * along);
}

static table add_table(tg_pieces *pieces, tg_patch plane) {
    int run = tg_run_of(plane.face);
    int32_t left = column_at(plane.block.least.raw[run]) - 1;
    int32_t low = (int32_t)plane.block.least.y - 1, rows = (int32_t)plane.block.most.y + 2 - low;
    int32_t columns = column_at(plane.block.most.raw[run]) + 2 - left;
    size_t first = pieces->cell_count, count = (size_t)rows * (size_t)columns;
    if (pieces->status == THRONG_OK && first + count > INT32_MAX / 16)
        pieces->status = TG_FAIL(pieces->host, THRONG_LIMIT,
                                 "the town's plans have too much outer wall to draw; use fewer");
    if (pieces->status == THRONG_OK)
        pieces->status = tg_reserve(pieces->host, &pieces->cells, &pieces->cell_room, first + count,
                                    sizeof *pieces->cells);
    if (pieces->status != THRONG_OK) return (table){0};
    memset(pieces->cells + first, 0, count * sizeof *pieces->cells);
    pieces->cell_count += count;
    return (table){(int32_t)first - low * columns - left, columns};
}

static void list_windows(tg_workshop *shop, table in, uint32_t room, tg_patch wall) {
    tg_window_row row = tg_row_of_windows(&shop->survey.rooms[room], wall, shop->style->glazing);
    int run = tg_run_of(wall.face);
    float start = wall.block.least.raw[run];
    int32_t end = column_at(wall.block.most.raw[run] + 0.25F);
    for (int32_t column = column_at(start + 0.25F); row.count && column < end; column++) {
        int bay = (int)(((float)column / 2 + 0.25F - start) / row.bay);
        tg_block window = tg_window_in(wall, row, bay < row.count ? bay : row.count - 1).block;
        tg_window_cell cell = {tg_middle(window, run), tg_middle(window, 1),
                               roundf(50 * row.width) + 1024 * roundf(50 * (row.head - row.sill)),
                               (float)room};
        for (long up = lroundf(wall.block.least.y); up < lroundf(wall.block.most.y); up++)
            shop->pieces->cells[in.origin + up * in.columns + column] = cell;
    }
}

static bool lies_in(tg_patch patch, tg_patch plane) {
    return patch.face == plane.face &&
           tg_plane_of(patch.block, patch.face) == tg_plane_of(plane.block, plane.face);
}

static table tabulate_windows(tg_workshop *shop, tg_patch plane) {
    table made = add_table(shop->pieces, plane);
    tg_patches *walls = &shop->others;
    for (uint32_t room = 0; made.columns && room < shop->survey.plan.def.room_count; room++) {
        if (!lies_in(tg_face_of(shop->survey.rooms[room].block, plane.face), plane)) continue;
        walls->count = 0;
        tg_find_window_walls(&shop->survey, room, walls);
        for (size_t i = 0; i < walls->count; i++)
            if (walls->all[i].face == plane.face) list_windows(shop, made, room, walls->all[i]);
    }
    return made;
}

// It reaches round the corners, which also hides any crack between two panels.
static tg_patch as_facade(tg_patch wall) {
    wall.block = tg_widened(tg_before(wall, TG_SHELL, TG_SHELL), tg_run_of(wall.face), TG_SHELL);
    return wall;
}

static void gather_exposed(tg_workshop *shop, int least_face, int most_face) {
    const tg_patches *exposed = &shop->survey.exposed;
    shop->patches.count = 0;
    for (const tg_patch *patch = exposed->all; patch < exposed->all + exposed->count; patch++)
        if (patch->face >= least_face && patch->face <= most_face)
            tg_add_patch(&shop->patches, *patch);
    tg_merge_patches(&shop->patches);
}

static tg_run add_far_walls(tg_workshop *shop) {
    size_t start = shop->pieces->count;
    gather_exposed(shop, THRONG_NORTH, THRONG_WEST);
    const tg_patches *walls = &shop->patches;
    for (size_t first = 0, end; first < walls->count; first = end) {
        tg_patch plane = walls->all[first];
        end = tg_end_of_plane(walls, first, &plane.block);
        table windows = tabulate_windows(shop, plane);
        for (size_t i = first; i < end; i++)
            tg_add_panel(shop->pieces, as_facade(walls->all[i]),
                         (tg_finish){TG_FACADE, (uint32_t)windows.columns, windows.origin});
    }
    return tg_run_from(shop->pieces, start);
}

static tg_run add_open_walls(tg_workshop *shop, tg_run far_walls) {
    size_t start = shop->pieces->count;
    tg_patches *parts = &shop->patches;
    for (uint32_t i = 0; i < far_walls.count; i++) {
        tg_piece wall = shop->pieces->all[far_walls.first + i];
        parts->count = 0;
        tg_add_patch(parts, (tg_patch){{wall.least, wall.most}, (int)(wall.paint >> 29)});
        tg_punch_entrances(&shop->survey, parts, 0, false);
        for (size_t part = 0; part < parts->count; part++)
            tg_add_panel(shop->pieces, parts->all[part],
                         (tg_finish){TG_FACADE, wall.paint & 0xffffff, wall.room});
    }
    return tg_run_from(shop->pieces, start);
}

static tg_patch entrance_at(const tg_survey *survey, uint32_t doorway) {
    int side = (int)survey->plan.openings[doorway].side, axis = tg_axis_of(side);
    float line = tg_middle(survey->doorways[doorway], axis);
    return (tg_patch){tg_with_span(survey->doorways[doorway], axis, line, line), side};
}

static void add_entrances(tg_workshop *shop) {
    const throng_plan_def *plan = &shop->survey.plan.def;
    for (uint32_t i = 0; i < plan->doorway_count; i++) {
        if (plan->doorways[i].to) continue;
        tg_patch gap = entrance_at(&shop->survey, i);
        gap.block = tg_before(gap, TG_SHELL, TG_SHELL);
        tg_add_panel(shop->pieces, gap,
                     (tg_finish){TG_ENTRANCE, 0, (int32_t)plan->doorways[i].from - 1});
    }
}

static tg_run add_levels(tg_workshop *shop, bool is_footprint) {
    size_t start = shop->pieces->count;
    gather_exposed(shop, TG_UP, TG_DOWN);
    for (size_t i = 0; i < shop->patches.count; i++) {
        tg_patch level = shop->patches.all[i];
        if (is_footprint != (level.block.least.y == 0)) continue;
        tg_finish finish = {level.face == TG_UP ? TG_ROOFING : TG_CEILING, 0xb0b0b0, TG_NO_ROOM};
        if (is_footprint)
            finish.material = TG_FOOTPRINT;
        else
            level.block = tg_widened(tg_widened(level.block, 0, TG_SHELL), 2, TG_SHELL);
        tg_add_panel(shop->pieces, level, finish);
    }
    return tg_run_from(shop->pieces, start);
}

static void add_porches(tg_workshop *shop) {
    const throng_plan_def *plan = &shop->survey.plan.def;
    tg_finish finish = {TG_TRIM, 0x787878, TG_NO_ROOM};
    for (uint32_t i = 0; i < plan->doorway_count; i++) {
        if (plan->doorways[i].to) continue;
        tg_patch gap = entrance_at(&shop->survey, i);
        tg_block canopy = tg_widened(tg_before(gap, 0, 0.8F), tg_run_of(gap.face), 0.3F);
        canopy = tg_with_span(canopy, 1, canopy.most.y + 0.05F, canopy.most.y + 0.19F);
        tg_add_box(shop->pieces, canopy, (gap.face + 2) % 4, finish);
    }
}

// A parapet stands wherever the top of an outer wall has a roof behind it.
static void add_parapets(tg_workshop *shop) {
    const tg_survey *survey = &shop->survey;
    tg_patches *edges = &shop->patches;
    edges->count = 0;
    for (uint32_t index = 0; index < survey->plan.def.room_count; index++) {
        const tg_surveyed_room *room = &survey->rooms[index];
        float top = room->block.most.y;
        size_t first = edges->count;
        for (size_t i = room->first_exposed; i < room->end_exposed; i++) {
            tg_patch wall = survey->exposed.all[i];
            if (wall.face >= TG_UP || wall.block.most.y < top) continue;
            tg_add_patch(
                edges, (tg_patch){tg_with_span(wall.block, 1, top - 0.12F, top + 0.5F), wall.face});
        }
        for (uint32_t i = 0;
             room->is_under_room && edges->count > first && i < survey->plan.def.room_count; i++) {
            tg_block above = survey->rooms[i].block;
            if (above.least.y != top) continue;
            above.least.y -= 1;
            tg_punch(edges, first, tg_widened(tg_widened(above, 0, 0.05F), 2, 0.05F));
        }
    }
    tg_merge_patches(edges);
    for (size_t i = 0; i < edges->count; i++) {
        tg_patch edge = edges->all[i];
        // The two ways differ a little, so that no faces coincide at a corner.
        float out = edge.face & 1 ? 0.14F : 0.15F;
        tg_block wall = tg_widened(tg_before(edge, -0.18F, out), tg_run_of(edge.face), 0.145F);
        tg_add_box(shop->pieces, wall, TG_NO_FACE, (tg_finish){TG_TRIM, 0xffffff, TG_NO_ROOM});
    }
}

// Huts, vents, chimneys and skylights, each in a square of its own.
static void add_clutter(tg_workshop *shop, tg_block roof, uint32_t *luck) {
    static const struct {
        float width, height, depth;
        uint32_t color;
    } things[] = {{2.6F, 2.1F, 3, 0xc4c0b8},    {1.5F, 0.9F, 1, 0xb8bcc0},
                  {0.6F, 1.5F, 1.1F, 0x96604c}, {1.7F, 0.25F, 2.6F, 0x48607c},
                  {0.7F, 0.6F, 0.7F, 0x9ca0a4}, {3, 0.3F, 1.7F, 0x28344c}};
    const float square = 4.4F, most_squares = 5;
    int across = (int)fminf((tg_extent(roof, 0) - 1) / square, most_squares);
    int down = (int)fminf((tg_extent(roof, 2) - 1) / square, most_squares);
    for (int i = 0; i < across * down; i++) {
        int column = i % across, row = i / across;
        size_t kind = (size_t)(column + 2 * row + across) % TG_COUNT(things);
        vec3s half = tg_vec(things[kind].width / 2, 0, things[kind].depth / 2), foot = roof.least;
        foot.x += ((float)column + 0.5F) / (float)across * tg_extent(roof, 0);
        foot.z += ((float)row + 0.5F) / (float)down * tg_extent(roof, 2);
        foot.x += tg_next_random(luck, -1, 1) * (square / 2 - 0.3F - half.x);
        foot.z += tg_next_random(luck, -1, 1) * (square / 2 - 0.3F - half.z);
        tg_block thing = {glms_vec3_sub(foot, half), glms_vec3_add(foot, half)};
        thing.most.y += things[kind].height;
        tg_add_box(shop->pieces, thing, TG_DOWN,
                   (tg_finish){TG_CLUTTER, things[kind].color, TG_NO_ROOM});
    }
}

tg_shell tg_build_shell(tg_workshop *shop) {
    tg_pieces *pieces = shop->pieces;
    tg_shell shell = {.far_walls = add_far_walls(shop)};
    shell.open_walls = add_open_walls(shop, shell.far_walls);
    add_entrances(shop);
    shell.closed_walls = tg_run_from(pieces, shell.open_walls.first);
    shell.footprint = add_levels(shop, true);
    shell.roofs = add_levels(shop, false);

    size_t first = pieces->count;
    add_parapets(shop);
    add_porches(shop);
    uint32_t luck = shop->survey.plan.def.room_count;
    for (uint32_t i = 0; i < shell.roofs.count; i++) {
        tg_piece roof = pieces->all[shell.roofs.first + i];
        if (roof.paint >> 29 == TG_UP) add_clutter(shop, (tg_block){roof.least, roof.most}, &luck);
    }
    shell.trim = tg_run_from(pieces, first);
    return shell;
}

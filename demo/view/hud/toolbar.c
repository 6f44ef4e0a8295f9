// The row of buttons along the bottom.
#include "view/hud/panels.h"

#include <stdio.h>
#include <stdlib.h>

enum { INSET = 5, DIVIDER_WIDTH = 13 };

// One with no label is a divider, and one with no width is left out.
typedef struct tool {
    const char *label;
    double width;
    action does;
    bool is_on;
} tool;

static void place_tool(viewer *view, const tool *item, area box) {
    const binding *bound = binding_of_action(item->does);
    if (item->width == 0) return;
    if (!bound) {
        paint_box(&view->ui.brush, (area){box.x + box.width / 2, box.y + 5, 1, box.height - 10}, 0,
                  TINT_WASH);
        return;
    }
    button_state state = item->is_on ? BUTTON_ON : BUTTON_OFF;
    if (!binding_applies(bound, viewing_situation(view->show))) state = BUTTON_DISABLED;
    button(&view->ui, (target){box, item->does, 0}, item->label, state);
}

double toolbar(viewer *view, double y) {
    const viewing *show = view->show;
    int doublings = show->play.doublings;
    char speed[SHORT_TEXT];
    snprintf(speed, sizeof speed, doublings < 0 ? "1/%d×" : "%d×", 1 << abs(doublings));
    char cut[SHORT_TEXT] = "Roofs";
    if (show->cut.height != 0) snprintf(cut, sizeof cut, "%.1f m", show->cut.height);
    bool in_town = viewing_situation(show) & IN_TOWN;
    const tool divider = {.width = DIVIDER_WIDTH};
    const tool tools[] = {
        {"Scenes", 64, ACTION_MENU, view->scenes.is_open},
        divider,
        {"❙◀", 30, ACTION_STEP_BACK, false},
        {show->play.paused ? "▶" : "❚❚", 34, ACTION_PAUSE, show->play.paused},
        {"▶❙", 30, ACTION_STEP, false},
        {"−", 24, ACTION_SLOWER, false},
        {speed, 44, ACTION_REAL_TIME, doublings != 0},
        {"+", 24, ACTION_FASTER, false},
        divider,
        {"Orbit", 50, ACTION_ORBIT, show->camera.mode == RIG_ORBIT},
        {"Fly", 38, ACTION_FLY, show->camera.mode == RIG_FLY},
        {"Follow", 58, ACTION_FOLLOW, show->camera.mode == RIG_FOLLOW},
        divider,
        {"▼", in_town ? 24 : 0, ACTION_CUT_LOWER, false},
        {cut, in_town ? 56 : 0, ACTION_ROOFS, show->cut.height != 0},
        {"▲", in_town ? 24 : 0, ACTION_CUT_HIGHER, false},
        {.width = in_town ? DIVIDER_WIDTH : 0},
        {"Flow", in_town ? 0 : 48, ACTION_FLOW, show->overlays.flow},
        {"Walls", in_town ? 0 : 52, ACTION_WALLS, show->overlays.walls},
        {"Density", 64, ACTION_DENSITY, show->overlays.density},
        {"Timings", 66, ACTION_TIMINGS, view->shows_timings},
        divider,
        {"Video", 52, ACTION_FILM, view->reel.is_rolling},
        {"Keys", 48, ACTION_HELP, view->shows_help},
    };
    const tool *end = tools + sizeof tools / sizeof *tools;

    area bar = {.width = 2 * INSET, .height = BUTTON_HEIGHT + 2 * INSET};
    for (const tool *item = tools; item < end; item++) bar.width += item->width;
    bar.x = (view->ui.brush.width - bar.width) / 2;
    bar.y = y - bar.height;
    paint_box(&view->ui.brush, bar, CORNER, TINT_CARD);
    add_target(&view->ui, (target){.box = bar});
    double x = bar.x + INSET;
    for (const tool *item = tools; item < end; item++) {
        place_tool(view, item, (area){x + 1, bar.y + INSET, item->width - 2, BUTTON_HEIGHT});
        x += item->width;
    }
    return bar.y;
}

// What the overlays' colours mean.
#include "view/hud/panels.h"

#include <math.h>
#include <stdio.h>

enum { SWATCH = 10, RAMP_STEPS = 53 };

typedef struct key {
    const char *label;
    throng_color color;
} key;

static tint tint_between(throng_color from, throng_color to, float share) {
    const float channels[] = {from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
                              from.b + (to.b - from.b) * share};
    tint color = 0;
    for (int i = 0; i < 3; i++) color = (color | (tint)lroundf(255 * channels[i])) << 8;
    return color | 0xff;
}

// Two to a line.
static void list_keys(card *panel, const key keys[4]) {
    painter *brush = &panel->ui->brush;
    area cell = {0};
    for (int i = 0; i < 4; i++) {
        if (i % 2 == 0) cell = card_line(panel, ROW_HEIGHT);
        double x = cell.x + (i % 2) * cell.width / 2, y = cell.y + (cell.height - SWATCH) / 2;
        paint_box(brush, (area){x - 1, y - 1, SWATCH + 2, SWATCH + 2}, 3, TINT_DISABLED);
        paint_box(brush, (area){x, y, SWATCH, SWATCH}, 2,
                  tint_between(keys[i].color, keys[i].color, 0));
        paint_text(brush, (area){x + SWATCH + 7, cell.y, cell.width / 2 - SWATCH - 7, cell.height},
                   (type_style){SMALL_TYPE, TINT_QUIET, ALIGN_LEFT}, keys[i].label);
    }
}

static void explain_flow(card *panel, const viewing *show) {
    const throng_overlays *overlays = &show->overlays;
    const throng_color *colors = overlays->way_colors;
    const char *whose = overlays->group.index ? "Flow of the selection" : "Flow to the newest goal";
    card_heading(panel, overlays->agent.id ? "Flow of this agent" : whose);
    if (!show->route.has_route) {
        card_row(panel, "Goal", "none, so no route");
        return;
    }
    card_row(panel, "Goal", "%.1f, %.1f", show->route.goal.x, show->route.goal.z);
    list_keys(panel, (const key[]){{"To the goal", colors[THRONG_WAY_ONWARD]},
                                   {"Cut off from it", colors[THRONG_WAY_NEARER]},
                                   {"Ladder, jump", colors[THRONG_WAY_LINK]},
                                   {"Route's end", colors[THRONG_WAY_END]}});
}

static void explain_walls(card *panel, const throng_color *colors) {
    card_heading(panel, "Walls");
    list_keys(panel, (const key[]){{"Wall, slope", colors[THRONG_BARRIER_WALL]},
                                   {"Fence", colors[THRONG_BARRIER_FENCE]},
                                   {"Shut door", colors[THRONG_BARRIER_DOOR]},
                                   {"Too tight", colors[THRONG_BARRIER_TIGHT]}});
}

static void explain_density(card *panel, const throng_overlays *overlays) {
    painter *brush = &panel->ui->brush;
    card_heading(panel, "Density");
    area ramp = card_line(panel, 14);
    for (int i = 0; i < RAMP_STEPS; i++) {
        float along = ((float)i + 0.5F) / RAMP_STEPS * (THRONG_DENSITY_COLORS - 1);
        const throng_color *from = overlays->density_colors + (int)along;
        paint_box(
            brush,
            (area){ramp.x + ramp.width * i / RAMP_STEPS, ramp.y + 3, ramp.width / RAMP_STEPS, 9}, 0,
            tint_between(from[0], from[1], along - floorf(along)));
    }
    char most[SHORT_TEXT];
    snprintf(most, sizeof most, "%.3g", overlays->most_density);
    const char *labels[] = {"0", "agents a square metre", most};
    area line = card_line(panel, ROW_HEIGHT);
    for (alignment align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++)
        paint_text(brush, line, (type_style){SMALL_TYPE, TINT_QUIET, align}, labels[align]);
}

double legend_panel(viewer *view, double y) {
    const throng_overlays *overlays = &view->show->overlays;
    if (!overlays->flow && !overlays->walls && !overlays->density) return y;
    widgets *ui = &view->ui;
    card panel = card_begin(ui, ui->brush.width - MARGIN - SIDE_WIDTH, y, SIDE_WIDTH, TINT_CARD);
    if (overlays->flow) explain_flow(&panel, view->show);
    if (overlays->flow && overlays->walls) card_rule(&panel);
    if (overlays->walls) explain_walls(&panel, overlays->barrier_colors);
    if ((overlays->flow || overlays->walls) && overlays->density) card_rule(&panel);
    if (overlays->density) explain_density(&panel, overlays);
    return card_end(&panel);
}

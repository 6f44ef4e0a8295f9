// Lays the panels out, and marks the picture beneath them.
#include "view/hud/panels.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

// Points that the panels need. In a smaller window they shrink.
enum { LEAST_WIDTH = 820, LEAST_HEIGHT = 500 };
enum { HINT_MS = 12000 };

static area box_round(const painter *brush, screen_spot a, screen_spot b) {
    double half = brush->height / 2;
    return (area){brush->width / 2 + fmin(a.right, b.right) * half, (1 - fmax(a.up, b.up)) * half,
                  fabs(a.right - b.right) * half, fabs(a.up - b.up) * half};
}

// Draws a box's edges for `across` and `down` from each corner.
static void paint_corners(painter *brush, area box, double across, double down, tint color) {
    double line = fmax(1.5, 1 / brush->scale);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner & 1, low = corner >> 1;
        double x = box.x + right * box.width, y = box.y + low * box.height;
        paint_box(brush, (area){x - right * across, y - low * line, across, line}, 0, color);
        paint_box(brush, (area){x - right * line, y - low * down, line, down}, 0, color);
    }
}

static void mark_selecting(viewer *view) {
    painter *brush = &view->ui.brush;
    area box = box_round(brush, view->input.pressed, view->input.pointer);
    paint_box(brush, box, 0, TINT_WASH);
    paint_corners(brush, box, box.width / 2, box.height / 2, 0xffffffff);
}

static void mark_agent(viewer *view) {
    painter *brush = &view->ui.brush;
    throng_camera camera = rig_camera(&view->show->camera);
    outline body;
    if (!inspector_outline(&view->show->lens, &body)) return;
    screen_spot at;
    double scale = camera_project(&camera, body.middle, &at);
    if (scale <= 0) return;
    double slack = 14 / brush->height;
    double up = fmin(1.1 * body.half_height * scale, 0.8) + slack;
    double right = fmin(body.half_width * scale, 0.8) + slack;
    area box = box_round(brush, (screen_spot){at.right - right, at.up - up},
                         (screen_spot){at.right + right, at.up + up});
    area over = {box.x + box.width / 2 - 20, box.y - 20, 40, 20};
    paint_text(brush, over, (type_style){22, TINT_SOLID_CARD, ALIGN_CENTRE}, "▼");
    paint_text(brush, over, (type_style){15, TINT_ACCENT, ALIGN_CENTRE}, "▼");
    double arm = fmin(box.width / 3, 14);
    paint_corners(brush, (area){box.x + 1, box.y + 1, box.width, box.height}, arm, arm, TINT_CARD);
    paint_corners(brush, box, arm, arm, TINT_TEXT);
}

static const char *hint_for(unsigned situation) {
    if (situation & IN_TOWN)
        return "8 and 9 cut away storeys  ·  click somebody, or N, to see their day  ·  = is "
               "faster";
    if (situation & ORDERS_WALKERS)
        return "Drag to select  ·  click the ground to send  ·  F to climb  ·  right drag to turn";
    if (situation & STARTLES)
        return "Drag to turn  ·  click an agent to inspect it  ·  right click to startle";
    return "Drag to turn  ·  click an agent to inspect it  ·  click the timeline to seek";
}

// A button's tip, or else the last notice, or at first a hint.
static void say_line(viewer *view, double y) {
    widgets *ui = &view->ui;
    const viewing *show = view->show;
    const target *under = pointed_target(ui);
    const binding *bound = under && under->box.y > y ? binding_of_action(under->does) : NULL;
    const char *said = notice_text(&show->said);
    if (said) {
        pill(ui, ui->brush.width / 2, y - PILL_SPACING, TINT_TEXT, said);
    } else if (bound) {
        char tip[128];
        snprintf(tip, sizeof tip, "%s   [ %s ]", bound->help, bound->input);
        pill(ui, under->box.x + under->box.width / 2, y - PILL_SPACING, TINT_TEXT, tip);
    } else if (!view->scenes.is_open && view->hinted_ms < HINT_MS) {
        pill(ui, ui->brush.width / 2, y - PILL_SPACING, TINT_QUIET,
             hint_for(viewing_situation(show)));
    }
}

static void mark_filming(viewer *view) {
    char text[64];
    snprintf(text, sizeof text, "●  Exporting frame %" PRIu64, view->reel.frames);
    pill(&view->ui, view->ui.brush.width / 2, MARGIN, TINT_ALARM, text);
}

static void lay_out_panels(viewer *view) {
    mark_agent(view);
    if (!view->scenes.is_open) timings_panel(view, status_panel(view, MARGIN));
    legend_panel(view, day_panel(view, agent_panel(view, fault_panel(view, MARGIN))));
    double top = toolbar(view, view->ui.brush.height - MARGIN);
    top = timeline(view, top);
    if (view->scenes.is_open) menu_panel(view, top - MARGIN);
    say_line(view, top);
}

static void begin(viewer *view, int width, int height) {
    double room = fmin((double)width / LEAST_WIDTH, (double)height / LEAST_HEIGHT);
    paint_begin(&view->ui.brush, width, height, fmin(window_scale(view->window), room));
    view->ui.target_count = 0;
}

void draw_title_page(viewer *view, int width, int height) {
    begin(view, width, height);
    painter *brush = &view->ui.brush;
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){0.02F, 0.15F, 0.26F, 1});
    paint_text(brush, (area){0, brush->height / 2 - 56, brush->width, 56},
               (type_style){40, TINT_TEXT, ALIGN_CENTRE}, "Throng");
    paint_text(brush, (area){0, brush->height / 2, brush->width, 32},
               (type_style){BODY_TYPE + 1, TINT_QUIET, ALIGN_CENTRE},
               "Starting. The first time, this takes a while to compile for your device.");
    paint_end(brush);
}

void draw_hud(viewer *view, int width, int height) {
    begin(view, width, height);
    if (view->input.is_boxing) mark_selecting(view);
    if (!view->hides_panels || view->scenes.is_open)
        lay_out_panels(view);
    else
        fault_panel(view, MARGIN);
    if (view->reel.is_rolling) mark_filming(view);
    if (view->shows_help) help_panel(view);
    paint_end(&view->ui.brush);
}

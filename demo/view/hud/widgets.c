#include "view/hud/widgets.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

void add_target(widgets *ui, target made) {
    if (ui->target_count < MOST_TARGETS) ui->targets[ui->target_count++] = made;
}

bool is_pointed_at(const widgets *ui, area box) {
    return ui->pointer_x >= box.x && ui->pointer_x < box.x + box.width && ui->pointer_y >= box.y &&
           ui->pointer_y < box.y + box.height;
}

const target *pointed_target(const widgets *ui) {
    for (int i = ui->target_count - 1; i >= 0; i--)
        if (is_pointed_at(ui, ui->targets[i].box)) return &ui->targets[i];
    return NULL;
}

card card_begin(widgets *ui, double x, double y, double width, tint color) {
    area box = {x, y, width, PADDING - 3};
    add_target(ui, (target){.box = box});
    return (card){ui, box, paint_box(&ui->brush, box, CORNER, color), ui->target_count - 1};
}

area card_line(card *panel, double height) {
    area *box = &panel->box;
    area line = {box->x + PADDING, box->y + box->height, box->width - 2 * PADDING, height};
    box->height += height;
    return line;
}

void card_heading(card *panel, const char *text) {
    paint_text(&panel->ui->brush, card_line(panel, ROW_HEIGHT + 2),
               (type_style){BODY_TYPE, TINT_ACCENT, ALIGN_LEFT}, text);
}

void card_rule(card *panel) {
    area line = card_line(panel, 11);
    paint_box(&panel->ui->brush, (area){line.x, line.y + 5, line.width, 1}, 0, TINT_WASH);
}

void card_row(card *panel, const char *label, const char *format, ...) {
    char value[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    painter *brush = &panel->ui->brush;
    area line = card_line(panel, ROW_HEIGHT);
    paint_text(brush, line, (type_style){BODY_TYPE, TINT_QUIET, ALIGN_LEFT}, label);
    double taken = text_width(brush, BODY_TYPE, label) + PADDING;
    paint_text(brush, (area){line.x + taken, line.y, line.width - taken, line.height},
               (type_style){BODY_TYPE, TINT_TEXT, ALIGN_RIGHT}, value);
}

double card_end(card *panel) {
    panel->box.height += PADDING - 3;
    paint_reshape(&panel->ui->brush, panel->background, panel->box);
    panel->ui->targets[panel->target].box = panel->box;
    return panel->box.y + panel->box.height + MARGIN / 2.0;
}

void button(widgets *ui, target made, const char *label, button_state state) {
    static const tint colors[] = {TINT_TEXT, TINT_ACCENT, TINT_DISABLED};
    if (state == BUTTON_ON) paint_box(&ui->brush, made.box, CORNER - 3, TINT_ACCENT_WASH);
    if (state != BUTTON_DISABLED && is_pointed_at(ui, made.box))
        paint_box(&ui->brush, made.box, CORNER - 3, TINT_WASH);
    paint_text(&ui->brush, made.box, (type_style){BODY_TYPE, colors[state], ALIGN_CENTRE}, label);
    add_target(ui, made);
}

void pill(widgets *ui, double x, double y, tint color, const char *text) {
    double room = ui->brush.width - 2 * MARGIN;
    double width = fmin(text_width(&ui->brush, BODY_TYPE, text) + 2 * PADDING, room);
    area box = {fmin(fmax(x - width / 2, MARGIN), MARGIN + room - width), y, width, PILL_HEIGHT};
    paint_box(&ui->brush, box, box.height / 2, TINT_CARD);
    paint_text(&ui->brush, box, (type_style){BODY_TYPE, color, ALIGN_CENTRE}, text);
}

const char *with_commas(uint64_t number, char text[SHORT_TEXT]) {
    uint64_t unit = 1;
    while (number / unit >= 1000) unit *= 1000;
    int length = snprintf(text, SHORT_TEXT, "%" PRIu64, number / unit);
    while (unit /= 1000)
        length += snprintf(text + length, SHORT_TEXT - length, ",%03" PRIu64, number / unit % 1000);
    return text;
}

const char *as_duration(double seconds, char text[SHORT_TEXT]) {
    uint64_t tenths = (uint64_t)(seconds * 10 + 1e-6);
    unsigned minutes = tenths / 600 % 60, whole = tenths / 10 % 60;
    if (tenths < 36000)
        snprintf(text, SHORT_TEXT, "%u:%02u.%u", minutes, whole, (unsigned)(tenths % 10));
    else
        snprintf(text, SHORT_TEXT, "%" PRIu64 ":%02u:%02u", tenths / 36000, minutes, whole);
    return text;
}

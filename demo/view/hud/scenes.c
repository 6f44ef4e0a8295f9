// The menu of scenes.
#include "view/hud/panels.h"

#include <math.h>

enum { ENTRY_HEIGHT = 58, FRAME_HEIGHT = 164 }; // the frame is all but the entries

static void scroll_to_highlight(menu *scenes, int shown) {
    if (scenes->first_shown > scenes->count - shown) scenes->first_shown = scenes->count - shown;
    if (scenes->first_shown > scenes->highlighted) scenes->first_shown = scenes->highlighted;
    if (scenes->first_shown <= scenes->highlighted - shown)
        scenes->first_shown = scenes->highlighted - shown + 1;
}

static void list_entry(card *panel, const menu *scenes, int index) {
    painter *brush = &panel->ui->brush;
    const menu_entry *entry = &scenes->entries[index];
    bool is_chosen = index == scenes->highlighted;
    area box = card_line(panel, ENTRY_HEIGHT);
    add_target(panel->ui, (target){box, ACTION_OPEN_SCENE, index});
    if (is_chosen) paint_box(brush, box, CORNER - 2, TINT_ACCENT_WASH);
    area line = {box.x + 10, box.y + 4, box.width - 20, 21};
    paint_text(brush, line, (type_style){14, is_chosen ? TINT_ACCENT : TINT_TEXT, ALIGN_LEFT},
               entry->subject);
    paint_paragraph(brush, (area){line.x, line.y + line.height, line.width, 14}, 2,
                    (type_style){SMALL_TYPE, TINT_QUIET, ALIGN_LEFT}, entry->about);
}

static void list_entries(card *panel, menu *scenes, double room) {
    int shown = (int)fmin(fmax(floor(room / ENTRY_HEIGHT), 1), scenes->count);
    scroll_to_highlight(scenes, shown);
    area first = card_line(panel, 0);
    for (int i = 0; i < shown; i++) list_entry(panel, scenes, scenes->first_shown + i);
    if (shown == scenes->count) return;
    double each = (double)shown * ENTRY_HEIGHT / scenes->count;
    area thumb = {first.x + first.width + 4, first.y + scenes->first_shown * each, 4, shown * each};
    paint_box(&panel->ui->brush, thumb, 2, TINT_DISABLED);
}

static void list_sizes(card *panel, const menu *scenes) {
    area line = card_line(panel, BUTTON_HEIGHT);
    paint_text(&panel->ui->brush, (area){line.x + 10, line.y, line.width, line.height},
               (type_style){BODY_TYPE, TINT_QUIET, ALIGN_LEFT}, "Agents");
    double x = line.x + line.width;
    for (int i = scenes->size_count - 1; i >= 0; i--) {
        char number[SHORT_TEXT];
        const char *label = i ? with_commas(scenes->sizes[i], number) : "To suit";
        double width = text_width(&panel->ui->brush, BODY_TYPE, label) + 14;
        x -= width;
        button(panel->ui, (target){{x, line.y, width, line.height}, ACTION_CHOOSE_SIZE, i}, label,
               i == scenes->size ? BUTTON_ON : BUTTON_OFF);
    }
}

static void caption(card *panel, double height, double size, tint color, const char *text) {
    area line = card_line(panel, height);
    line.x += 10;
    paint_text(&panel->ui->brush, line, (type_style){size, color, ALIGN_LEFT}, text);
}

void menu_panel(viewer *view, double bottom) {
    card panel = card_begin(&view->ui, MARGIN, MARGIN, MENU_WIDTH, TINT_CARD);
    caption(&panel, 38, 24, TINT_TEXT, "Throng");
    caption(&panel, 20, BODY_TYPE, TINT_QUIET, "Flocks and crowds on the GPU. Choose a scene.");
    card_rule(&panel);
    list_entries(&panel, &view->scenes, bottom - MARGIN - FRAME_HEIGHT);
    card_rule(&panel);
    list_sizes(&panel, &view->scenes);
    card_rule(&panel);
    caption(&panel, 22, SMALL_TYPE, TINT_QUIET,
            "↑ ↓ scene   ·   ← → agents   ·   Enter opens   ·   Esc closes");
    card_end(&panel);
}

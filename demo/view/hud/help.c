// Every key and gesture that applies to the open world.
#include "view/hud/panels.h"

#include <math.h>

enum { COLUMNS = 2, COLUMN_WIDTH = 316, KEY_WIDTH = 84, LINE = 20, HEADING = 28, INSET = 20 };

static void list_binding(painter *brush, const binding *row, double x, double y) {
    double width = fmax(text_width(brush, SMALL_TYPE, row->input) + 12, LINE);
    area cap = {x + KEY_WIDTH - width, y + 1.5, width, LINE - 3};
    paint_box(brush, cap, 4, TINT_WASH);
    paint_text(brush, cap, (type_style){SMALL_TYPE, TINT_TEXT, ALIGN_CENTRE}, row->input);
    paint_text(brush, (area){x + KEY_WIDTH + 10, y, COLUMN_WIDTH - KEY_WIDTH - 10, LINE},
               (type_style){BODY_TYPE, TINT_QUIET, ALIGN_LEFT}, row->help);
}

// Returns the height of the longer column. With no brush it only measures. `on_right` has a bit for
// each topic.
static double list_topics(painter *brush, unsigned situation, unsigned on_right, double left,
                          double top) {
    double heights[COLUMNS] = {0};
    for (topic under = 0; under < TOPICS; under++) {
        unsigned column = on_right >> under & 1;
        double x = left + column * COLUMN_WIDTH, *height = &heights[column];
        if (brush)
            paint_text(brush, (area){x + KEY_WIDTH + 10, top + *height + 2, COLUMN_WIDTH, HEADING},
                       (type_style){BODY_TYPE + 1, TINT_ACCENT, ALIGN_LEFT}, topic_names[under]);
        *height += HEADING;
        for (const binding *row = bindings; row->input; row++) {
            if (row->under != under || !binding_applies(row, situation)) continue;
            if (brush) list_binding(brush, row, x, top + *height);
            *height += LINE;
        }
    }
    return fmax(heights[0], heights[1]);
}

// The first topic stays on the left.
static unsigned evenest_split(unsigned situation) {
    unsigned best = 0;
    for (unsigned split = 2; split < 1U << TOPICS; split += 2)
        if (list_topics(NULL, situation, split, 0, 0) < list_topics(NULL, situation, best, 0, 0))
            best = split;
    return best;
}

void help_panel(viewer *view) {
    painter *brush = &view->ui.brush;
    unsigned situation = viewing_situation(view->show), split = evenest_split(situation);
    area window = {0, 0, brush->width, brush->height};
    area box = {.width = COLUMNS * COLUMN_WIDTH + 2 * INSET,
                .height = list_topics(NULL, situation, split, 0, 0) + 1.5 * INSET};
    box.x = (window.width - box.width) / 2;
    box.y = (window.height - box.height) / 2;
    paint_box(brush, window, 0, 0x00000060);
    paint_box(brush, box, CORNER + 2, TINT_SOLID_CARD);
    list_topics(brush, situation, split, box.x + INSET, box.y + INSET / 2.0);
    add_target(&view->ui, (target){window, ACTION_HELP, 0});
}

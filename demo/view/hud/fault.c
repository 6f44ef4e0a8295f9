// Why the last reload failed.
#include "view/hud/panels.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_WIDTH = 720, MOST_LINES = 8, LINE_HEIGHT = 17, BAR_WIDTH = 4 };

// A compiler's message has many lines, of which the first matter most.
static void list_lines(card *panel, const char *text) {
    int lines = 0;
    for (; *text && lines < MOST_LINES; text += strspn(text, "\r\n")) {
        char one[FAULT_BYTES];
        int length = (int)strcspn(text, "\r\n");
        snprintf(one, sizeof one, "%.*s", length, text);
        for (char *tab = one; (tab = strchr(tab, '\t'));) *tab = ' ';
        area line = card_line(panel, 0);
        line.height = LINE_HEIGHT;
        int taken = paint_paragraph(&panel->ui->brush, line, MOST_LINES - lines,
                                    (type_style){BODY_TYPE, TINT_TEXT, ALIGN_LEFT}, one);
        card_line(panel, taken * LINE_HEIGHT);
        lines += taken;
        text += length;
    }
    paint_text(&panel->ui->brush, card_line(panel, ROW_HEIGHT + 4),
               (type_style){SMALL_TYPE, TINT_QUIET, ALIGN_LEFT},
               *text ? "The terminal has the rest. Save the file again, or press R."
                     : "Save the file again, or press R.");
}

double fault_panel(viewer *view, double y) {
    if (!*view->show->fault) return y;
    widgets *ui = &view->ui;
    double left = 1.5 * MARGIN + (view->scenes.is_open ? MENU_WIDTH : SIDE_WIDTH);
    double width = fmin(ui->brush.width - left - MARGIN, MOST_WIDTH);
    card panel = card_begin(ui, ui->brush.width - MARGIN - width, y, width, TINT_SOLID_CARD);
    paint_text(&ui->brush, card_line(&panel, 24), (type_style){14, TINT_ALARM, ALIGN_LEFT},
               "Not reloaded: this is still the old world");
    list_lines(&panel, view->show->fault);
    double below = card_end(&panel);
    paint_box(&ui->brush, (area){panel.box.x, y + CORNER, BAR_WIDTH, panel.box.height - 2 * CORNER},
              0, TINT_ALARM);
    return below;
}

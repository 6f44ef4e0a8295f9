// Cards, rows and buttons in one style. They are made afresh for each frame, and leave a list of
// where they lie for the clicks that follow.
#ifndef DEMO_VIEW_HUD_WIDGETS_H
#define DEMO_VIEW_HUD_WIDGETS_H

#include "view/bindings.h"
#include "view/hud/paint.h"

#define TINT_CARD 0x10151cecU
#define TINT_SOLID_CARD 0x10151cf6U
#define TINT_TEXT 0xeef2f6ffU
#define TINT_QUIET 0x9aa8b6ffU
#define TINT_DISABLED 0x9aa8b660U
#define TINT_WASH 0xffffff1cU
#define TINT_ACCENT 0x4cc2ffffU
#define TINT_ACCENT_WASH 0x4cc2ff30U
#define TINT_WARNING 0xffc04cffU
#define TINT_ALARM 0xff5c5cffU

enum { MARGIN = 12, PADDING = 12, CORNER = 8, ROW_HEIGHT = 19, BUTTON_HEIGHT = 28 };
enum { PILL_HEIGHT = 24, PILL_SPACING = 30 };
enum { SMALL_TYPE = 11, BODY_TYPE = 12, TITLE_TYPE = 16 };
enum { MOST_TARGETS = 128, SHORT_TEXT = 32 };

typedef struct target {
    area box;
    action does; // ACTION_NONE only keeps a click from the world
    int value;
} target;

// Starts zeroed.
typedef struct widgets {
    painter brush;
    double pointer_x, pointer_y; // points
    target targets[MOST_TARGETS];
    int target_count;
} widgets;

typedef struct card {
    widgets *ui;
    area box; // it grows downwards as lines are added
    size_t background;
    int target;
} card;

typedef enum button_state { BUTTON_OFF, BUTTON_ON, BUTTON_DISABLED } button_state;

void add_target(widgets *ui, target made);
// The topmost of those under the pointer, or null.
const target *pointed_target(const widgets *ui);
bool is_pointed_at(const widgets *ui, area box);

card card_begin(widgets *ui, double x, double y, double width, tint color);
// Adds room for a line, inside the padding.
area card_line(card *panel, double height);
void card_heading(card *panel, const char *text);
void card_rule(card *panel);
void card_row(card *panel, const char *label, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Returns the y at which the next card below it begins.
double card_end(card *panel);

void button(widgets *ui, target made, const char *label, button_state state);
// One line on a rounded ground of its own, centred on x as far as the window allows.
void pill(widgets *ui, double x, double y, tint color, const char *text);

// Both return `text`: "12,345", and "1:02.5" or "1:02:03".
const char *with_commas(uint64_t number, char text[SHORT_TEXT]);
const char *as_duration(double seconds, char text[SHORT_TEXT]);

#endif

// The scenes that the window can open, and the sizes that it can open them at.
#ifndef DEMO_VIEW_MENU_H
#define DEMO_VIEW_MENU_H

#include <stdbool.h>
#include <stdint.h>

#define DEFAULT_SCENE "reef"

enum { MOST_MENU_ENTRIES = 64, MOST_MENU_SIZES = 5 };

typedef struct menu_entry {
    const char *subject;
    char about[160];
} menu_entry;

typedef struct menu {
    bool is_open;
    menu_entry entries[MOST_MENU_ENTRIES];
    int count, highlighted, first_shown;
    uint32_t sizes[MOST_MENU_SIZES]; // of which the first is 0, to suit the device
    int size_count, size;
} menu;

// Lists the built-in scenes, after `subject` if that is a file. `agents` may be 0.
void menu_fill(menu *list, const char *subject, uint32_t agents);
// Moves the highlight down and the size up, as far as there are any.
void menu_move(menu *list, int rows, int sizes);

#endif

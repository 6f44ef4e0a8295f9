#include "view/menu.h"

#include "builtin.h"

#include <stdio.h>
#include <string.h>

enum { RANKS = 3 };

// A scene says what it is in a comment on its first line.
static menu_entry describe(const char *name) {
    menu_entry entry = {.subject = name};
    const char *text = builtin_scene(name)->text, *about = text + strspn(text, "# ");
    if (*text == '#')
        snprintf(entry.about, sizeof entry.about, "%.*s", (int)strcspn(about, "\r\n"), about);
    return entry;
}

static int rank_of(const menu_entry *entry) {
    if (!strcmp(entry->subject, DEFAULT_SCENE)) return 0;
    return strstr(entry->about, "benchmark") ? 2 : 1;
}

static void add_scenes(menu *list, int rank) {
    for (const char *const *name = builtin_names; *name && list->count < MOST_MENU_ENTRIES;
         name++) {
        menu_entry entry = describe(*name);
        if (rank_of(&entry) == rank) list->entries[list->count++] = entry;
    }
}

void menu_fill(menu *list, const char *subject, uint32_t agents) {
    *list = (menu){.sizes = {0, 10000, 100000, 1000000}, .size_count = MOST_MENU_SIZES - 1};
    while (list->size < list->size_count && list->sizes[list->size] != agents) list->size++;
    if (list->size == list->size_count) list->sizes[list->size_count++] = agents;

    if (!builtin_scene(subject))
        list->entries[list->count++] = (menu_entry){subject, "Your file, read afresh."};
    for (int rank = 0; rank < RANKS; rank++) add_scenes(list, rank);
    for (int i = 0; i < list->count; i++)
        if (!strcmp(list->entries[i].subject, subject)) list->highlighted = i;
}

static int within(int value, int count) {
    if (value < 0) return 0;
    return value < count ? value : count - 1;
}

void menu_move(menu *list, int rows, int sizes) {
    list->highlighted = within(list->highlighted + rows, list->count);
    list->size = within(list->size + sizes, list->size_count);
}

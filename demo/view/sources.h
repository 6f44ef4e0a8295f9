// The files that a world was made from, and whether any has changed since. They are polled by name,
// so a file may be replaced, or not exist yet.
#ifndef DEMO_VIEW_SOURCES_H
#define DEMO_VIEW_SOURCES_H

#include <stdbool.h>
#include <stddef.h>

// Starts zeroed.
typedef struct sources {
    struct source *files;
    size_t count;
    bool has_changed;
    double polled_ms, changed_ms;
} sources;

// Call it before the file is read, so that no change falls between the two. `list` is a `sources`.
void sources_add(const char *path, void *list);
// True once a file has changed and all have been left alone for long enough that a save is over.
bool sources_are_stale(sources *list);
void sources_clear(sources *list);

#endif

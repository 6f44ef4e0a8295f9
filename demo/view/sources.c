#include "view/sources.h"

#include "outcome.h"
#include "series.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    POLL_MS = 50,
    SETTLE_MS = 150,
    REFILL_MS = 1500 // for a file that has just gone or been emptied, as some editors do first
};

typedef struct source {
    char *path;
    struct stat seen; // zeroed if there is no such file
    bool is_refilling;
} source;

static struct stat look_at(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return (struct stat){0};
    // Reading a pipe a second time would wait for ever.
    return S_ISREG(file.st_mode) ? file : (struct stat){.st_mode = file.st_mode};
}

// Unlike the time of modification, st_ctim cannot be carried over from another file.
static bool is_same(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

void sources_add(const char *path, void *list) {
    sources *all = list;
    size_t bytes = strlen(path) + 1;
    all->files = resize_or_exit(all->files, all->count + 1, sizeof *all->files);
    all->files[all->count++] =
        (source){memcpy(resize_or_exit(NULL, bytes, 1), path, bytes), look_at(path), false};
}

bool sources_are_stale(sources *list) {
    double now = now_ms(), quiet_ms = SETTLE_MS;
    if (now < list->polled_ms + POLL_MS) return false;
    list->polled_ms = now;
    for (size_t i = 0; i < list->count; i++) {
        source *file = &list->files[i];
        struct stat seen = look_at(file->path);
        if (!is_same(&seen, &file->seen)) {
            *file = (source){file->path, seen, seen.st_size == 0};
            list->has_changed = true;
            list->changed_ms = now;
        }
        if (file->is_refilling) quiet_ms = REFILL_MS;
    }
    return list->has_changed && now >= list->changed_ms + quiet_ms;
}

void sources_clear(sources *list) {
    for (size_t i = 0; i < list->count; i++) free(list->files[i].path);
    free(list->files);
    *list = (sources){0};
}

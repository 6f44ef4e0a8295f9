// A file that takes the place of an older one only once it is whole. Pipes and devices are written
// in place. Calls that fail leave the cause in errno.
#ifndef THRONG_REPLAY_DRAFT_H
#define THRONG_REPLAY_DRAFT_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

// Starts zeroed.
typedef struct tg_draft {
    FILE *file;
    char target[PATH_MAX]; // the path with links followed
    char path[PATH_MAX];   // where it is written until it is kept; "" if in place
} tg_draft;

bool tg_draft_open(tg_draft *draft, const char *path);
// Puts what has been written so far on the disk, under the target's name. The file stays open.
bool tg_draft_keep(tg_draft *draft);
// Removes a draft that was not kept. Safe on one that never opened.
bool tg_draft_close(tg_draft *draft);

#endif

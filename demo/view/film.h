// A folder of numbered pictures, for making a video.
#ifndef DEMO_VIEW_FILM_H
#define DEMO_VIEW_FILM_H

#include "view/canvas.h"

#include <stdint.h>

// Starts zeroed.
typedef struct film {
    bool is_rolling;
    char folder[PATH_MAX];
    int width, height;
    uint64_t frames;
} film;

// Makes the folder if there is none, and refuses one that already holds frames. A null `folder` is
// a new one in the current folder.
int film_begin(film *reel, const char *folder, int width, int height);
int film_add(film *reel, const canvas *surface);

#endif

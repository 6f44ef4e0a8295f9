#include "view/film.h"

#include "outcome.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

static int check_has_no_frames(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing)
        return FAIL(EXIT_BAD_INPUT, "cannot put frames in %s: %s", folder, strerror(errno));
    const struct dirent *entry;
    do entry = readdir(listing);
    while (entry && fnmatch("[0-9][0-9][0-9][0-9][0-9][0-9].png", entry->d_name, 0) != 0);
    closedir(listing);
    if (!entry) return EXIT_DONE;
    return FAIL(EXIT_BAD_INPUT, "%s already holds frames; remove them, or name another folder",
                folder);
}

// False if it failed.
static bool make_new_folder(char folder[PATH_MAX]) {
    for (unsigned number = 1;; number++) {
        snprintf(folder, PATH_MAX, "throng-frames-%u", number);
        if (mkdir(folder, ACCESSPERMS) == 0) return true;
        if (errno != EEXIST) return false;
    }
}

int film_begin(film *reel, const char *folder, int width, int height) {
    *reel = (film){.width = width, .height = height};
    if (folder) snprintf(reel->folder, sizeof reel->folder, "%s", folder);
    if (folder ? mkdir(folder, ACCESSPERMS) != 0 && errno != EEXIST
               : !make_new_folder(reel->folder))
        return FAIL(EXIT_BAD_INPUT, "cannot create the folder %s: %s", reel->folder,
                    strerror(errno));
    TRY(check_has_no_frames(reel->folder));
    reel->is_rolling = true;
    return EXIT_DONE;
}

int film_add(film *reel, const canvas *surface) {
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s/%06" PRIu64 ".png", reel->folder, reel->frames + 1);
    output picture;
    int code = output_open(&picture, "frame", path);
    if (code == EXIT_DONE) code = canvas_write_png(surface, &picture, true);
    TRY(output_close(&picture, code));
    reel->frames++;
    return EXIT_DONE;
}

#include "replay/draft.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SUFFIX_ROOM = 32 };

// mkstemp would make the file private, and learning the umask means changing it for every thread.
static FILE *create_beside_target(tg_draft *draft) {
    const char *slash = strrchr(draft->target, '/');
    int most = (slash ? (int)(slash - draft->target) : 0) + NAME_MAX - SUFFIX_ROOM;
    for (unsigned attempt = 0;; attempt++) {
        if (snprintf(draft->path, sizeof draft->path, "%.*s.%x-%u", most, draft->target,
                     (unsigned)getpid(), attempt) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return NULL;
        }
        FILE *file = fopen(draft->path, "wbx");
        if (file || errno != EEXIST) return file;
    }
}

bool tg_draft_open(tg_draft *draft, const char *path) {
    struct stat old;
    bool has_old = stat(path, &old) == 0;
    // A link to nothing has no old file to keep, and a rename would replace the link itself.
    bool is_in_place = has_old ? !S_ISREG(old.st_mode) : lstat(path, &old) == 0;
    if (is_in_place) return (draft->file = fopen(path, "wb")) != NULL;
    if (has_old && (access(path, W_OK) != 0 || !realpath(path, draft->target))) return false;
    if (!has_old) snprintf(draft->target, sizeof draft->target, "%s", path);
    draft->file = create_beside_target(draft);
    if (!draft->file)
        draft->path[0] = '\0';
    else if (has_old)
        fchmod(fileno(draft->file), old.st_mode & ACCESSPERMS);
    return draft->file != NULL;
}

bool tg_draft_keep(tg_draft *draft) {
    if (fflush(draft->file) != 0 || ferror(draft->file)) return false;
    if (!draft->path[0]) return true;
    if (fsync(fileno(draft->file)) != 0 || rename(draft->path, draft->target) != 0) return false;
    draft->path[0] = '\0';
    return true;
}

bool tg_draft_close(tg_draft *draft) {
    if (draft->path[0]) unlink(draft->path);
    bool is_closed = !draft->file || fclose(draft->file) == 0;
    draft->file = NULL;
    draft->path[0] = '\0';
    return is_closed;
}

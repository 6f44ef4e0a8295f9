#include "output.h"

#include "outcome.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static output *volatile newest_draft;

static void remove_drafts(void) {
    for (const output *out = newest_draft; out; out = out->older) unlink(out->draft.path);
}

static void remove_drafts_and_stop(int signal_number) {
    remove_drafts();
    raise(signal_number);
}

static void remove_drafts_at_any_end(void) {
    static bool is_arranged;
    if (is_arranged) return;
    is_arranged = true;
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction tidy = {.sa_handler = remove_drafts_and_stop, .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction old;
        sigaction(signals[i], NULL, &old);
        // Leaves alone what nohup ignores, and what a window turns into a request to close.
        if (old.sa_handler == SIG_DFL) sigaction(signals[i], &tidy, NULL);
    }
    atexit(remove_drafts);
}

static bool is_stdout(const struct stat *file) {
    struct stat own;
    return !fstat(STDOUT_FILENO, &own) && own.st_dev == file->st_dev && own.st_ino == file->st_ino;
}

int output_open(output *out, const char *kind, const char *path) {
    *out = (output){.kind = kind, .path = path};
    struct stat old;
    remove_drafts_at_any_end();
    if (stat(path, &old) == 0 && is_stdout(&old))
        out->draft.file = fdopen(dup(STDOUT_FILENO), "wb"); // so that the result follows this
    else if (tg_draft_open(&out->draft, path)) {
        out->older = newest_draft;
        newest_draft = out;
    }
    out->file = out->draft.file;
    if (out->file) return EXIT_DONE;
    return FAIL(EXIT_BAD_INPUT, "cannot create the %s %s: %s", kind, path, strerror(errno));
}

static int write_failed(const output *out) {
    return FAIL(EXIT_FAILED, "cannot write the %s %s: %s", out->kind, out->path, strerror(errno));
}

int output_check(const output *out) {
    return ferror(out->file) ? write_failed(out) : EXIT_DONE;
}

static void forget_draft(const output *out) {
    output *volatile *link = &newest_draft;
    while (*link && *link != out) link = &(*link)->older;
    if (*link) *link = out->older;
}

int output_close(output *out, int code) {
    if (out->file && code == EXIT_DONE && !tg_draft_keep(&out->draft)) code = write_failed(out);
    if (!tg_draft_close(&out->draft) && code == EXIT_DONE) code = write_failed(out);
    out->file = NULL;
    forget_draft(out);
    return code;
}

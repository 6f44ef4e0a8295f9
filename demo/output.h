// A file that the program writes. It takes the place of an older one only once it is whole, so a
// failed or interrupted run loses nothing. Pipes and devices are written as the run goes.
#ifndef DEMO_OUTPUT_H
#define DEMO_OUTPUT_H

#include "replay/draft.h"

// Starts zeroed, and must not move while it is open.
typedef struct output {
    FILE *file;
    const char *kind, *path; // for messages: "trace", and the path as the user gave it
    tg_draft draft;
    struct output *older; // the next open draft
} output;

int output_open(output *out, const char *kind, const char *path);
// Fails if any write so far has. Call it straight after writing, while errno holds the cause.
int output_check(const output *out);
// Keeps the file if `code` is EXIT_DONE. Returns `code`, or the failure to keep it. Safe on an
// output that was never opened.
int output_close(output *out, int code);

#endif

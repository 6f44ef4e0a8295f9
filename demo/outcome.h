// How a command ends: the program's exit codes, and its messages on stderr.
#ifndef DEMO_OUTCOME_H
#define DEMO_OUTCOME_H

#include "throng/base.h"

// Functions in this program that return int return one of these, and have already said why.
enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2, EXIT_OTHER_RULES = 3 };

// Prints "throng: ..." and a line end on stderr.
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Prints a message as it is, so that editors can follow its "file:line:".
void say_bare(const char *message);
// The last message of either, for a window to show.
const char *last_said(void);

// Says why, and evaluates to `code`. A macro, so that analysis sees the value.
#define FAIL(code, ...) (say(__VA_ARGS__), (code))

// Returns from the calling function if `call` gives any code but EXIT_DONE.
#define TRY(call)                                                                                  \
    do {                                                                                           \
        int tried = (call);                                                                        \
        if (tried != EXIT_DONE) return tried;                                                      \
    } while (0)

// The exit code for a call on `world`. Says the world's message if the call failed.
int outcome_of(const throng_world *world, throng_status status);

// The same for a call that has no world.
int outcome_of_error(const throng_error *error, throng_status status);

// A log hook. Errors are left to the call that failed, which would repeat them.
void relay_warning(throng_log_level level, const char *message, void *user);

// Like realloc for `count` items, but ends the program with a message rather than fail.
void *resize_or_exit(void *memory, size_t count, size_t size);

#endif

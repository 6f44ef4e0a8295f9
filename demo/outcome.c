#include "outcome.h"

#include "throng/world.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static throng_error latest;

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(latest.message, sizeof latest.message, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    fputs("throng: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

void say_bare(const char *message) {
    snprintf(latest.message, sizeof latest.message, "%s", message);
    fprintf(stderr, "%s\n", message);
}

const char *last_said(void) {
    return latest.message;
}

static int code_for(throng_status status) {
    if (status == THRONG_OTHER_RULES) return EXIT_OTHER_RULES;
    bool users_fault =
        status == THRONG_INVALID_ARGUMENT || status == THRONG_LIMIT || status == THRONG_BAD_FILE;
    return users_fault ? EXIT_BAD_INPUT : EXIT_FAILED;
}

int outcome_of(const throng_world *world, throng_status status) {
    return status == THRONG_OK ? EXIT_DONE
                               : FAIL(code_for(status), "%s", throng_world_message(world));
}

int outcome_of_error(const throng_error *error, throng_status status) {
    return status == THRONG_OK ? EXIT_DONE : FAIL(code_for(status), "%s", error->message);
}

void *resize_or_exit(void *memory, size_t count, size_t size) {
    void *resized = reallocarray(memory, count ? count : 1, size);
    if (!resized) exit(FAIL(EXIT_FAILED, "out of memory for %zu items of %zu bytes", count, size));
    return resized;
}

void relay_warning(throng_log_level level, const char *message, void *user) {
    (void)user;
    if (level == THRONG_LOG_WARNING) say("warning: %s", message);
}

#include "bench/apart.h"

#include "outcome.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted, worker;

static void interrupt(int number) {
    interrupted = true;
    if (worker > 0) kill(worker, number);
}

static void handle_interruptions(void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool was_interrupted(void) {
    return interrupted;
}

static cJSON *error_of(const char *cause) {
    cJSON *result = cJSON_CreateObject();
    cJSON_AddStringToObject(result, "error", cause);
    return result;
}

static _Noreturn void work_and_exit(int (*work)(const options *, cJSON *), const options *opts,
                                    FILE *parent) {
    handle_interruptions(SIG_DFL);
    cJSON *report = cJSON_CreateObject();
    int code = work(opts, report);
    if (code != EXIT_DONE) {
        cJSON_Delete(report);
        report = error_of(last_said());
    }
    char *text = cJSON_PrintUnformatted(report);
    fputs(text, parent);
    cJSON_free(text);
    cJSON_Delete(report);
    exit(fclose(parent) == 0 ? code : EXIT_FAILED);
}

static cJSON *read_result(FILE *file) {
    char *text = NULL;
    size_t room = 0;
    rewind(file);
    cJSON *result = getline(&text, &room, file) > 0 ? cJSON_Parse(text) : NULL;
    free(text);
    return result;
}

// A result stands even if a driver then crashes on the way out.
static int take_result(FILE *file, int status, cJSON **result) {
    *result = read_result(file);
    if (*result && !cJSON_HasObjectItem(*result, "error")) return EXIT_DONE;
    if (*result) return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILED;
    *result = error_of(WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it gave no result");
    return EXIT_FAILED;
}

int run_apart(int (*work)(const options *, cJSON *), const options *opts, cJSON **result) {
    handle_interruptions(interrupt);
    FILE *file = tmpfile();
    pid_t child = file ? fork() : -1;
    if (child == 0) work_and_exit(work, opts, file);
    worker = child;
    int status = 0, code = EXIT_FAILED;
    if (child > 0 && waitpid(child, &status, 0) == child) {
        code = take_result(file, status, result);
    } else {
        say("cannot run a benchmark in a process of its own: %s", strerror(errno));
        *result = error_of(last_said());
    }
    worker = 0;
    if (file) fclose(file);
    return code;
}

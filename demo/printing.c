#include "printing.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static int diversions, own_stdout = -1;

void divert_printing(void) {
    if (diversions++) return;
    fflush(stdout);
    own_stdout = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (own_stdout >= 0) dup2(STDERR_FILENO, STDOUT_FILENO);
}

void restore_printing(void) {
    if (--diversions || own_stdout < 0) return;
    fflush(stdout);
    dup2(own_stdout, STDOUT_FILENO);
    close(own_stdout);
}

// Forks a process whose child has its own copy of every file, so neither disturbs the other.
#ifndef THRONG_TESTS_RELIABILITY_TWIN_H
#define THRONG_TESTS_RELIABILITY_TWIN_H

#include <stdbool.h>

// Between these two, the current folder is a new one.
void enter_scratch_folder(void);
void leave_scratch_folder(void);

// True in the child. The parent waits, and gets its exit code, or -1 if it crashed or hung.
bool become_twin(int *code);

int count_open_files(void);

#endif

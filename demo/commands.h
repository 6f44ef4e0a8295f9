// The program's commands. Each returns its exit code.
#ifndef DEMO_COMMANDS_H
#define DEMO_COMMANDS_H

#include "options.h"

int run_command(const options *opts);
int view_command(const options *opts);
int verify_command(const options *opts);
int diff_command(const options *opts);
int check_command(const options *opts);
int bench_command(const options *opts);
void print_benchmarks(void);
int devices_command(const options *opts);

#endif

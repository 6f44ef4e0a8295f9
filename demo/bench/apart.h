// Runs work in a process of its own, so that it starts afresh and its crash costs only its result.
#ifndef DEMO_BENCH_APART_H
#define DEMO_BENCH_APART_H

#include "options.h"

#include <cJSON.h>

// Sets *result to a new object: what `work` reported or, after a failure, its `error`.
int run_apart(int (*work)(const options *opts, cJSON *report), const options *opts, cJSON **result);

// After the first run_apart, SIGINT and SIGTERM end only the work, and set this.
bool was_interrupted(void);

#endif

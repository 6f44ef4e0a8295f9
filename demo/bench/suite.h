// Every measurement that docs/performance.md gives.
#ifndef DEMO_BENCH_SUITE_H
#define DEMO_BENCH_SUITE_H

#include "options.h"

#include <cJSON.h>

// Adds each result under its arguments. One that fails adds its `error`, and the others go on.
// OpenCL and OpenGL must not have been used yet, since this forks.
int bench_suite(const options *opts, cJSON *report);

#endif

// What a command found: built as one JSON object, and printed as that or as a table.
#ifndef DEMO_REPORT_H
#define DEMO_REPORT_H

#include "simulation.h"

#include <cJSON.h>

// Describes a started world and prints the result on stdout. `frame_ms` may be null.
int report_run(simulation *sim, const series *frame_ms, const options *opts);

// The parts of report_run, for commands that have more to say.
int report_add_simulation(cJSON *report, simulation *sim);
// The same without the measurements.
int report_add_world(cJSON *report, throng_world *world);
void report_add_phases(cJSON *report, const simulation *sim);
// The cells that walkers cross, and how much of them is wall.
void report_add_ground(cJSON *report, const throng_world *world);
// Rounds to four decimals.
void report_add_figure(cJSON *report, const char *name, double value);
// Adds NAME (the median), NAME_p99 and NAME_max.
void report_add_timing(cJSON *report, const char *name, const series *times);
void report_print(const cJSON *report, const options *opts);

#endif

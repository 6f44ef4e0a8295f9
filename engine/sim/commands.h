// Checks the game's commands, and queues them.
#ifndef THRONG_SIM_COMMANDS_H
#define THRONG_SIM_COMMANDS_H

#include "throng/commands.h"

#define TG_LAST_AGENT INT32_MAX

// Checks all but its tick and its groups, which may be destroyed while it waits. It clears the
// pointers that its kind does not use, and points a tuning at `tuning`, with defaults worked out.
throng_status tg_check_command(throng_world *world, throng_command *command,
                               throng_species_def *tuning);
// Checks that a species may be tuned so, and gives the tuning with its defaults worked out.
throng_status tg_read_tuning(throng_world *world, throng_species species,
                             const throng_species_def *given, throng_species_def *tuning);

#endif

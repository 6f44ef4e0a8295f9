// Joins the game's own OpenCL C to the program of its behaviours.
#ifndef THRONG_BEHAVIOUR_CODE_SOURCE_H
#define THRONG_BEHAVIOUR_CODE_SOURCE_H

#include "base/embedded.h"
#include "behaviour/code.h"

// Each text has a preface. The API, the world's names, the rules and a null come besides.
enum { TG_MOST_SCRIPT_FILES = 2 * THRONG_MAX_CODES + 8 };

// What follows the behaviour kernels.
typedef struct tg_script_source {
    tg_file files[TG_MOST_SCRIPT_FILES];
    char *written[TG_MOST_SCRIPT_FILES]; // those texts that it owns
    size_t count;
} tg_script_source;

// Free it after a failure too.
throng_status tg_write_script(throng_world *world, tg_script_source *source);
void tg_script_source_free(const tg_host *host, tg_script_source *source);

// Turns a failure to build that program into THRONG_BAD_FILE if the world has code of its own, with
// a message of that code's errors alone.
throng_status tg_blame_code(throng_world *world, throng_status status);

#endif

// The command line's grammar. Parsing and help both follow from these tables.
#ifndef DEMO_USAGE_H
#define DEMO_USAGE_H

#include "options.h"

typedef enum option_id {
    OPTION_TICKS,
    OPTION_SECONDS,
    OPTION_AGENTS,
    OPTION_SET,
    OPTION_TRACE,
    OPTION_EVERY,
    OPTION_SAVE,
    OPTION_RECORD,
    OPTION_KEYFRAMES,
    OPTION_ROWS,
    OPTION_ONLY,
    OPTION_PATH,
    OPTION_SIZE,
    OPTION_CAMERA,
    OPTION_FOLLOW,
    OPTION_CUT,
    OPTION_OVERLAY,
    OPTION_SCREENSHOT,
    OPTION_FRAMES,
    OPTION_FPS,
    OPTION_DEVICE,
    OPTION_WORK_GROUP,
    OPTION_TUNING,
    OPTION_ALLOW_CODE,
    OPTION_PROFILE,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_COUNT
} option_id;

typedef struct option_usage {
    const char *name;  // with its dashes
    const char *value; // what help calls its value; null if it takes none
    const char *help;
} option_usage;

typedef struct command_usage {
    const char *name;
    const char *subject; // what help calls its argument; in brackets if optional, "" if none
    int (*run)(const options *opts);
    uint32_t options; // a bit for each option_id
    const char *help, *details;
} command_usage;

enum { COMMAND_COUNT = 7 };

extern const option_usage option_table[OPTION_COUNT];
extern const command_usage command_table[COMMAND_COUNT];

bool takes_option(const command_usage *command, option_id option);

void print_help_entry(const char *name, const char *value, const char *help);
void print_program_help(void);
void print_command_help(const command_usage *command);

#endif

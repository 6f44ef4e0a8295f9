#include "usage.h"

#include "builtin.h"
#include "commands.h"

#include <stdio.h>
#include <string.h>

const option_usage option_table[OPTION_COUNT] = {
    [OPTION_TICKS] = {"--ticks", "N", "Stop after N ticks"},
    [OPTION_SECONDS] = {"--seconds", "S", "Stop after S simulated seconds"},
    [OPTION_AGENTS] = {"--agents", "N", "Scale the populations to N agents in all"},
    [OPTION_SET] = {"--set", "KEY=VALUE", "Change a dotted key of the scene; may be repeated"},
    [OPTION_TRACE] = {"--trace", "FILE.csv", "Write every agent's state and position"},
    [OPTION_EVERY] = {"--every", "K", "Trace after every K-th tick (default 1)"},
    [OPTION_SAVE] = {"--save", "FILE", "Save the world as it is at the end"},
    [OPTION_RECORD] = {"--record", "FILE", "Record a replay"},
    [OPTION_KEYFRAMES] = {"--keyframes", "K",
                          "Keep a replay's state every K ticks (default 10 seconds)"},
    [OPTION_ROWS] = {"--rows", "N", "List at most N rows of each table (default 10)"},
    [OPTION_ONLY] = {"--only", "PATTERNS", "Run part of the suite, such as 'flock*,crowd'"},
    [OPTION_PATH] = {"--path", "PATH", "How agents reach OpenGL: auto, shared, copy or external"},
    [OPTION_SIZE] = {"--size", "WxH", "The picture's size in pixels (default 1280x720)"},
    [OPTION_CAMERA] = {"--camera", "NAME", "Start from one of the scene's cameras"},
    [OPTION_FOLLOW] = {"--follow", "ID", "Follow an agent with the camera"},
    [OPTION_CUT] = {"--cut", "METRES", "Cut buildings away above this height; 0 cuts nothing"},
    [OPTION_OVERLAY] = {"--overlay", "NAME", "Show flow, walls or density; may be repeated"},
    [OPTION_SCREENSHOT] = {"--screenshot", "FILE.png",
                           "Draw off screen, save the picture and exit"},
    [OPTION_FRAMES] = {"--frames", "FOLDER", "Draw off screen, save a video's frames and exit"},
    [OPTION_FPS] = {"--fps", "N", "Exported frames a second (default 30)"},
    [OPTION_DEVICE] = {"--device", "TEXT", "Part of an OpenCL platform's or device's name"},
    [OPTION_WORK_GROUP] = {"--work-group", "N", "Work-group size: a power of two, 16 to 1024"},
    [OPTION_TUNING] = {"--tuning", "MODE", "auto, off, measure, cycle, or a candidate's number"},
    [OPTION_ALLOW_CODE] = {"--allow-code", NULL,
                           "Trust the OpenCL C that a save or replay carries"},
    [OPTION_PROFILE] = {"--profile", NULL, "Also time each phase of the tick"},
    [OPTION_JSON] = {"--json", NULL, "Print the result as one JSON object"},
    [OPTION_HELP] = {"--help", NULL, "Show this help"},
};

#define WITH(name) (1U << OPTION_##name)

enum {
    ALWAYS = WITH(JSON) | WITH(HELP),
    LOADING = ALWAYS | WITH(AGENTS) | WITH(SET),
    STARTING = WITH(DEVICE) | WITH(WORK_GROUP) | WITH(TUNING),
    RUNNING = LOADING | STARTING | WITH(TICKS) | WITH(SECONDS),
    KEEPING = WITH(SAVE) | WITH(RECORD) | WITH(KEYFRAMES),
    DRAWING = WITH(PATH) | WITH(SIZE) | WITH(CAMERA) | WITH(FOLLOW) | WITH(CUT) | WITH(OVERLAY) |
              WITH(SCREENSHOT) | WITH(FRAMES) | WITH(FPS)
};

const command_usage command_table[COMMAND_COUNT] = {
    {"run", "SCENE", run_command,
     RUNNING | WITH(ALLOW_CODE) | KEEPING | WITH(PROFILE) | WITH(TRACE) | WITH(EVERY),
     "Simulate a scene without drawing it",
     "Runs 10 simulated seconds by default, or all of a replay, then prints the state's hash,\n"
     "counts and times."},
    {"view", "[SCENE]", view_command,
     RUNNING | WITH(ALLOW_CODE) | KEEPING | WITH(PROFILE) | DRAWING,
     "Show a scene in a window, or save pictures of it",
     "With no scene it opens a menu of them. In the window, F1 lists the keys.\n"
     "Prints the same result as run when it ends, with frame times."},
    {"verify", "REPLAY", verify_command, ALWAYS | STARTING | WITH(ALLOW_CODE) | WITH(SAVE),
     "Play a replay, and compare every tick with what was recorded",
     "Stops at the first tick that differs, and names the parts of the state that do.\n"
     "Exits with 0 if none does, 1 if one does, 2 for a damaged file and 3 for other rules."},
    {"diff", "SAVE SAVE", diff_command, ALWAYS | WITH(ROWS),
     "Name the agents and values that differ between two saves",
     "Needs no OpenCL. Exits with 0 if nothing differs, and 1 if anything does."},
    {"check", "SCENE", check_command, LOADING | WITH(DEVICE) | WITH(ALLOW_CODE), "Validate a scene",
     "Needs no OpenCL. A fault is reported as file:line: cause. It warns of code that can\n"
     "differ between devices, and compiles that code if there is a device."},
    {"bench", "[BENCHMARK]", bench_command, RUNNING | WITH(PATH) | WITH(ONLY),
     "Run one benchmark, or the whole suite",
     "Most run a built-in scene, with 1,000,000 agents on a GPU and fewer otherwise. The suite\n"
     "measures every figure in docs/performance.md, and carries on past a failure."},
    {"devices", "", devices_command, ALWAYS | WITH(DEVICE), "List the OpenCL devices",
     "Tests each one's arithmetic, and whether it shares buffers and textures with OpenGL."},
};

enum { HELP_COLUMN = 25 };

bool takes_option(const command_usage *command, option_id option) {
    return command->options >> option & 1;
}

void print_help_entry(const char *name, const char *value, const char *help) {
    int width = printf("  %s %s", name, value ? value : "");
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

static void print_scenes(void) {
    fputs("\nSCENE is a YAML file, a save, a replay, or a built-in scene:\n ", stdout);
    for (const char *const *name = builtin_names; *name; name++)
        printf(" %s%s", *name, name[1] ? "," : "");
    puts(".");
}

void print_program_help(void) {
    puts("Usage: throng COMMAND [OPTION...]\n\n"
         "Simulates and draws flocks and crowds on the GPU. Try: throng view\n\nCommands:");
    for (int i = 0; i < COMMAND_COUNT; i++)
        print_help_entry(command_table[i].name, command_table[i].subject, command_table[i].help);
    puts("\nOptions:");
    print_help_entry("--help", NULL, "Show this help, or after a command its options");
    print_help_entry("--version", NULL, "Show the version");
    print_scenes();
    puts("Exit codes: 0 done, 1 diverged or failed at run time, 2 bad usage or a bad file,\n"
         "3 a replay from other rules.");
}

void print_command_help(const command_usage *command) {
    printf("Usage: throng %s %s%s[OPTION...]\n\n%s.\n%s\n\nOptions:\n", command->name,
           command->subject, *command->subject ? " " : "", command->help, command->details);
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (takes_option(command, id))
            print_help_entry(option_table[id].name, option_table[id].value, option_table[id].help);
    if (strstr(command->subject, "SCENE")) print_scenes();
    if (!strstr(command->subject, "BENCHMARK")) return;
    puts("\nBenchmarks:");
    print_benchmarks();
}

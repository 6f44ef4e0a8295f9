// The command line, parsed and checked.
#ifndef DEMO_OPTIONS_H
#define DEMO_OPTIONS_H

#include "throng/device.h"

enum { OVERLAY_FLOW, OVERLAY_WALLS, OVERLAY_DENSITY, OVERLAYS };

// Strings point into argv. An option that was not given is null, 0 or false unless noted.
typedef struct options {
    const char *subject; // the scene's name, a file's path, or the benchmark's name
    const char *other;   // the second of two
    const char *device;
    uint32_t work_group;
    throng_tuning tuning;
    uint32_t candidate;
    uint32_t agents;
    const char **settings;
    uint32_t setting_count;
    bool has_ticks, has_seconds; // see simulation_length
    uint64_t ticks;
    double seconds;
    bool json, profile, allow_code, help;

    const char *trace;
    uint64_t every; // 1 by default
    const char *save, *record;
    uint32_t keyframe_ticks;
    uint64_t rows; // 10 by default
    const char *only;

    throng_path path;
    uint32_t width, height; // 1280 by 720 by default
    const char *screenshot;
    const char *frames;
    uint32_t fps; // 30 by default
    const char *camera;
    uint64_t follow; // an agent's id
    double cut;
    bool has_cut;
    bool overlays[OVERLAYS];

    // Not from the command line: told of each file that a scene is about to read.
    void (*on_file)(const char *path, void *user);
    void *on_file_user;
} options;

#endif

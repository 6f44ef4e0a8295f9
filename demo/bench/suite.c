#include "bench/suite.h"

#include "bench/apart.h"
#include "bench/bare_device.h"
#include "bench/bench.h"
#include "outcome.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

typedef struct entry {
    const char *name;
    uint32_t agents; // an entry that gives a size or a path is for GPUs only
    throng_path path;
} entry;

// The headline measures come first, in case the run is cut short.
static const entry entries[] = {
    {.name = "ceilings"},
    {.name = "flock"},
    {"flock", .agents = 10000},
    {"flock", .agents = 64000},
    {"flock", .agents = 250000},
    {"flock", .agents = 4000000},
    {"flock", .agents = 10000000},
    {.name = "crowd"},
    {"handover", .path = THRONG_PATH_SHARED},
    {"handover", .path = THRONG_PATH_COPY},
    {.name = "start"},
    {.name = "flock-churn"},
    {.name = "crowd-churn"},
    {.name = "reef"},
    {.name = "fence"},
    {.name = "savanna"},
    {.name = "anthill"},
    {.name = "leafcutters"},
    {.name = "bats"},
    {.name = "city"},
    {"reef", .agents = 10000000},
    {.name = "handover"},
    {"handover", .agents = 10000},
    {"handover", .agents = 10000, .path = THRONG_PATH_SHARED},
    {"handover", .agents = 10000, .path = THRONG_PATH_COPY},
    {"start", .agents = 1000000},
    {"reef", .agents = 10000},
    {"reef", .path = THRONG_PATH_COPY},
    {.name = "flock-demotion"},
    {.name = "crowd-demotion"},
    {.name = "savanna-demotion"},
    {.name = "particles"},
    {.name = "counterflow"},
    {.name = "city-ticks"},
    {"city-ticks", .agents = 1000000},
    {.name = "flock-snapshots"},
    {.name = "crowd-snapshots"},
};

typedef struct label {
    char text[96];
} label;

// The arguments that run it alone.
static label label_of(const entry *each) {
    label made;
    char agents[32] = "";
    if (each->agents) snprintf(agents, sizeof agents, " --agents %u", each->agents);
    snprintf(made.text, sizeof made.text, "%s%s%s%s", each->name, agents,
             each->path ? " --path " : "", each->path ? throng_path_name(each->path) : "");
    return made;
}

static bool matches_any(const char *patterns, const char *text) {
    for (const char *at = patterns;; at++) {
        label pattern;
        int length = (int)strcspn(at, ",");
        snprintf(pattern.text, sizeof pattern.text, "%.*s", length, at);
        if (fnmatch(pattern.text, text, 0) == 0) return true;
        at += length;
        if (!*at) return false;
    }
}

static int describe_device(const options *opts, cJSON *report) {
    bool is_gpu = false;
    TRY(find_whether_gpu(opts, &is_gpu));
    cJSON_AddBoolToObject(report, "gpu", is_gpu);
    return EXIT_DONE;
}

static int run_entry(const entry *each, const label *name, options opts, cJSON *report) {
    opts.subject = each->name;
    if (each->agents) opts.agents = each->agents;
    if (each->path) opts.path = each->path;
    cJSON *result = NULL;
    double began = now_ms();
    int code = run_apart(bench_one, &opts, &result);
    cJSON_AddItemToObject(report, name->text, result);
    if (code != EXIT_DONE)
        return FAIL(EXIT_FAILED, "%s failed: %s", name->text,
                    cJSON_GetStringValue(cJSON_GetObjectItem(result, "error")));
    say("%s took %.1f s", name->text, (now_ms() - began) / 1000);
    return EXIT_DONE;
}

int bench_suite(const options *opts, cJSON *report) {
    cJSON *device = NULL;
    int code = run_apart(describe_device, opts, &device);
    bool runs_all = cJSON_IsTrue(cJSON_GetObjectItem(device, "gpu")) && !opts->agents;
    cJSON_Delete(device);
    TRY(code);
    for (const entry *each = entries; each < entries + sizeof entries / sizeof *entries; each++) {
        if (was_interrupted()) return FAIL(EXIT_FAILED, "the suite was interrupted");
        label name = label_of(each);
        if ((each->agents || each->path) && !runs_all) continue;
        if (opts->only && !matches_any(opts->only, name.text)) continue;
        if (run_entry(each, &name, *opts, report) != EXIT_DONE) code = EXIT_FAILED;
    }
    if (report->child) return code;
    return FAIL(EXIT_BAD_INPUT, "--only '%s' matches nothing that the suite runs on this device",
                opts->only);
}

#include "commands.h"
#include "outcome.h"
#include "report.h"

#include <inttypes.h>

static int play(simulation *sim, const options *opts) {
    TRY(simulation_load_replay(sim, opts));
    throng_replay_info info = throng_get_replay_info(sim->replay);
    // These get their verdict without a device.
    if (!info.is_cut_short && info.rules == throng_rules_version())
        TRY(simulation_start(sim, opts, NULL));
    return outcome_of(sim->world, throng_replay_verify(sim->replay));
}

static int give_verdict(simulation *sim, const options *opts) {
    throng_replay_info info = throng_get_replay_info(sim->replay);
    cJSON *report = cJSON_CreateObject();
    cJSON_AddBoolToObject(report, "verified", !info.diverged_tick);
    if (info.diverged_tick) {
        cJSON_AddNumberToObject(report, "diverged_tick", (double)info.diverged_tick);
        cJSON_AddStringToObject(report, "diverged_parts", info.diverged_parts);
    }
    cJSON_AddNumberToObject(report, "first_tick", (double)info.first_tick);
    cJSON_AddNumberToObject(report, "last_tick", (double)info.last_tick);
    cJSON_AddNumberToObject(report, "keyframes", info.keyframes);
    cJSON_AddNumberToObject(report, "rules", info.rules);
    int code = report_add_world(report, sim->world);
    if (code == EXIT_DONE) report_print(report, opts);
    cJSON_Delete(report);
    if (code != EXIT_DONE || !info.diverged_tick) return code;
    return FAIL(EXIT_FAILED, "%s diverges at tick %" PRIu64 ", in %s", sim->name,
                info.diverged_tick, info.diverged_parts);
}

int verify_command(const options *opts) {
    simulation sim;
    int code = simulation_finish(&sim, play(&sim, opts));
    if (code == EXIT_DONE) code = give_verdict(&sim, opts);
    simulation_close(&sim);
    return code;
}

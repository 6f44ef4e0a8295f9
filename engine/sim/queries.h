// Queries and watches on their way to the device and back.
#ifndef THRONG_SIM_QUERIES_H
#define THRONG_SIM_QUERIES_H

#include "base/host.h"
#include "sim/query_rays.h"
#include "throng/queries.h"

typedef struct tg_asked {
    tg_query query;
    tg_aim aim;
    throng_answer answer;
} tg_asked;

// The queries of one step, whose ids follow one another.
typedef struct tg_query_list {
    tg_asked *asked;
    size_t count, room;
    uint64_t first_id;
    uint32_t most_listed;
} tg_query_list;

typedef struct tg_watch {
    uint32_t generation;
    bool in_use;
    uint64_t spawn_tick; // the agent cannot be alive until more ticks than this have run
    uint32_t finding;    // 1 + its place among the open step's watched ids, or 0
    throng_watched watched;
} tg_watch;

typedef struct tg_queries {
    tg_query_list waiting, running, answered;
    uint64_t last_id;
    throng_agent *listed; // for the answered lists
    size_t listed_room;
    tg_watch watches[THRONG_MAX_WATCHES]; // by index - 1
    uint32_t watches_used;                // bounds those in use
    uint32_t running_watches;             // different agents
} tg_queries;

void tg_queries_free(const tg_host *host, tg_queries *queries);

// Whether a step would have anything to find out, if it ran no more ticks.
bool tg_has_questions(const throng_world *world);
// Puts them behind the open step's ticks, without waiting. With none it does nothing.
throng_status tg_queue_questions(throng_world *world);
// Waits for what the call above queued, if anything.
throng_status tg_collect_answers(throng_world *world);

// For a world that has been taken to another tick.
void tg_restart_watches(throng_world *world);
// Whether the watch needs the device to look, now that the step's ticks have begun.
bool tg_watch_is_due(const throng_world *world, const tg_watch *watch);

#endif

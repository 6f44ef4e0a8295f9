// Puts a step's queries and watches on the device, and brings back what it found.
#include "base/sort.h"
#include "sim/inspect.h"
#include "sim/tick.h"
#include "sim/world.h"

#include <math.h>

enum { MOST_SQUARES = 1 << 14, AGENTS_PER_SQUARE = 64, MASK_BITS = 32 };

bool tg_has_questions(const throng_world *world) {
    const tg_queries *queries = &world->queries;
    for (uint32_t i = 0; i < queries->watches_used; i++)
        if (tg_watch_is_due(world, queries->watches + i)) return true;
    return queries->waiting.count != 0;
}

// Leaves the list to be filled again.
static void move_list(tg_query_list *from, tg_query_list *to) {
    tg_query_list emptied = {.asked = to->asked, .room = to->room};
    *to = *from;
    *from = emptied;
}

// Watches of one agent share a finding.
static uint32_t list_watched(throng_world *world, uint32_t *ids) {
    tg_queries *queries = &world->queries;
    uint64_t ids_and_watches[THRONG_MAX_WATCHES];
    uint32_t due = 0, count = 0;
    for (uint32_t i = 0; i < queries->watches_used; i++)
        if (tg_watch_is_due(world, queries->watches + i))
            ids_and_watches[due++] = queries->watches[i].watched.agent.agent.id << 32 | i;
    tg_sort_keys(ids_and_watches, due);
    for (uint32_t i = 0; i < due; i++) {
        uint32_t id = (uint32_t)(ids_and_watches[i] >> 32);
        if (count == 0 || ids[count - 1] != id) ids[count++] = id;
        queries->watches[(uint32_t)ids_and_watches[i]].finding = count;
    }
    return count;
}

// Squares only save work. There are so few that marking them costs less than a sweep would.
static void plan_squares(const throng_world *world, tg_questions *plan) {
    const tg_space *space = &world->space;
    double most = fmin((double)world->step.most_slots / AGENTS_PER_SQUARE + 1, MOST_SQUARES);
    for (;; plan->square_bits++) {
        plan->columns = ((uint32_t)space->extent.x >> plan->square_bits) + 1;
        plan->rows = ((uint32_t)space->extent.z >> plan->square_bits) + 1;
        if ((double)plan->columns * plan->rows <= most) break;
    }
    double radius = 0, side = (1u << plan->square_bits) * space->unit;
    for (uint32_t i = 0; i < world->roster.count; i++)
        radius = fmax(radius, world->roster.defs[i].radius);
    plan->reach = (float)(0.72 * side + radius + 4 * space->unit); // past half a diagonal
    plan->mask_words = (plan->query_count + MASK_BITS - 1) / MASK_BITS;
}

static size_t finding_count(const throng_world *world) {
    return world->queries.running.count + world->queries.running_watches;
}

static size_t findings_bytes(const throng_world *world) {
    size_t each =
        sizeof(tg_finding) + (world->device.structure.has_residents ? sizeof(tg_resident) : 0);
    return sizeof(tg_findings) + finding_count(world) * each;
}

static throng_agent_info agent_found(const throng_world *world, const tg_finding *findings,
                                     size_t index) {
    const tg_finding *finding = findings + index;
    const tg_resident *residents = (const tg_resident *)(findings + finding_count(world));
    return tg_describe_agent(world, &finding->body, &finding->mind, finding->variables,
                             world->device.structure.has_residents ? residents + index : NULL);
}

static throng_status clear(tg_sim_device *device, tg_buffer_id buffer, size_t bytes, size_t more) {
    TG_TRY(tg_device_reserve(device, buffer, bytes + more));
    return bytes ? tg_buffer_fill(device->buffers[buffer], 0, bytes, 0) : THRONG_OK;
}

static throng_status upload_questions(throng_world *world) {
    tg_sim_device *device = &world->device;
    tg_queries *queries = &world->queries;
    const tg_query_list *list = &queries->running;
    size_t bytes = sizeof(tg_questions) + list->count * sizeof(tg_query), word = sizeof(uint32_t);
    tg_questions *plan = tg_device_stage(device, bytes + queries->watches_used * word);
    if (!plan) return THRONG_OUT_OF_MEMORY;
    tg_query *packed = (tg_query *)(plan + 1);
    for (size_t i = 0; i < list->count; i++) packed[i] = list->asked[i].query;
    queries->running_watches = list_watched(world, (uint32_t *)(packed + list->count));
    plan->query_count = (uint32_t)list->count;
    plan->watch_count = queries->running_watches;
    plan->wall_height = (float)world->ground.def.wall_height;
    plan_squares(world, plan);

    size_t mask_bytes = word * plan->columns * plan->rows * plan->mask_words;
    TG_TRY(clear(device, TG_BUFFER_sieves, list->count * sizeof(tg_sieve) + mask_bytes, 0));
    TG_TRY(clear(device, TG_BUFFER_findings, findings_bytes(world), list->most_listed * word));
    return tg_device_upload(device, TG_BUFFER_questions, plan, bytes + plan->watch_count * word);
}

static throng_status sweep(throng_world *world, uint32_t pass) {
    TG_TRY(tg_launch_with(world, TG_KERNEL_sweep_agents, world->step.most_slots, pass, TG_UNTIMED));
    return tg_launch_with(world, TG_KERNEL_settle_queries, world->queries.running.count, pass,
                          TG_UNTIMED);
}

throng_status tg_queue_questions(throng_world *world) {
    if (!tg_has_questions(world)) return THRONG_OK;
    tg_query_list *list = &world->queries.running;
    move_list(&world->queries.waiting, list);
    TG_TRY(upload_questions(world));
    bool counts = world->queries.running_watches, gathers = false, narrows = false;
    for (size_t i = 0; i < list->count; i++) {
        const tg_query *query = &list->asked[i].query;
        counts |= query->kind != TG_SIGHT;
        gathers |= query->kind == TG_PICK || query->kind == TG_LIST_REGION;
        narrows |= query->kind == TG_LIST_REGION && query->most < world->step.most_slots;
    }
    TG_TRY(tg_launch(world, TG_KERNEL_open_queries, list->count * world->device.group_size,
                     TG_UNTIMED));
    if (counts) TG_TRY(sweep(world, TG_PASS_COUNT));
    for (uint32_t shift = 32; narrows && shift;) {
        shift -= TG_DIGIT_BITS;
        if (world->last_agent >> shift || world->behaviours.gives_birth)
            TG_TRY(sweep(world, TG_PASS_NARROW + shift));
    }
    return gathers ? sweep(world, TG_PASS_GATHER) : THRONG_OK;
}

static throng_status read_lists(throng_world *world, uint32_t count) {
    tg_queries *queries = &world->queries;
    if (count == 0) return THRONG_OK;
    TG_TRY(tg_reserve(&world->host, &queries->listed, &queries->listed_room, count,
                      sizeof *queries->listed));
    uint32_t *ids = tg_device_stage(&world->device, count * sizeof *ids);
    if (!ids) return THRONG_OUT_OF_MEMORY;
    TG_TRY(tg_buffer_read(world->device.buffers[TG_BUFFER_findings], findings_bytes(world),
                          count * sizeof *ids, ids));
    for (uint32_t i = 0; i < count; i++) queries->listed[i].id = ids[i];
    return THRONG_OK;
}

static void answer(throng_world *world, const tg_finding *findings, size_t index, tg_asked *asked) {
    const tg_finding *finding = findings + index;
    throng_answer *answer = &asked->answer;
    *answer = (throng_answer){true, world->step.next_tick, .count = finding->count};
    if (asked->query.kind == TG_PICK || asked->query.kind == TG_SIGHT)
        tg_describe_hit(world, &asked->aim, finding, answer);
    if (answer->hit == THRONG_HIT_AGENT) answer->agent = agent_found(world, findings, index);
    answer->listed = finding->count < asked->query.most ? finding->count : asked->query.most;
    if (answer->listed == 0) return;
    throng_agent *agents = world->queries.listed + finding->first_listed;
    tg_sort_keys((uint64_t *)agents, answer->listed);
    answer->agents = agents;
}

static void update_watches(throng_world *world, const tg_finding *findings) {
    for (uint32_t i = 0; i < world->queries.watches_used; i++) {
        tg_watch *watch = world->queries.watches + i;
        if (!watch->finding) continue;
        size_t index = world->queries.running.count + watch->finding - 1;
        const tg_finding *finding = findings + index;
        watch->finding = 0;
        watch->watched.tick = world->step.next_tick;
        watch->watched.status = finding->body.id ? THRONG_WATCH_ALIVE : THRONG_WATCH_GONE;
        if (finding->body.id) watch->watched.agent = agent_found(world, findings, index);
    }
}

throng_status tg_collect_answers(throng_world *world) {
    tg_queries *queries = &world->queries;
    tg_query_list *list = &queries->running;
    if (list->count == 0 && queries->running_watches == 0) return THRONG_OK;
    tg_findings *header = tg_device_stage(&world->device, findings_bytes(world));
    if (!header) return THRONG_OUT_OF_MEMORY;
    TG_TRY(tg_buffer_read(world->device.buffers[TG_BUFFER_findings], 0, findings_bytes(world),
                          header));
    // If this fails, no earlier answer may be left pointing into a list that has moved.
    if (list->count) queries->answered.count = 0;
    TG_TRY(read_lists(world, header->listed));
    const tg_finding *findings = (const tg_finding *)(header + 1);
    for (size_t i = 0; i < list->count; i++) answer(world, findings, i, list->asked + i);
    update_watches(world, findings);
    if (list->count) move_list(list, &queries->answered);
    queries->running_watches = 0;
    tg_device_drop_staged(&world->device);
    return THRONG_OK;
}

#include "base/sort.h"
#include "sim/world.h"

#include <string.h>

_Static_assert((int)TG_EVENT_ARRIVED == THRONG_EVENT_ARRIVED &&
                   (int)TG_EVENT_NO_SUCH_AGENT == THRONG_EVENT_NO_SUCH_AGENT &&
                   (int)TG_AGENT_EVENTS == THRONG_EVENT_RAISED,
               "the kernels' kinds are the API's");

static throng_status push(throng_world *world, throng_event event) {
    tg_events *events = &world->events;
    if (events->end == events->room && events->first >= events->room / 2 && events->first) {
        events->end -= events->first;
        memmove(events->waiting, events->waiting + events->first, events->end * sizeof event);
        events->first = 0;
    }
    TG_TRY(
        tg_reserve(&world->host, &events->waiting, &events->room, events->end + 1, sizeof event));
    events->waiting[events->end++] = event;
    return THRONG_OK;
}

// A game that never polls costs bounded memory: past the limit, events are only counted.
static throng_status push_or_count(throng_world *world, throng_event event) {
    tg_events *events = &world->events;
    if (events->end - events->first < THRONG_MAX_WAITING_EVENTS) return push(world, event);
    uint32_t lost = event.kind == THRONG_EVENT_EVENTS_DROPPED ? event.count : 1;
    throng_event *last = events->waiting + events->end - 1;
    if (last->kind != THRONG_EVENT_EVENTS_DROPPED)
        return push(world, (throng_event){THRONG_EVENT_EVENTS_DROPPED, event.tick, .count = lost});
    last->count += lost < UINT32_MAX - last->count ? lost : UINT32_MAX - last->count;
    return THRONG_OK;
}

static throng_status raise_on_host(throng_world *world, throng_event event) {
    if (event.count == 0) return THRONG_OK;
    world->events.totals[event.kind]++;
    return push_or_count(world, event);
}

// Leaves in the low word of each key an index of `raised`, by kind, then agent, then fixture. qsort
// would take a fifth of a flock's tick over a thousand events.
static void put_in_order(const tg_event *raised, uint32_t count, uint64_t *keys, uint64_t *spare) {
    for (uint32_t i = 0; i < count; i++) keys[i] = i;
    for (int field = 0; field < 3; field++) {
        for (uint32_t i = 0; i < count; i++) {
            const tg_event *event = raised + (uint32_t)keys[i];
            const uint64_t fields[] = {event->fixture, event->agent, event->kind};
            keys[i] = fields[field] << 32 | (uint32_t)keys[i];
        }
        tg_sort_by_high_word(keys, spare, count);
    }
}

static throng_event describe(const throng_world *world, uint64_t tick, const tg_event *raised) {
    bool is_signal = raised->kind >= TG_AGENT_EVENTS;
    return (throng_event){.kind = is_signal ? THRONG_EVENT_RAISED : raised->kind,
                          .tick = tick + 1,
                          .agent = {raised->agent},
                          .species = {raised->species},
                          .group = tg_group_at(&world->groups, raised->group),
                          .tag = raised->tag,
                          .fixture = {is_signal ? 0 : raised->fixture},
                          .count = 1,
                          .signal = {is_signal ? raised->kind - TG_AGENT_EVENTS + 1u : 0},
                          .other = {is_signal ? raised->fixture : 0}};
}

static throng_status collect_from_agents(throng_world *world, uint64_t tick, uint32_t count) {
    if (count == 0) return THRONG_OK;
    tg_event *raised = world->device.events.data;
    size_t offset = tick % TG_STEP_TICKS * world->def.events_per_tick * sizeof *raised;
    TG_TRY(tg_buffer_read(world->device.buffers[TG_BUFFER_kept_events], offset,
                          count * sizeof *raised, raised));
    uint64_t *keys = tg_alloc(&world->host, count, 2 * sizeof *keys);
    if (!keys) return THRONG_OUT_OF_MEMORY;
    put_in_order(raised, count, keys, keys + count);
    throng_status status = THRONG_OK;
    for (uint32_t i = 0; i < count && status == THRONG_OK; i++)
        status = push_or_count(world, describe(world, tick, raised + (uint32_t)keys[i]));
    tg_free(&world->host, keys);
    return status;
}

// The device says how many it served, and it serves spawns and orders in the order they were sent.
static throng_status collect_refusals(throng_world *world, const tg_due *due,
                                      tg_tick_report served) {
    for (const tg_pending *pending = due->commands; pending < due->commands + due->count;
         pending++) {
        const throng_command *spawn = &pending->command;
        if (spawn->kind != THRONG_SPAWN) continue;
        uint32_t made = spawn->count < served.spawned ? spawn->count : served.spawned;
        served.spawned -= made;
        TG_TRY(raise_on_host(world, (throng_event){.kind = THRONG_EVENT_WORLD_FULL,
                                                   .tick = due->tick + 1,
                                                   .agent = {pending->first_agent + made},
                                                   .species = spawn->species,
                                                   .group = spawn->group,
                                                   .tag = spawn->tag,
                                                   .count = spawn->count - made}));
    }
    if (!due->orders) return THRONG_OK;
    return raise_on_host(world, (throng_event){THRONG_EVENT_ORDERS_FULL, due->tick + 1,
                                               .count = due->orders - served.orders_placed});
}

throng_status tg_collect_events(throng_world *world, const tg_step_report *report) {
    const tg_step *step = &world->step;
    for (uint32_t kind = 0; kind < TG_AGENT_EVENTS + world->behaviours.signal_count; kind++) {
        uint32_t more = report->event_totals[kind] - step->report.event_totals[kind];
        world->events.totals[kind < TG_AGENT_EVENTS ? kind : THRONG_EVENT_RAISED] += more;
        if (kind >= TG_AGENT_EVENTS) world->events.signal_totals[kind - TG_AGENT_EVENTS] += more;
    }
    for (uint64_t tick = step->ticks_run; tick < step->next_tick; tick++) {
        tg_tick_report own = report->ticks[tick % TG_STEP_TICKS];
        const tg_due *commands = step->commands[tick - step->ticks_run];
        TG_TRY(collect_from_agents(world, tick, own.events_kept));
        TG_TRY(raise_on_host(world, (throng_event){THRONG_EVENT_WORLD_FULL, tick + 1,
                                                   .count = report->unborn[tick % TG_STEP_TICKS]}));
        if (commands) TG_TRY(collect_refusals(world, commands, own));
        TG_TRY(raise_on_host(world, (throng_event){THRONG_EVENT_EVENTS_DROPPED, tick + 1,
                                                   .count = own.events_dropped}));
    }
    return THRONG_OK;
}

bool throng_poll_event(throng_world *world, throng_event *event) {
    if (!world || !event || world->events.first == world->events.end) return false;
    *event = world->events.waiting[world->events.first++];
    return true;
}

uint64_t throng_get_event_total(const throng_world *world, throng_event_kind kind) {
    return world && (unsigned)kind < THRONG_EVENT_KINDS ? world->events.totals[kind] : 0;
}

uint64_t throng_get_signal_total(const throng_world *world, throng_signal signal) {
    return throng_signal_name(world, signal) ? world->events.signal_totals[signal.id - 1] : 0;
}

const char *throng_event_name(throng_event_kind kind) {
    static const char *const names[THRONG_EVENT_KINDS] = {
        [THRONG_EVENT_ARRIVED] = "arrived",
        [THRONG_EVENT_UNREACHABLE] = "unreachable",
        [THRONG_EVENT_GOALS_FULL] = "goals_full",
        [THRONG_EVENT_LEADER_LOST] = "leader_lost",
        [THRONG_EVENT_ENTERED] = "entered",
        [THRONG_EVENT_TOUCHED] = "touched",
        [THRONG_EVENT_REMOVED] = "removed",
        [THRONG_EVENT_NO_SUCH_AGENT] = "no_such_agent",
        [THRONG_EVENT_RAISED] = "raised",
        [THRONG_EVENT_WORLD_FULL] = "world_full",
        [THRONG_EVENT_ORDERS_FULL] = "orders_full",
        [THRONG_EVENT_EVENTS_DROPPED] = "events_dropped",
    };
    return (unsigned)kind < THRONG_EVENT_KINDS ? names[kind] : "unknown";
}

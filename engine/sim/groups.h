// Generational handles for groups, and their names.
#ifndef THRONG_SIM_GROUPS_H
#define THRONG_SIM_GROUPS_H

#include "base/names.h"
#include "throng/world.h"

typedef struct tg_group {
    uint32_t generation;
    bool destroyed;
    uint64_t last_tick; // once destroyed, the tick in which it is disbanded
    uint16_t next;      // the group destroyed after it
} tg_group;

typedef struct tg_groups {
    tg_group *entries; // by index - 1
    size_t count, room;
    uint16_t oldest_destroyed, newest_destroyed;
    tg_names names;
} tg_groups;

void tg_groups_free(const tg_host *host, tg_groups *groups);
// Marks it as destroyed, and queues its index to be used again.
void tg_retire_group(const tg_host *host, tg_groups *groups, uint16_t index, uint64_t last_tick);
// A null group passes.
throng_status tg_check_group(throng_world *world, const char *field, throng_group group);
// Whether a command that was sent to this group still reaches it in this tick.
bool tg_group_lasts_until(const tg_groups *groups, throng_group group, uint64_t tick);
// The handle for an index that the device reported.
throng_group tg_group_at(const tg_groups *groups, uint32_t index);

#endif

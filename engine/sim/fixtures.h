// Doors, zones and movers. Commands change them on the host, and each tick sends what changed.
#ifndef THRONG_SIM_FIXTURES_H
#define THRONG_SIM_FIXTURES_H

#include "base/names.h"
#include "sim_kernels/layout.h"
#include "throng/fixtures.h"

typedef struct tg_placing {
    throng_shape shape; // of no kind while withdrawn
    uint64_t tick;
} tg_placing;

typedef struct tg_fixture_entry {
    throng_fixture_def def;
    tg_placing sent, earlier; // what the device has, and had before that
    uint32_t index;           // among those of its kind
    bool is_changed;
    uint32_t next_changed;
} tg_fixture_entry;

typedef struct tg_fixture_list {
    tg_fixture_entry *entries; // by id - 1
    size_t count, room;
    uint32_t counts[THRONG_MOVER + 1];
    uint32_t first_changed, changed_count;
    uint32_t sent_counts[2]; // of movers and zones, as tg_fixtures begins
    uint64_t hash;           // of what has been sent
    tg_names names;
} tg_fixture_list;

void tg_fixtures_free(const tg_host *host, tg_fixture_list *fixtures);
throng_status tg_check_fixture(throng_world *world, throng_fixture fixture);
// Checks the definition, and lists the fixture without telling the device.
throng_status tg_list_fixture(throng_world *world, const throng_fixture_def *def);
// A shape of no kind keeps the one that it has.
void tg_change_fixture(tg_fixture_list *fixtures, throng_fixture fixture, bool placed,
                       const throng_shape *shape);
throng_status tg_queue_fixture_changes(throng_world *world);
// Brings a device that was sent `old` to what the world's list says was sent. It changes the
// planner.
throng_status tg_resend_fixtures(throng_world *world, const tg_fixture_list *old);

#endif

#include "town/networks.h"

#include "sim/world.h"
#include "town/dissection.h"

enum { MOST_LABEL_WORDS = 1 << 28 };

static void add_openings(tg_town_survey *survey, tg_doorway *doorway, tg_opening *openings) {
    for (int side = 0; side < 2; side++) {
        tg_room *room = survey->rooms + doorway->rooms[side];
        doorway->openings[side] = room->first_opening + room->openings++;
    }
    for (uint32_t side = 0; side < 2; side++)
        openings[doorway->openings[side]] = (tg_opening){
            doorway->middle, doorway->half_width, doorway->rooms[!side], doorway->openings[!side],
            .side = (uint16_t)((doorway->side + 2 * side) % 4)};
}

static void share_out_openings(const tg_town *town, tg_town_survey *survey, tg_networks *made) {
    uint32_t next = 0, entrances = 0;
    for (tg_room *room = survey->rooms; room < survey->rooms + town->room_count; room++) {
        room->first_opening = next;
        next += room->openings;
        room->openings = 0;
    }
    for (size_t i = 0; i < survey->doorway_count; i++)
        if (!tg_is_entrance(survey, survey->doorways + i))
            add_openings(survey, survey->doorways + i, made->openings);
    for (size_t i = 0; i < survey->doorway_count; i++) {
        if (!tg_is_entrance(survey, survey->doorways + i)) continue;
        add_openings(survey, survey->doorways + i, made->openings);
        made->entrances[entrances++] = survey->doorways[i].openings[0];
    }
    for (uint32_t i = 0; i < town->lot_count; i++)
        made->entrance_starts[i + 1] =
            made->entrance_starts[i] + town->plans[town->lots[i].def.plan.id - 1].entrance_count;
}

static void add_nodes(const tg_town_survey *survey, const tg_doorway *doorways,
                      const tg_junction *junctions, uint32_t count, bool is_outdoors,
                      tg_networks *made) {
    uint32_t first = made->node_count;
    for (const tg_junction *junction = junctions; junction < junctions + count; junction++) {
        const tg_doorway *doorway = doorways + junction->doorway;
        uint32_t own = doorway->openings[is_outdoors];
        made->openings[own].node = made->node_count;
        if (!tg_is_entrance(survey, doorway))
            made->openings[made->openings[own].twin].node = made->node_count;
        made->nodes[made->node_count++] =
            (tg_node){(uint32_t)made->label_words, first + junction->end,
                      junction->up == TG_NONE ? TG_NONE : first + junction->up, own};
        made->label_words += junction->label_length;
    }
}

static throng_status add_streets(throng_world *world, const tg_town_survey *survey,
                                 tg_junction *junctions, tg_networks *made) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < survey->doorway_count; i++) {
        const tg_doorway *doorway = survey->doorways + i;
        if (survey->rooms[doorway->rooms[1]].building) continue;
        junctions[count++] = (tg_junction){
            {doorway->rooms[tg_is_entrance(survey, doorway)], doorway->rooms[1]}, .doorway = i};
    }
    TG_TRY(tg_dissect(&world->host, survey->rooms, world->town.room_count, junctions, count));
    add_nodes(survey, survey->doorways, junctions, count, true, made);
    return THRONG_OK;
}

// Each plan is dissected once, as its first building lies. `firsts` says where in `junctions`.
static throng_status add_buildings(throng_world *world, const tg_town_survey *survey,
                                   tg_junction *junctions, tg_junction **firsts,
                                   tg_networks *made) {
    const tg_town *town = &world->town;
    const tg_doorway *doorways = survey->doorways;
    for (uint32_t building = 0; building < town->lot_count; building++) {
        const tg_lot *lot = town->lots + building;
        const throng_plan_def *plan = &town->plans[lot->def.plan.id - 1].info.def;
        tg_junction **own = firsts + lot->def.plan.id - 1;
        if (!*own) {
            *own = junctions;
            for (uint32_t i = 0; i < plan->doorway_count; i++) {
                uint32_t from = plan->doorways[i].from, to = plan->doorways[i].to;
                *junctions++ = (tg_junction){{from - 1, (to ? to : from) - 1}, .doorway = i};
            }
            TG_TRY(tg_dissect(&world->host, survey->rooms + lot->first_room, plan->room_count, *own,
                              plan->doorway_count));
        }
        add_nodes(survey, doorways, *own, plan->doorway_count, false, made);
        doorways += plan->doorway_count;
    }
    return THRONG_OK;
}

throng_status tg_make_networks(throng_world *world, tg_town_survey *survey, tg_networks *made) {
    tg_host *host = &world->host;
    share_out_openings(&world->town, survey, made);
    tg_junction *junctions = tg_alloc(host, survey->doorway_count, sizeof *junctions);
    tg_junction **firsts = tg_alloc(host, world->town.plan_count, sizeof(tg_junction *));
    throng_status status = junctions && firsts ? THRONG_OK : THRONG_OUT_OF_MEMORY;
    if (status == THRONG_OK) status = add_streets(world, survey, junctions, made);
    if (status == THRONG_OK) status = add_buildings(world, survey, junctions, firsts, made);
    tg_free(host, junctions);
    tg_free(host, (void *)firsts);
    TG_TRY(status);
    made->nodes[made->node_count].label = (uint32_t)made->label_words;
    if (made->label_words <= MOST_LABEL_WORDS) return THRONG_OK;
    return TG_FAIL(host, THRONG_LIMIT,
                   "the routes of this town would take over a gigabyte; use fewer, larger streets");
}

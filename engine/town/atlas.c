#include "town/atlas.h"

#include "sim/world.h"
#include "town/networks.h"
#include "town/schedules.h"

#include <math.h>
#include <string.h>

_Static_assert((int)TG_MAX_PLACE_KINDS == THRONG_MAX_PLACE_KINDS && (int)TG_WEST == THRONG_WEST &&
                   (int)TG_LIE == THRONG_LIE,
               "the kernels' limits and values are the API's");

enum { SPOTS_TO_A_SQUARE = 128, PART_ALIGNMENT = 64 };

typedef struct draft {
    tg_town_survey survey;
    tg_spot *spots;
    tg_square_lists spot_squares;
} draft;

static void lay_spots(const throng_world *world, tg_spot *spots) {
    const tg_town *town = &world->town;
    for (uint32_t building = 0; building < town->lot_count; building++) {
        const tg_lot *lot = town->lots + building;
        const tg_blueprint *plan = town->plans + lot->def.plan.id - 1;
        for (uint32_t i = 0; i < plan->info.spot_count; i++) {
            throng_spot_info spot = tg_spot_in_world(town, lot, i);
            *spots++ = (tg_spot){tg_to_position(&world->space, spot.position),
                                 (uint8_t)(spot.kind.id - 1),
                                 (uint8_t)spot.facing,
                                 (uint16_t)plan->spots[i].index,
                                 spot.room.id - 1,
                                 plan->info.def.places[plan->spots[i].place].capacity};
        }
    }
}

static tg_footprint footprint_of(const void *spots, uint32_t index) {
    const tg_spot *spot = (const tg_spot *)spots + index;
    tg_int3 at = spot->position;
    return (tg_footprint){at.x, at.z, at.x, at.z,
                          spot->index < spot->capacity ? spot->kind : TG_NONE};
}

// Rounded to millimetres, since a length too small to matter would lead to denormals.
static float to_length(double metres) {
    return (float)(floor(metres * 1000 + 0.5) / 1000);
}

static tg_place_kind pack_kind(const tg_town *town, uint32_t index) {
    const throng_place_kind_def *def = town->kinds + index;
    double depth = def->ahead + def->behind, radius = fmin(def->width, depth) / 2;
    double aside = def->width / 2 - radius;
    return (tg_place_kind){to_length(-aside), to_length(radius - def->behind),
                           to_length(aside),  to_length(def->ahead - radius),
                           to_length(radius), def->pose,
                           def->queue,        tg_kept_number(town, (throng_place_kind){index + 1})};
}

static uint32_t make_room(size_t *bytes, size_t count, size_t size) {
    size_t start = (*bytes + PART_ALIGNMENT - 1) / PART_ALIGNMENT * PART_ALIGNMENT;
    *bytes = start + count * size;
    return (uint32_t)start;
}

static tg_squares make_room_for_squares(size_t *bytes, const tg_square_lists *lists) {
    tg_squares plan = lists->plan;
    plan.starts = make_room(bytes, lists->start_count, sizeof(uint32_t));
    plan.items = make_room(bytes, lists->item_count, sizeof(uint32_t));
    return plan;
}

static size_t lay_out(const tg_town *town, const draft *d, tg_atlas *atlas) {
    size_t bytes = sizeof *atlas, doorways = d->survey.doorway_count, entrances = 0;
    for (size_t i = 0; i < doorways; i++)
        entrances += tg_is_entrance(&d->survey, d->survey.doorways + i);
    atlas->rooms = make_room(&bytes, town->room_count, sizeof(tg_room));
    atlas->openings = make_room(&bytes, 2 * doorways, sizeof(tg_opening));
    atlas->nodes = make_room(&bytes, doorways + entrances + 1, sizeof(tg_node));
    atlas->spots = make_room(&bytes, town->spot_count, sizeof(tg_spot));
    atlas->entrance_starts = make_room(&bytes, town->lot_count + 1, sizeof(uint32_t));
    atlas->entrances = make_room(&bytes, entrances, sizeof(uint32_t));
    atlas->room_squares = make_room_for_squares(&bytes, &d->survey.squares);
    atlas->spot_squares = make_room_for_squares(&bytes, &d->spot_squares);
    atlas->node_count = (uint32_t)(doorways + entrances);
    atlas->building_count = town->lot_count;
    return bytes;
}

static void *part_of(tg_atlas *atlas, uint32_t offset) {
    return (char *)atlas + offset;
}

static void copy_squares(tg_atlas *atlas, const tg_squares *plan, const tg_square_lists *lists) {
    memcpy(part_of(atlas, plan->starts), lists->starts, lists->start_count * sizeof(uint32_t));
    memcpy(part_of(atlas, plan->items), lists->items, lists->item_count * sizeof(uint32_t));
}

static throng_status upload(throng_world *world, draft *d) {
    tg_town *town = &world->town;
    TG_TRY(tg_survey_town(world, &d->survey));
    d->spots = tg_alloc(&world->host, town->spot_count, sizeof *d->spots);
    if (!d->spots) return THRONG_OUT_OF_MEMORY;
    lay_spots(world, d->spots);
    tg_things spots = {d->spots, footprint_of, town->spot_count, town->kind_count,
                       SPOTS_TO_A_SQUARE};
    TG_TRY(tg_list_by_square(&world->host, &spots, &d->spot_squares));

    tg_atlas header = {0};
    size_t bytes = lay_out(town, d, &header);
    if (bytes > UINT32_MAX)
        return TG_FAIL(&world->host, THRONG_LIMIT,
                       "this town would take over 4 GB; make it smaller");
    tg_atlas *atlas = tg_device_stage(&world->device, bytes);
    if (!atlas) return THRONG_OUT_OF_MEMORY;
    *atlas = header;
    tg_networks networks = {part_of(atlas, atlas->openings),
                            part_of(atlas, atlas->nodes),
                            part_of(atlas, atlas->entrance_starts),
                            part_of(atlas, atlas->entrances),
                            0,
                            0};
    TG_TRY(tg_make_networks(world, &d->survey, &networks));
    memcpy(part_of(atlas, atlas->rooms), d->survey.rooms, town->room_count * sizeof(tg_room));
    memcpy(part_of(atlas, atlas->spots), d->spots, town->spot_count * sizeof(tg_spot));
    copy_squares(atlas, &atlas->room_squares, &d->survey.squares);
    copy_squares(atlas, &atlas->spot_squares, &d->spot_squares);
    for (uint32_t i = 0; i < town->kind_count; i++) atlas->kinds[i] = pack_kind(town, i);
    tg_pack_schedules(world, atlas);
    town->node_count = networks.node_count;
    town->label_words = (uint32_t)networks.label_words;
    return tg_device_upload(&world->device, TG_BUFFER_atlas, atlas, bytes);
}

throng_status tg_upload_atlas(throng_world *world) {
    draft d = {0};
    throng_status status = upload(world, &d);
    tg_town_survey_free(&world->host, &d.survey);
    tg_square_lists_free(&world->host, &d.spot_squares);
    tg_free(&world->host, d.spots);
    return status;
}

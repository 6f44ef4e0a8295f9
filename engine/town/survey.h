// Lays out a town's rooms in the device's units, and finds every doorway between them.
#ifndef THRONG_TOWN_SURVEY_H
#define THRONG_TOWN_SURVEY_H

#include "town/squares.h"
#include "town/town.h"

typedef struct tg_doorway {
    tg_int3 middle;
    float half_width;
    uint32_t rooms[2];    // the second of an entrance is the street
    uint32_t openings[2]; // in each of those
    uint32_t side;        // of the first
} tg_doorway;

typedef struct tg_town_survey {
    tg_room *rooms;
    tg_square_lists squares;
    tg_doorway *doorways; // each building's in its plan's order, and then the meetings of streets
    size_t doorway_count, doorway_room;
    throng_building blamed;
    uint32_t lot_count; // that the town had
} tg_town_survey;

// Takes over that of the last check if it still holds. Free the survey after a failure too.
throng_status tg_survey_town(throng_world *world, tg_town_survey *survey);
void tg_town_survey_free(const tg_host *host, tg_town_survey *survey);
void tg_forget_survey(const tg_host *host, tg_town *town);
bool tg_is_entrance(const tg_town_survey *survey, const tg_doorway *doorway);

#endif

// The shape of a plan: the box that each room fills, and which of its faces meet the open air.
// Everything is measured from the plan's least corner.
#ifndef THRONG_RENDER_TOWN_SURVEY_H
#define THRONG_RENDER_TOWN_SURVEY_H

#include "render/town/blocks.h"
#include "throng/look.h"

typedef struct tg_surveyed_room {
    tg_block block;
    float floor;                       // of its low end
    size_t first_exposed, end_exposed; // among the survey's patches
    bool is_over_stairs, is_under_room;
} tg_surveyed_room;

typedef struct tg_survey {
    throng_plan_info plan;
    tg_surveyed_room *rooms;
    tg_block *doorways; // each reaches through its wall
    tg_patches exposed;
} tg_survey;

// Free it even after a failure.
throng_status tg_survey_plan(tg_host *host, const throng_plan_info *plan, tg_survey *survey);
void tg_free_survey(const tg_host *host, const tg_survey *survey);

vec3s tg_in_plan(const throng_plan_info *plan, double x, double y, double z);
tg_block tg_doorway_block(const throng_plan_info *plan, uint32_t doorway);
// Takes the entrances out of the patches from `first` on. With `whole_height`, so is all above
// them.
void tg_punch_entrances(const tg_survey *survey, tg_patches *patches, size_t first,
                        bool whole_height);

// Windows stand in a row along an exposed wall, each in the middle of a bay.
typedef struct tg_window_row {
    int count;
    float bay, width, sill, head;
} tg_window_row;

// Adds the stretches of a room's outer walls that may have windows.
void tg_find_window_walls(const tg_survey *survey, uint32_t room, tg_patches *walls);
tg_window_row tg_row_of_windows(const tg_surveyed_room *room, tg_patch wall, float glazing);
tg_patch tg_window_in(tg_patch wall, tg_window_row row, int index);

#endif

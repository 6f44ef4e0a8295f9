// A world's trees, as the game describes them.
#ifndef THRONG_TREES_FOREST_H
#define THRONG_TREES_FOREST_H

#include "trees/growth.h"

typedef struct tg_planted {
    throng_tree_def def; // as given
    uint32_t form;
    uint32_t first_leaf, first_limb; // among those of the trees that have bites
} tg_planted;

typedef struct tg_forest {
    tg_planted *trees;
    tg_grown_form *forms;
    size_t tree_room, form_room;
    uint32_t tree_count, form_count;
    uint32_t form_limbs, form_leaves;
    uint32_t edible_limbs, edible_leaves;
} tg_forest;

void tg_forest_free(const tg_host *host, tg_forest *forest);
// A tree that has bites must lie within the bounds.
throng_status tg_check_crown(throng_world *world, const throng_tree_def *def);

#endif

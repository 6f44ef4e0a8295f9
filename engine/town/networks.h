// Makes a town's doorways into openings, and into the nodes of its networks.
#ifndef THRONG_TOWN_NETWORKS_H
#define THRONG_TOWN_NETWORKS_H

#include "town/survey.h"

typedef struct tg_networks {
    tg_opening *openings; // two for each doorway
    tg_node *nodes;       // one for each, another for each entrance, and one to end the labels
    uint32_t *entrance_starts, *entrances;
    uint32_t node_count;
    uint64_t label_words;
} tg_networks;

// The arrays are the caller's, and zeroed. It also tells the survey's rooms of their openings.
throng_status tg_make_networks(throng_world *world, tg_town_survey *survey, tg_networks *made);

#endif

// Many trees of one kind, no two of which look quite alike.
#ifndef THRONG_SCENE_TREES_H
#define THRONG_SCENE_TREES_H

#include "scene/loader.h"
#include "throng/trees.h"

typedef struct tg_grove {
    throng_tree_def kind;
    uint32_t forms, planted;
    double variety;
    uint64_t random;
} tg_grove;

// Reads the keys of a tree, `forms` and `variety`. Groves with another `index` get other seeds.
tg_grove tg_read_grove(const tg_loader *loader, tg_map *map, uint32_t index);
// It has yet to be given a place.
throng_tree_def tg_next_tree(tg_grove *grove);

#endif

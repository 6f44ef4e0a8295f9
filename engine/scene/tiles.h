// Repeats a part of a scene across a world that has grown by tiles.
#ifndef THRONG_SCENE_TILES_H
#define THRONG_SCENE_TILES_H

#include "scene/loader.h"

typedef throng_status tg_tile_reader(tg_loader *loader, void *context, uint32_t tile);

// Calls `read` for each tile, in which places keep their written size and are moved to that tile.
// A world that has not grown by tiles gets one call, and its places stretch as usual.
throng_status tg_read_in_each_tile(tg_loader *loader, tg_tile_reader *read, void *context);

#endif

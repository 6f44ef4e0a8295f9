// The trees' part of the device: the bites that agents have taken.
#ifndef THRONG_TREES_FOLIAGE_H
#define THRONG_TREES_FOLIAGE_H

#include "base/host.h"
#include "interop/interop.h"

throng_status tg_start_trees(throng_world *world);
// Brings GL's copy of the leaves up to date.
throng_status tg_publish_foliage(throng_world *world, tg_sender *send);
// Reads a span of the foliage buffer.
throng_status tg_download_bites(throng_world *world, size_t first, size_t count, uint8_t *bites);
// Replaces all of it, without waiting. It must have been acquired.
throng_status tg_set_bites(throng_world *world, const uint8_t *taken);

#endif

// Lays the trees out for the kernels.
#ifndef THRONG_TREES_WOOD_H
#define THRONG_TREES_WOOD_H

#include "base/host.h"

throng_status tg_upload_wood(throng_world *world);

#endif

// The ways in which each tuned kernel may be run. All of a kernel's ways give the same result.
#ifndef THRONG_SIM_VARIANTS_H
#define THRONG_SIM_VARIANTS_H

#include "sim/device.h"

enum { TG_MOST_SIZES = 5, TG_WORLD_SIZE = 1 };

typedef enum tg_suits { TG_FOR_ANY, TG_FOR_GPUS, TG_FOR_CPUS } tg_suits;

typedef struct tg_variant {
    tg_kernel_id asked, runs; // the kernel that a phase launches, and the one that stands in for it
    // Work-group sizes to try, the best guess first. TG_WORLD_SIZE is that of untuned kernels.
    uint16_t sizes[TG_MOST_SIZES];
    bool needs_listed_size; // even where the game gives a work_group_size
    // The launch has this many lanes for each item, or this many items for each lane. 0 is 1.
    uint16_t lanes_per_item, items_per_lane;
    // Where it is worth a trial. It must be right everywhere, since tests force it.
    tg_suits suits;
    uint32_t least_items, most_items; // by size class; 0 is no limit
} tg_variant;

// A kernel's variants stand together. Its default is the first that suits the device and the size.
extern const tg_variant tg_variants[];
extern const uint32_t tg_variant_count;

#endif

#ifndef THRONG_LOOK_COLOR_H
#define THRONG_LOOK_COLOR_H

#include "throng/look.h"

// From 0xrrggbb.
static inline throng_color tg_rgb(uint32_t hex) {
    return (throng_color){(float)(hex >> 16 & 255) / 255, (float)(hex >> 8 & 255) / 255,
                          (float)(hex & 255) / 255};
}

#endif

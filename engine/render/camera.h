// Turns the game's camera, in either of its forms, into what the shaders and culling need.
#ifndef THRONG_RENDER_CAMERA_H
#define THRONG_RENDER_CAMERA_H

#include "render/sight.h"

// By rows. It takes places that are measured from the eye.
typedef struct tg_matrix {
    double at[4][4];
} tg_matrix;

// Finds the eye, and the view's turn about it.
throng_status tg_find_eye(tg_host *host, const throng_frame *frame, throng_vec3 *eye,
                          tg_matrix *turn);
// Needs the sight's eye, viewport and visibility. It moves an orthographic eye to the middle of its
// picture.
throng_status tg_fit_lens(tg_host *host, const throng_frame *frame, const tg_matrix *turn,
                          bool depth_from_zero, tg_sight *sight);
// Sets the block's matrix, and the planes at the picture's edges.
void tg_set_projection(const tg_matrix *to_clip, tg_sight_block *block);

#endif

// The outside of a building. Its windows are painted on, from a table for each plane of wall.
#ifndef THRONG_RENDER_TOWN_SHELL_H
#define THRONG_RENDER_TOWN_SHELL_H

#include "render/town/pieces.h"

typedef struct tg_shell {
    tg_run far_walls;    // with no entrances
    tg_run open_walls;   // with gaps for them
    tg_run closed_walls; // with a picture of the hall in each gap
    tg_run roofs, footprint;
    tg_run trim; // parapets, porches and clutter
} tg_shell;

tg_shell tg_build_shell(tg_workshop *shop);

#endif

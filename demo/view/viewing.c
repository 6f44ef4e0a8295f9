#include "view/viewing.h"

#include "choices.h"
#include "outcome.h"
#include "view/bindings.h"
#include "view/window.h"

#include <inttypes.h>
#include <stdlib.h>

viewing *viewing_create(void) {
    viewing *show = resize_or_exit(NULL, 1, sizeof *show);
    *show = (viewing){0};
    return show;
}

void viewing_destroy(viewing *show) {
    display_close(&show->screen);
    simulation_close(&show->sim);
    free(show);
}

static int choose_camera(viewing *show) {
    const char *names[THRONG_MAX_CAMERAS + 1] = {0}, *wanted = show->opts.camera;
    for (uint32_t i = 0; i < show->look->camera_count; i++) names[i] = show->look->cameras[i].name;
    int viewpoint = wanted ? find_choice(wanted, names) : 0;
    if (viewpoint < 0) {
        say_unknown("camera", wanted, names);
        return EXIT_BAD_INPUT;
    }
    show->camera = rig_at(show->sim.world, show->look, viewpoint);
    return EXIT_DONE;
}

static int choose_overlays(viewing *show) {
    const options *opts = &show->opts;
    show->overlays = throng_default_overlays(show->sim.world);
    show->overlays.flow = opts->overlays[OVERLAY_FLOW];
    show->overlays.walls = opts->overlays[OVERLAY_WALLS];
    show->overlays.density = opts->overlays[OVERLAY_DENSITY];
    if (has_walkers(show->sim.world) || !(show->overlays.flow || show->overlays.walls))
        return EXIT_DONE;
    return FAIL(EXIT_BAD_INPUT, "nothing in %s walks, so it has no flow or walls to show",
                opts->subject);
}

int viewing_load(viewing *show, const options *opts) {
    show->opts = *opts;
    TRY(simulation_load(&show->sim, &show->opts));
    if (show->sim.replay && opts->record)
        return FAIL(EXIT_BAD_INPUT, "%s is a replay already; to record it anew, use throng run",
                    opts->subject);
    TRY(simulation_recall(&show->sim));
    show->look = throng_scene_look(show->sim.scene);
    show->lens.play = &show->play;
    show->given = (orders){.world = show->sim.world, .said = &show->said};
    TRY(choose_camera(show));
    return choose_overlays(show);
}

int viewing_start(viewing *show, bool is_live) {
    options starting = show->opts;
    starting.profile |= is_live; // for the timings panel
    TRY(simulation_start(&show->sim, &starting, window_gl_loader));
    show->play = playback_begin(&show->sim, &show->opts, is_live);
    TRY(inspector_watch(&show->lens, (throng_agent){show->opts.follow}));
    if (show->opts.follow) rig_begin_following(&show->camera);
    return display_open(&show->screen, &show->sim, (int)show->opts.height, is_live);
}

int viewing_finish(viewing *show, int code) {
    throng_replay_info played = throng_get_replay_info(show->sim.replay);
    if (played.diverged_tick)
        say("warning: %s left its recording at tick %" PRIu64 ", in its %s; see throng verify",
            show->sim.name, played.diverged_tick, played.diverged_parts);
    return simulation_finish(&show->sim, code);
}

unsigned viewing_situation(const viewing *show) {
    bool walks = has_walkers(show->sim.world);
    if (show->sim.replay) return IS_REPLAY | DRAG_TURNS | (walks ? HAS_WALKERS : 0);
    return walks ? HAS_WALKERS | ORDERS_WALKERS : STARTLES | DRAG_TURNS;
}

// The flow is that of the inspected agent, or else the selection's, or else the newest.
static int update_overlays(viewing *show) {
    throng_overlays *overlays = &show->overlays;
    bool has_agent = inspector_report(&show->lens).status == THRONG_WATCH_ALIVE;
    overlays->agent = has_agent ? show->lens.agent : (throng_agent){0};
    overlays->group =
        !has_agent && show->given.has_selection ? show->given.selection : (throng_group){0};
    throng_renderer *renderer = show->screen.renderer;
    if (throng_set_overlays(renderer, show->sim.world, overlays, &show->route) != THRONG_OK)
        return FAIL(EXIT_FAILED, "%s", throng_renderer_message(renderer));
    return EXIT_DONE;
}

int viewing_compose(viewing *show, double seconds, throng_frame *frame) {
    outline body;
    if (show->camera.mode == RIG_FOLLOW && inspector_outline(&show->lens, &body))
        rig_follow(&show->camera, show->lens.agent, &body, seconds);
    *frame = throng_default_frame(show->screen.renderer);
    frame->camera = rig_camera(&show->camera);
    frame->marks = show->marks;
    frame->mark_count = orders_marks(&show->given, show->marks);
    return update_overlays(show);
}

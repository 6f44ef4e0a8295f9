// `throng view`: a scene in a window, or a picture of it.
#include "choices.h"
#include "commands.h"
#include "outcome.h"
#include "progress.h"
#include "report.h"
#include "view/canvas.h"
#include "view/controls.h"
#include "view/overlay.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

enum {
    SAMPLES = 4,
    MOST_SMOOTHED_PIXELS = 4096 * 4096, // past it, the samples would take gigabytes
    PICTURE_SECONDS = 5,                // simulated, unless told otherwise
    TIMING_MS = 3000,                   // spent off screen on frames that are only timed
    SOFTWARE_TICKS_A_FRAME = 4,         // past it, slow motion is better than fewer frames
    SHORTEST_FRAME_MS = 4               // where there is no vertical sync to wait for
};

enum { SOFTWARE_FRAME_MS = 60, PACE_FRAMES = 3, MOST_COARSENESS = 5 };

typedef struct viewer {
    const options *opts;
    simulation sim;
    view_window window;
    throng_renderer *renderer;
    bool software_gl;
    int coarseness; // steps of resolution given up for speed
    canvas surface;
    controls input;
    overlay shown;
    output picture;
    series frame_ms;
} viewer;

static int choose_camera(viewer *view) {
    const throng_look *look = throng_scene_look(view->sim.scene);
    const char *names[THRONG_MAX_CAMERAS + 1] = {0};
    for (uint32_t i = 0; i < look->camera_count; i++) names[i] = look->cameras[i].name;
    int camera = view->opts->camera ? find_choice(view->opts->camera, names) : 0;
    if (camera < 0) {
        say_unknown("camera", view->opts->camera, names);
        return EXIT_BAD_INPUT;
    }
    view->input = (controls){.world = view->sim.world,
                             .look = look,
                             .view = orbit_from(&look->cameras[camera]),
                             .camera = camera,
                             .commands_walkers = has_walkers(view->sim.world),
                             .given = {.world = view->sim.world}};
    return EXIT_DONE;
}

static bool is_software_gl(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader");
}

static int start(viewer *view) {
    const options *opts = view->opts;
    TRY(simulation_load(&view->sim, opts));
    TRY(choose_camera(view));
    if (opts->screenshot) TRY(output_open(&view->picture, "picture", opts->screenshot));
    throng_error error;
    bool hidden = opts->screenshot != NULL;
    if (!window_open(&view->window, "Throng", hidden ? 64 : (int)opts->width,
                     hidden ? 64 : (int)opts->height, hidden, &error))
        return FAIL(EXIT_FAILED, "%s", error.message);
    TRY(simulation_start(&view->sim, opts, window_gl_loader));

    view->software_gl = is_software_gl();
    throng_renderer_def def = throng_default_renderer_def();
    def.look = view->input.look;
    // Detail goes by pixels, and a picture over 720 high gains little from still finer coral.
    def.scenery_detail = fmaxf(1, fminf(1.5F, 1080.0F / (float)opts->height));
    if (view->software_gl && !hidden) {
        view->coarseness = MOST_COARSENESS - 1; // and it sharpens if there is time
        def.agent_detail = 1.25F;
        def.scenery_detail = 0.6F;
        def.shadows = THRONG_SHADOWS_LOW;
        // A fish passes as a speck at a size where a person would not.
        def.triangle_budget = view->input.commands_walkers ? 120000 : 20000;
    }
    if (throng_renderer_create(view->sim.world, &def, &view->renderer, &error) != THRONG_OK)
        return FAIL(EXIT_FAILED, "%s", error.message);
    return EXIT_DONE;
}

static int draw(viewer *view, int width, int height, bool smooth) {
    smooth = smooth && width * height <= MOST_SMOOTHED_PIXELS;
    TRY(canvas_begin(&view->surface, width, height, smooth ? SAMPLES : 0));
    throng_frame frame = throng_default_frame(view->renderer);
    frame.camera = orbit_camera(&view->input.view, view->sim.world);
    throng_mark marks[MAX_ORDER_MARKS];
    frame.marks = marks;
    frame.mark_count = orders_marks(&view->input.given, marks);
    if (throng_draw(view->renderer, &frame) != THRONG_OK)
        return FAIL(EXIT_FAILED, "%s", throng_renderer_message(view->renderer));
    return EXIT_DONE;
}

// Records a frame as the last tick and the drawing since `began`. Returns the drawing's time.
static double time_frame(viewer *view, double began) {
    glFinish();
    double ms = now_ms() - began;
    series_add(&view->frame_ms, series_latest(&view->sim.tick_ms, 1).median + ms);
    return ms;
}

// Where drawing is slow, the timed frames are an even sample of the ticks.
static int take_picture(viewer *view) {
    simulation *sim = &view->sim;
    int width = (int)view->opts->width, height = (int)view->opts->height;
    uint64_t tick_rate = throng_get_world_def(sim->world).tick_rate;
    uint64_t ticks = simulation_length(sim, view->opts, PICTURE_SECONDS * tick_rate);
    progress meter = progress_begin(sim->name, ticks);
    double drawing_ms = 0, last_ms = 0;
    for (uint64_t tick = 1; tick <= ticks; tick++) {
        TRY(simulation_tick(sim));
        progress_update(&meter, tick);
        if (tick == 1) { // drivers finish compiling in the first draw
            TRY(draw(view, width, height, true));
            glFinish();
        }
        if (tick < ticks && (drawing_ms + last_ms) * (double)ticks > TIMING_MS * (double)tick)
            continue;
        double began = now_ms();
        TRY(draw(view, width, height, true));
        last_ms = time_frame(view, began);
        drawing_ms += last_ms;
    }
    if (!ticks) TRY(draw(view, width, height, true));
    return canvas_write_png(&view->surface, &view->picture);
}

// Real time drives the world, but never past the last tick that was asked for.
static int advance(viewer *view, double seconds, uint64_t ticks_left) {
    if (ticks_left <= THRONG_MAX_STEP_TICKS) return simulation_tick(&view->sim);
    double tick_rate = throng_get_world_def(view->sim.world).tick_rate;
    if (view->software_gl) seconds = fmin(seconds, SOFTWARE_TICKS_A_FRAME / tick_rate);
    return simulation_frame(&view->sim, seconds);
}

// Software GL gives up resolution to keep moving. A step takes about a quarter off the time.
static void keep_pace(viewer *view) {
    if (!view->software_gl || view->frame_ms.count % PACE_FRAMES) return;
    double ms = series_latest(&view->frame_ms, PACE_FRAMES).median;
    if (ms > SOFTWARE_FRAME_MS && view->coarseness < MOST_COARSENESS) view->coarseness++;
    if (ms < 0.6 * SOFTWARE_FRAME_MS && view->coarseness > 0) view->coarseness--;
}

static int show_frame(viewer *view) {
    int width, height;
    SDL_GL_GetDrawableSize(view->window.sdl, &width, &height);
    if (width <= 0 || height <= 0) return EXIT_DONE;
    double began = now_ms();
    double scale = view->input.paused ? 1 : pow(0.85, view->coarseness);
    TRY(draw(view, (int)ceil(width * scale), (int)ceil(height * scale), !view->software_gl));
    if (!view->input.paused) {
        time_frame(view, began);
        keep_pace(view);
    }
    canvas_present(&view->surface, width, height);
    overlay_draw(&view->shown, &view->sim, &view->frame_ms, &view->input, width, height);
    SDL_GL_SwapWindow(view->window.sdl);
    const char *title = view->input.paused ? "Throng (paused)" : "Throng";
    if (strcmp(title, SDL_GetWindowTitle(view->window.sdl)) != 0)
        SDL_SetWindowTitle(view->window.sdl, title);
    return EXIT_DONE;
}

static int run_window(viewer *view) {
    uint64_t ticks = simulation_length(&view->sim, view->opts, UINT64_MAX);
    SDL_GL_SetSwapInterval(1);
    double seconds = 0;
    for (uint64_t done = 0; done < ticks && !view->input.done;) {
        double began = now_ms();
        if (!view->input.paused) TRY(advance(view, seconds, ticks - done));
        done = throng_get_stats(view->sim.world).ticks;
        TRY(show_frame(view));
        controls_poll(&view->input, &view->window, fmin(seconds, 0.25));
        SDL_Delay((Uint32)fmax(0, SHORTEST_FRAME_MS - (now_ms() - began)));
        seconds = (now_ms() - began) / 1000;
    }
    return EXIT_DONE;
}

static int report(viewer *view) {
    throng_draw_stats drawn = throng_get_draw_stats(view->renderer);
    cJSON *result = cJSON_CreateObject();
    int code = report_add_simulation(result, &view->sim);
    report_add_timing(result, "frame_ms", &view->frame_ms);
    cJSON_AddNumberToObject(result, "frames", (double)view->frame_ms.count);
    cJSON_AddStringToObject(result, "renderer", (const char *)glGetString(GL_RENDERER));
    cJSON_AddStringToObject(result, "culling", drawn.used_compute ? "compute" : "feedback");
    cJSON *levels = cJSON_AddObjectToObject(result, "drawn");
    for (throng_level level = 0; level < THRONG_LEVELS; level++)
        cJSON_AddNumberToObject(levels, throng_level_name(level), drawn.agents[level]);
    cJSON_AddNumberToObject(result, "agent_triangles", (double)drawn.agent_triangles);
    cJSON_AddNumberToObject(result, "scenery_triangles", (double)drawn.scenery_triangles);
    if (code == EXIT_DONE) report_print(result, view->opts);
    cJSON_Delete(result);
    return code;
}

int view_command(const options *opts) {
    viewer view = {.opts = opts};
    int code = start(&view);
    if (code == EXIT_DONE) code = opts->screenshot ? take_picture(&view) : run_window(&view);
    code = output_close(&view.picture, code);
    if (code == EXIT_DONE) code = report(&view);

    overlay_close(&view.shown);
    canvas_close(&view.surface);
    throng_renderer_destroy(view.renderer);
    simulation_close(&view.sim);
    window_close(&view.window);
    series_free(&view.frame_ms);
    return code;
}

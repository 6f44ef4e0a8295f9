// The window's whole state: what it shows, and its panels and mouse.
#ifndef DEMO_VIEW_VIEWER_H
#define DEMO_VIEW_VIEWER_H

#include "view/buildings.h"
#include "view/figures.h"
#include "view/film.h"
#include "view/hud/widgets.h"
#include "view/menu.h"
#include "view/viewing.h"
#include "view/window.h"

typedef struct mouse {
    screen_spot pointer, pressed;
    int button;     // that is held, or 0
    bool dragged;   // the pointer has strayed since it went down
    bool is_boxing; // a selection is being dragged from `pressed`
    bool on_panel;  // it went down on `held`, and not on the world
    target held;
} mouse;

typedef struct viewer {
    const options *given; // on the command line
    view_window *window;
    viewing *show;
    widgets ui;
    mouse input;
    menu scenes;
    figures measured;
    film reel;
    bool shows_help, shows_timings, hides_panels;
    bool wants_scene; // the menu's highlighted one
    bool wants_reload;
    bool is_rearranged; // the panels no longer lie as they were drawn
    bool is_done;
    double hinted_ms; // for which this scene has been on show, the menu apart
    // A picture that moves is drawn at the display's pace, and once it is still, at full size.
    bool has_moved, is_sharp;
    double sharpen_at_ms;
} viewer;

// Fills the window while its first world is being started.
void show_title_page(viewer *view);
// Runs the window until it is closed or its world stops. It may replace viewer->show.
int run_window(viewer *view);
// Each replaces viewer->show, or else leaves it playing and shows why not.
int open_chosen(viewer *view);
int reload(viewer *view);

// Shows the canvas as it is, under the panels.
void present(viewer *view);
// Has a paused picture drawn anew, at full size.
void redraw(viewer *view);

// Handles the waiting input. `seconds` is how long any held key has been down since the last call.
int poll_controls(viewer *view, double seconds);
// Does nothing if the action does not apply to this world.
int act(viewer *view, action does, int value);
// Where the ray through a spot comes down to `height` above the ground.
throng_vec3 ground_at(const viewer *view, screen_spot spot, double height);
// What the picture shows of a town at a spot.
sighting sight_at(const viewer *view, screen_spot spot);
// The floor of a town under the pointer, or else the ground.
throng_vec3 pointed_place(const viewer *view);

// Both draw into the bound framebuffer, whose size is given in pixels.
void draw_title_page(viewer *view, int width, int height);
void draw_hud(viewer *view, int width, int height);

#endif

#include "view/bindings.h"

#include <stddef.h>

const char *const topic_names[TOPICS] = {"Agents", "Time", "Camera", "Show", "Window"};

#define GESTURE(topic, needs, input, help)                                                         \
    { input, help, TOPIC_##topic, needs, .does = ACTION_NONE }
#define KEY(topic, needs, input, help, does, ...)                                                  \
    { input, help, TOPIC_##topic, needs, ACTION_##does, {__VA_ARGS__}, false }
#define REPEATING(topic, needs, input, help, does, ...)                                            \
    { input, help, TOPIC_##topic, needs, ACTION_##does, {__VA_ARGS__}, true }

const binding bindings[] = {
    GESTURE(AGENTS, 0, "Click", "Inspect an agent"),
    GESTURE(AGENTS, STARTLES, "Click", "Elsewhere, startle those near"),
    GESTURE(AGENTS, STARTLES, "Right click", "Startle, even on an agent"),
    GESTURE(AGENTS, ORDERS_WALKERS, "Drag", "Select the walkers in a box"),
    GESTURE(AGENTS, ORDERS_WALKERS | ON_OPEN_GROUND, "Click", "On the ground, send them there"),
    GESTURE(AGENTS, ORDERS_WALKERS | IN_TOWN, "Click", "On a floor, send them there"),
    GESTURE(AGENTS, ORDERS_WALKERS, "Right click", "Send them, even into a crowd"),
    KEY(AGENTS, ORDERS_WALKERS | ON_OPEN_GROUND, "F", "Send them over the fences", CLIMB, SDLK_f),
    KEY(AGENTS, ORDERS_WALKERS, "G", "Open or shut the nearest door", GATE, SDLK_g),
    KEY(AGENTS, ORDERS_WALKERS | IN_TOWN, "B", "Ring or stop a building's alarm", ALARM, SDLK_b),
    KEY(AGENTS, ORDERS_WALKERS, "E", "Select everyone", EVERYONE, SDLK_e),

    KEY(CAMERA, 0, "1", "Orbit a point", ORBIT, SDLK_1),
    KEY(CAMERA, 0, "2", "Fly", FLY, SDLK_2),
    KEY(CAMERA, 0, "3", "Follow the inspected agent", FOLLOW, SDLK_3),
    KEY(CAMERA, 0, "N", "Follow another, from near by", FOLLOW_ANOTHER, SDLK_n),
    KEY(CAMERA, 0, "C", "The scene's next camera", NEXT_CAMERA, SDLK_c),
    GESTURE(CAMERA, DRAG_TURNS, "Drag", "Turn"),
    GESTURE(CAMERA, DRAG_TURNS, "Right drag", "Move"),
    GESTURE(CAMERA, ORDERS_WALKERS, "Right drag", "Turn"),
    GESTURE(CAMERA, 0, "Wheel", "Zoom, or set the flying speed"),
    GESTURE(CAMERA, 0, "W A S D", "Move; faster with Shift"),
    GESTURE(CAMERA, 0, "Z X", "Sink and rise"),

    KEY(TIME, 0, "Space", "Pause or play", PAUSE, SDLK_SPACE, SDLK_p),
    REPEATING(TIME, 0, ".", "Step one tick", STEP, SDLK_PERIOD),
    REPEATING(TIME, IS_REPLAY, ",", "Step one tick back", STEP_BACK, SDLK_COMMA),
    KEY(TIME, 0, "−", "Slower", SLOWER, SDLK_MINUS, SDLK_KP_MINUS),
    KEY(TIME, 0, "=", "Faster", FASTER, SDLK_EQUALS, SDLK_PLUS),
    KEY(TIME, 0, "0", "Real time", REAL_TIME, SDLK_0),
    REPEATING(TIME, IS_REPLAY, "J", "Back five seconds", SKIP_BACK, SDLK_j),
    REPEATING(TIME, IS_REPLAY, "L", "On five seconds", SKIP_ON, SDLK_l),
    KEY(TIME, IS_REPLAY, "Home", "To the start", TO_START, SDLK_HOME),
    KEY(TIME, IS_REPLAY, "End", "To the end", TO_END, SDLK_END),

    KEY(SHOW, IN_TOWN, "7", "Cut buildings open, or roof them", ROOFS, SDLK_7),
    REPEATING(SHOW, IN_TOWN, "8", "Cut away a storey", CUT_LOWER, SDLK_8, SDLK_LEFTBRACKET),
    REPEATING(SHOW, IN_TOWN, "9", "Put a storey back", CUT_HIGHER, SDLK_9, SDLK_RIGHTBRACKET),
    KEY(SHOW, ON_OPEN_GROUND, "4", "The flow field of a route", FLOW, SDLK_4),
    KEY(SHOW, ON_OPEN_GROUND, "5", "Walls, as walkers see them", WALLS, SDLK_5),
    KEY(SHOW, 0, "6", "Density", DENSITY, SDLK_6),
    KEY(SHOW, 0, "T", "Timings of each phase", TIMINGS, SDLK_t),
    KEY(SHOW, 0, "H", "Hide the panels", HIDE, SDLK_h),

    KEY(WINDOW, 0, "M", "Choose a scene", MENU, SDLK_m, SDLK_TAB),
    KEY(WINDOW, 0, "R", "Reload, and start again", RELOAD, SDLK_r, SDLK_F5),
    KEY(WINDOW, 0, "V", "Export frames for a video", FILM, SDLK_v),
    KEY(WINDOW, 0, "F11", "Full screen", FULL_SCREEN, SDLK_F11),
    KEY(WINDOW, 0, "F1", "All the keys", HELP, SDLK_F1, SDLK_SLASH),
    KEY(WINDOW, 0, "Esc", "Close a panel, or else quit", BACK_OUT, SDLK_ESCAPE),
    KEY(WINDOW, 0, "Q", "Quit", QUIT, SDLK_q),
    {0},
};

bool binding_applies(const binding *row, unsigned situation) {
    return (row->needs & situation) == row->needs;
}

const binding *binding_of_key(SDL_Keycode key) {
    for (const binding *row = bindings; key && row->input; row++)
        if (row->keys[0] == key || row->keys[1] == key) return row;
    return NULL;
}

const binding *binding_of_action(action does) {
    for (const binding *row = bindings; does && row->input; row++)
        if (row->does == does) return row;
    return NULL;
}

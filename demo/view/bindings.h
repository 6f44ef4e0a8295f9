// What can be asked of the viewer, and the keys that ask it. Input, the help and the buttons' tips
// all follow from one table.
#ifndef DEMO_VIEW_BINDINGS_H
#define DEMO_VIEW_BINDINGS_H

#include <SDL_keycode.h>
#include <stdbool.h>

typedef enum action {
    ACTION_NONE,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_STEP_BACK,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_REAL_TIME,
    ACTION_SKIP_BACK,
    ACTION_SKIP_ON,
    ACTION_TO_START,
    ACTION_TO_END,
    ACTION_ORBIT,
    ACTION_FLY,
    ACTION_FOLLOW,
    ACTION_FOLLOW_ANOTHER,
    ACTION_NEXT_CAMERA,
    ACTION_CUT_LOWER,
    ACTION_CUT_HIGHER,
    ACTION_ROOFS,
    ACTION_FLOW,
    ACTION_WALLS,
    ACTION_DENSITY,
    ACTION_TIMINGS,
    ACTION_HIDE,
    ACTION_CLIMB,
    ACTION_GATE,
    ACTION_ALARM,
    ACTION_EVERYONE,
    ACTION_MENU,
    ACTION_RELOAD,
    ACTION_HELP,
    ACTION_FILM,
    ACTION_FULL_SCREEN,
    ACTION_BACK_OUT,
    ACTION_QUIT,
    // These have no key.
    ACTION_FORGET_AGENT,
    ACTION_OPEN_SCENE,  // its value is the menu's row
    ACTION_CHOOSE_SIZE, // likewise
    ACTION_SCRUB,
    ACTIONS
} action;

// What is true of the open world.
enum {
    ON_OPEN_GROUND = 1, // it has walkers, and no town
    IN_TOWN = 2,
    ORDERS_WALKERS = 4,
    STARTLES = 8,
    IS_REPLAY = 16,
    DRAG_TURNS = 32
};

typedef enum topic {
    TOPIC_AGENTS,
    TOPIC_TIME,
    TOPIC_CAMERA,
    TOPIC_SHOW,
    TOPIC_WINDOW,
    TOPICS
} topic;

typedef struct binding {
    const char *input, *help;
    topic under;
    unsigned needs;
    action does; // ACTION_NONE for the mouse and for held keys
    SDL_Keycode keys[2];
    bool repeats;
} binding;

// Ended by one with no input.
extern const binding bindings[];
extern const char *const topic_names[TOPICS];

bool binding_applies(const binding *row, unsigned situation);
// Both give null if there is none.
const binding *binding_of_key(SDL_Keycode key);
const binding *binding_of_action(action does);

#endif

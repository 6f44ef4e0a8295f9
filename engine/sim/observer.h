// Sees all that is put into a world and each step that comes of it, as a recorder must.
#ifndef THRONG_SIM_OBSERVER_H
#define THRONG_SIM_OBSERVER_H

#include "sim/schedule.h"

// Recordings store these values.
typedef enum tg_input_kind {
    TG_INPUT_COMMAND,
    TG_INPUT_CREATE_GROUP,
    TG_INPUT_DESTROY_GROUP,
    TG_INPUT_ADD_FIXTURE
} tg_input_kind;

// One that the world has accepted.
typedef struct tg_input {
    tg_input_kind kind;
    const tg_pending *command;
    throng_group group;
    throng_fixture fixture;
} tg_input;

typedef struct tg_observer {
    void (*take_input)(struct tg_observer *observer, const tg_input *input);
    // After each collect, with the ticks that had run before it. They were all hashed.
    void (*take_ticks)(struct tg_observer *observer, uint64_t first_tick);
} tg_observer;

#endif

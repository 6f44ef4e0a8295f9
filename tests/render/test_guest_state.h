// The GL state of a game that has changed all that it can, and a record of a context's state.
#ifndef TESTS_RENDER_TEST_GUEST_STATE_H
#define TESTS_RENDER_TEST_GUEST_STATE_H

#include "studio.h"

enum { MOST_STATE = 2000 };

typedef struct state_entry {
    GLenum name;
    int index; // -1 if it has none
    double values[4];
} state_entry;

typedef struct state_record {
    int count;
    state_entry entries[MOST_STATE];
} state_record;

// It cannot be undone, so it belongs in a context's last test. The viewport, the framebuffer and
// the meaning of depth stay as they are.
void set_hostile_state(void);
void record_state(state_record *record);
void assert_same_state(const state_record *before);

#endif

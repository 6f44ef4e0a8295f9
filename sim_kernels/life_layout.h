// The records of behaviours. Like layout.h, which must come first, it is both C and OpenCL C.
#ifndef THRONG_KERNELS_LIFE_LAYOUT_H
#define THRONG_KERNELS_LIFE_LAYOUT_H

#ifndef __OPENCL_VERSION__
#include "sim_kernels/layout.h"
#endif

enum {
    TG_MAX_TERMS = 2048,
    TG_MAX_NUMBERS = 8,
    TG_MAX_PLACES = 64,
    TG_MAX_NEAREST = 12,
    TG_NURSERY_SEATS = 4096, // the most births in a tick
    TG_DYING = 128           // set in `young` while a death waits for births
};
#define TG_FIRST_BORN 0x80000000u // ids below it are the host's to give

// Where a walker clings. tree_layout.h has its bits.
typedef struct tg_perch {
    uint32_t limb, hold;
} tg_perch;

// The more that an agent has in a world with behaviours, in the same slot of another buffer.
typedef struct TG_WIDE tg_life {
    tg_int3 home;
    uint32_t entered; // the first tick of its state
    tg_perch perch;
    uint32_t signals; // a bit for each that was sent for the coming tick
    uint16_t owed;    // births that wait for a seat in the nursery
    uint8_t state;    // its own, whatever order it is obeying
    uint8_t young;    // the species of those births
    int32_t variables[TG_MAX_VARIABLES];
} tg_life;

// What thinking asks of the body.
typedef struct TG_WIDE tg_intent {
    tg_float3 urge;
    uint16_t speed; // as in a mind's velocity
    uint8_t place;  // 1 + the one that it takes a route to
    uint8_t notes;
} tg_intent;
// An intent's notes. Above the bit is 1 + the state that the agent last showed in place of its own.
enum { TG_SAW_SAMPLE = 1, TG_SHOWN_SHIFT = 1 };

// What thinking leaves for acting.
typedef struct TG_WIDE tg_plan {
    uint32_t rules;    // a bit for each that holds
    uint16_t entering; // 1 + the state that the game's own code asked for
    uint16_t taking;   // 1 + the term by which it tries to take something
    uint32_t thing;    // that cell, or sorted agent
    uint32_t supply;   // what the thing had to give
} tg_plan;

// A fixed-point amount that is too fine for one tick: `fraction` of the ticks get one more.
typedef struct tg_trickle {
    int32_t whole;
    uint32_t fraction;
} tg_trickle;

typedef struct tg_variable {
    int32_t least, most, start;
    uint32_t spread;
    tg_trickle rate;
} tg_variable;

typedef struct TG_WIDE tg_nature {
    tg_variable variables[TG_MAX_VARIABLES];
    uint32_t first_state;
} tg_nature;

enum { TG_AT_NOTHING, TG_AT_AGENTS, TG_AT_FIELD, TG_AT_HOME, TG_AT_ZONE, TG_AT_POINT };

// The numbers of a throng_term, in the device's units.
typedef struct TG_WIDE tg_term {
    tg_int3 point;
    uint32_t target;
    uint32_t subject; // the lookout, field, zone, emitter, signal or species, from 0
    uint32_t states;
    uint32_t look; // the same for terms that would notice the same agents
    int32_t reach; // sense units
    tg_trickle amount;
    int32_t gain;
    uint32_t count;
    uint32_t low, high;             // ticks, or parts in 2^32 of a day or of certainty
    uint32_t their_variable, state; // each from 1
    uint32_t place;                 // from 1
    uint32_t kills;
    float weight, range, within;
    float least, most;  // a speed in metres a tick, a floor under differences, or altitudes
    float cosine, sine; // of half its angle
    float spacing_squared, within_squared; // sense units
    float separation, alignment, cohesion;
    float numbers[TG_MAX_NUMBERS]; // for the game's own code
} tg_term;

// The terms follow this header.
typedef struct TG_WIDE tg_script {
    uint64_t day_at_start, day_a_tick; // parts in 2^64
    uint32_t places[TG_MAX_PLACES];    // the term of each
    tg_float3 corner;                  // the world's least, in metres
    tg_nature natures[TG_MAX_SPECIES];
} tg_script;

#endif

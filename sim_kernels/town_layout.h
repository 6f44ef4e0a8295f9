// The records of towns and schedules. Like layout.h, which must come first, it is both C and
// OpenCL C. Rooms, openings, nodes and spots count from 0 here, and from 1 in a resident.
#ifndef THRONG_KERNELS_TOWN_LAYOUT_H
#define THRONG_KERNELS_TOWN_LAYOUT_H

#ifndef __OPENCL_VERSION__
#include "sim_kernels/layout.h"
#endif

enum {
    TG_MAX_PLACE_KINDS = 32,
    TG_MAX_KEPT_KINDS = 4,
    TG_MAX_ROUTINES = 64,
    TG_MAX_ACTIVITIES = 32,
    // Purposes of random numbers that the host draws too.
    TG_FOR_ROUTINE = 1 << 27,
    TG_FOR_HOUR
};

enum { TG_NORTH, TG_EAST, TG_SOUTH, TG_WEST }; // so the walls of odd sides run along z
enum { TG_STAND, TG_SIT, TG_LIE };
// A room's `bar` is one of these, and above it how many centimetres its doors reach each way.
enum { TG_NO_BAR, TG_BAR_IN_X, TG_BAR_IN_Z, TG_BAR_AXES = 3, TG_BAR_SHIFT = 2 };

typedef struct TG_WIDE tg_room {
    int32_t x0, z0, x1, z1;
    int32_t floor; // at its least corner
    float slope_x, slope_z;
    uint32_t building; // from 1, or 0 outdoors
    uint32_t first_opening;
    uint16_t openings, passages; // the passages come first, and the rest are entrances
    uint32_t first_spot;
    uint16_t spots, bar;
    uint32_t suite_first, suite_spots;
    int32_t bar_low, bar_high; // the middles of the first and last doors that bar it
} tg_room;

// A doorway, or the meeting of two streets, as one of its rooms has it.
typedef struct TG_WIDE tg_opening {
    tg_int3 middle;
    float half_width; // metres
    uint32_t far_room, twin;
    uint32_t node; // the two sides of an entrance differ in this
    uint16_t side, is_shut;
} tg_opening;

// The streets make one network of doorways, and each building another. A network's nodes are cut
// into halves again and again, and those on each cut come just before the two halves. A node has a
// field over the nodes from itself to `end`, and its label holds what each field that covers it
// says there, outermost first.
typedef struct TG_WIDE tg_node {
    uint32_t label; // where that starts; the next node's is where it ends
    uint32_t end;
    uint32_t up; // the last node on the cut before its own, or TG_NONE
    uint32_t opening;
} tg_node;

typedef struct TG_WIDE tg_spot {
    tg_int3 position;
    uint8_t kind, facing;
    uint16_t index; // within its place, whose queue comes after its capacity
    uint32_t room, capacity;
} tg_spot;

typedef struct tg_place_kind {
    // Furniture is a capsule, measured to the right and ahead in metres.
    float from_right, from_ahead, to_right, to_ahead, radius;
    uint32_t pose, queue;
    uint32_t kept; // from 1
} tg_place_kind;

typedef struct tg_activity {
    uint32_t start, spread; // parts in 2^32 of a day, from its routine's dawn
    uint32_t stay;          // ticks
    int32_t range;
    uint8_t state;
    uint8_t place, near; // a kind, and a kept kind's number, each from 1
    uint8_t unused;
} tg_activity;

typedef struct tg_routine {
    uint32_t last_lot; // the greatest that draws it, and not an earlier one of its species
    uint32_t dawn;     // when its first activity can begin
    uint32_t states, travel_state, activity_count;
    tg_activity activities[TG_MAX_ACTIVITIES];
} tg_routine;

// Lists what lies in each square of the ground plan, row by row.
typedef struct tg_squares {
    int32_t x0, z0;
    uint32_t bits, columns, rows;
    uint32_t starts, items; // bytes from the atlas's start
} tg_squares;

typedef struct TG_WIDE tg_atlas {
    uint32_t rooms, openings, nodes, spots; // bytes from its start, like the next two
    uint32_t entrance_starts, entrances;    // by building, the openings from within
    uint32_t node_count, building_count;
    tg_squares room_squares, spot_squares;  // the second has a plan for each kind, without queues
    uint8_t first_routines[TG_MAX_SPECIES]; // from 1
    tg_place_kind kinds[TG_MAX_PLACE_KINDS];
    tg_routine routines[TG_MAX_ROUTINES];
} tg_atlas;

// The box round a door that is shut.
typedef struct tg_shut_door {
    tg_int3 least, most;
} tg_shut_door;

// In place of an opening.
#define TG_WAY_DIRECT 0xfffffffeu
#define TG_WAY_BARRED 0xffffffffu
// With a building's number, in place of the room that it is bound for.
#define TG_OUT_OF 0x80000000u

enum {
    TG_KEEPS_DAY = 1, // its schedule is in charge
    TG_SEEKS_SPOT = 2,
    TG_HOLDS_SPOT = 4,
    TG_AT_SPOT = 8,
    TG_HAS_BEGUN = 16, // it has come to its activity's place
    TG_KNOWS_BARRED = 32
};

// What a walker does with its aim.
enum { TG_ROAMS, TG_WAITS, TG_PASSES, TG_NEARS, TG_DOCKS, TG_STAYS };

// The more that an agent has in a world with a town or schedules, in the same slot of another
// buffer.
typedef struct TG_WIDE tg_resident {
    uint32_t room;
    uint32_t next, after; // the openings on its way
    uint32_t bound;       // the room that those lead to
    int32_t aim_x, aim_z;
    uint32_t doors; // their stamp when its way was chosen
    uint32_t spot;
    uint32_t kept[TG_MAX_KEPT_KINDS];
    uint32_t wish;  // the spot that it asks for in this tick
    uint32_t since; // the tick at which it began to seek its spot, or came to it
    uint8_t due;    // the activity that the clock gives
    uint8_t lead;   // how many it is ahead of that
    uint8_t flags, move;
    uint32_t part; // of the room that it is bound for, if that is barred
} tg_resident;

#endif

// Seeded towns that are hard to find a way through.
#ifndef TESTS_TOWN_MADE_TOWNS_H
#define TESTS_TOWN_MADE_TOWNS_H

#include "../sim/fixture.h"

enum { MOST_BLOCKS = 40, MOST_WALKERS = 256 };

// An uneven grid with `blocks` to a side. Streets are missing or end blind, a river with two
// bridges runs through it, and its blocks are squares, parks, or buildings of four storeys with two
// stairs and three entrances. The world has one species of walker, and has not started.
throng_world *make_town(uint64_t seed, int blocks, uint32_t tick_rate);

#endif

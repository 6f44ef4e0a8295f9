// Grows a form's limbs and leaves. The simulation reads them, so only arithmetic that every host
// rounds alike is used.
#ifndef THRONG_TREES_GROWTH_H
#define THRONG_TREES_GROWTH_H

#include "base/host.h"
#include "throng/trees.h"

enum { TG_LIMBS_PER_BRANCH = 3 };

typedef struct tg_grown_form {
    throng_tree_form numbers;
    throng_limb *limbs;
    throng_leaf *leaves; // in the order of their limbs
    uint32_t limb_count;
    uint32_t first_limb, first_leaf; // among those of all the world's forms
} tg_grown_form;

// Works out the numbers that are 0.
throng_tree_form tg_complete_form(throng_tree_form form);
uint32_t tg_limb_count(const throng_tree_form *form);
// No part of a tree is farther than these from its foot: sideways, and upwards.
double tg_tree_reach(const throng_tree_def *def);
double tg_tree_top(const throng_tree_def *def);

// The numbers must be complete. Free the form after a failure too.
throng_status tg_grow(tg_host *host, const throng_tree_form *numbers, tg_grown_form *form);
void tg_free_form(const tg_host *host, const tg_grown_form *form);

#endif

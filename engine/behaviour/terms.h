// What each kind of term is, and what it needs.
#ifndef THRONG_BEHAVIOUR_TERMS_H
#define THRONG_BEHAVIOUR_TERMS_H

#include "throng/behaviour.h"

typedef enum tg_role { TG_CONDITION, TG_URGE, TG_TAKING, TG_ACTION } tg_role;

typedef struct tg_term_form {
    const char *name; // with its role and its target, this names its function in the kernels
    tg_role role;
    uint32_t targets; // a bit for each that it may have
    uint32_t needs;
} tg_term_form;

extern const tg_term_form tg_term_forms[THRONG_TERM_KINDS];

// For a rule of `species`. It leaves the zone alone, since a save brings its fixtures later.
throng_status tg_read_term(throng_world *world, throng_species species, const throng_term *given,
                           throng_term *term);
throng_status tg_check_zone(throng_world *world, const throng_term *term);
// Each bit must be a state that the species can be in by itself.
throng_status tg_check_states(throng_world *world, throng_species species, uint32_t states);

#endif

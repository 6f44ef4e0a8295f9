// The conditions, urges and actions of a scene's rules. docs/behaviours.md lists them.
#ifndef THRONG_SCENE_TERMS_H
#define THRONG_SCENE_TERMS_H

#include "scene/behaviour.h"

enum { TG_MAX_RULE_TERMS = 64 };

typedef enum tg_clause { TG_WHEN, TG_UNLESS, TG_STEER, TG_DO } tg_clause;

// A rule on its way from the file to the world.
typedef struct tg_rule_draft {
    tg_loader *loader;
    throng_species species;
    uint32_t count;
    throng_term terms[TG_MAX_RULE_TERMS];
} tg_rule_draft;

// Takes a mapping of terms, a word, or a list of either.
void tg_read_clause(tg_rule_draft *rule, tg_clause clause, tg_value value);
// Checks a term, and blames `place` for its faults. `synonyms` may be null.
void tg_add_term(tg_rule_draft *rule, tg_value place, const throng_term *term,
                 const tg_synonym *synonyms);

#endif

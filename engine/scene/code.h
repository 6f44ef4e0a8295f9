// A species' `code`, and the urge `call`.
#ifndef THRONG_SCENE_CODE_H
#define THRONG_SCENE_CODE_H

#include "scene/terms.h"

// Reads the file that `value` names, and adds a term that calls it. An absent value adds nothing.
void tg_read_call(tg_rule_draft *rule, tg_value value);

#endif

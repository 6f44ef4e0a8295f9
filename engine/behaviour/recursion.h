// OpenCL C forbids recursion, but PoCL and rusticl crash on it instead of saying so.
#ifndef THRONG_BEHAVIOUR_RECURSION_H
#define THRONG_BEHAVIOUR_RECURSION_H

#include "behaviour/code.h"

// It sees only the calls that are written out, and none that a macro makes.
throng_status tg_refuse_recursion(tg_host *host, const throng_code_def *def);

#endif

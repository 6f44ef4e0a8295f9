/* Throng's core: everything a game needs to simulate agents and hand them to OpenGL.
 *
 * Units are metres, seconds and radians, and y is up. A world belongs to one thread at a time, and
 * separate worlds share nothing. No call keeps a pointer that it was given, apart from hooks. */
#ifndef THRONG_H
#define THRONG_H

#include "throng/base.h"
#include "throng/behaviour.h"
#include "throng/clock.h"
#include "throng/code.h"
#include "throng/commands.h"
#include "throng/device.h"
#include "throng/fields.h"
#include "throng/fixtures.h"
#include "throng/ground.h"
#include "throng/inspect.h"
#include "throng/particles.h"
#include "throng/queries.h"
#include "throng/routes.h"
#include "throng/schedules.h"
#include "throng/step.h"
#include "throng/town.h"
#include "throng/trees.h"
#include "throng/world.h"

#endif

// What fields do on the device. In a world without any, each of these does nothing.
#ifndef THRONG_FIELDS_PHASES_H
#define THRONG_FIELDS_PHASES_H

#include "sim/schedule.h"

// Follows the rules and the terrain, while GL holds the drawables.
throng_status tg_start_fields(throng_world *world);

bool tg_is_for_field(const throng_command *command);
throng_status tg_check_field_command(throng_world *world, const throng_command *command);
throng_status tg_queue_field_commands(throng_world *world, const tg_due *commands);

// Updates the fields that are due in the next tick.
throng_status tg_queue_fields(throng_world *world);
throng_status tg_queue_field_hash(throng_world *world, bool is_in_tick, int timer);

// Paints the textures of the fields that have changed, at the end of a step.
throng_status tg_queue_field_painting(throng_world *world);
// Starts what the step has painted or lifted on its way to GL.
throng_status tg_send_fields_ahead(throng_world *world);
// Gives GL what has changed, once it holds the drawables again.
throng_status tg_publish_fields(throng_world *world);

#endif

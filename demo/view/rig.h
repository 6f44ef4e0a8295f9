// The viewer's camera, and the three ways in which it moves.
#ifndef DEMO_VIEW_RIG_H
#define DEMO_VIEW_RIG_H

#include "view/inspector.h"

typedef enum rig_mode { RIG_ORBIT, RIG_FLY, RIG_FOLLOW } rig_mode;

typedef struct rig {
    const throng_world *world;
    rig_mode mode;
    orbit view;
    uint32_t viewpoint; // the last of the look's that it went to
    double fly_speed;   // metres a second
    throng_agent followed;
    // What is left of the glide to a followed agent: an offset, doublings of the distance, and
    // radians still to rise.
    throng_vec3 lag;
    double zoom_lag, pitch_lag;
} rig;

rig rig_at(const throng_world *world, const throng_look *look, uint32_t viewpoint);
throng_camera rig_camera(const rig *camera);

// Radians.
void rig_turn(rig *camera, double right, double down);
void rig_zoom(rig *camera, double notches);
// Each is seconds for which a key was held. It leaves a followed agent.
void rig_move(rig *camera, double right, double up, double ahead);

void rig_begin_following(rig *camera);
// Glides to an agent that is new to it, and then keeps up. Infinite `seconds` end the glide.
void rig_follow(rig *camera, throng_agent agent, const outline *body, double seconds);
bool rig_is_gliding(const rig *camera);

#endif

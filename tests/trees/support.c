#include "support.h"

#include <math.h>
#include <string.h>

throng_scene *load_scene(const char *yaml, uint32_t agents, const char *setting) {
    throng_scene_def def = throng_default_scene_def();
    def.text = yaml;
    def.text_bytes = strlen(yaml);
    def.agents = agents;
    def.settings = &setting;
    def.setting_count = setting != NULL;
    throng_scene *scene = NULL;
    throng_error error;
    if (throng_scene_load(&def, &scene, &error) != THRONG_OK) fail_msg("%s", error.message);
    return scene;
}

void assert_ok(throng_world *world, throng_status status) {
    if (status != THRONG_OK) fail_msg("%s", throng_world_message(world));
}

void start_on(throng_world *world, const char *device) {
    throng_device_def def = throng_default_device_def();
    def.device = device;
    assert_ok(world, throng_world_start(world, &def));
}

void assert_between(double value, double least, double most) {
    if (!(value >= least && value <= most)) fail_msg("%g is not from %g to %g", value, least, most);
}

double distance_between(throng_vec3 a, throng_vec3 b) {
    throng_vec3 way = tg_moved(b, a, -1);
    return sqrt(tg_dot(way, way));
}

double share_along(throng_vec3 a, throng_vec3 b, throng_vec3 point) {
    throng_vec3 line = tg_moved(b, a, -1);
    return fmin(fmax(tg_dot(tg_moved(point, a, -1), line) / tg_dot(line, line), 0), 1);
}

double gap_to_limb(const throng_limb *limb, throng_vec3 point, throng_vec3 *outwards) {
    double share = share_along(limb->from, limb->to, point);
    throng_vec3 core = tg_moved(limb->from, tg_moved(limb->to, limb->from, -1), share);
    double distance = distance_between(core, point);
    *outwards = tg_scaled(tg_moved(point, core, -1), 1 / distance);
    return distance - (limb->from_radius + (limb->to_radius - limb->from_radius) * share);
}

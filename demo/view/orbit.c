#include "view/orbit.h"

#include <math.h>

static const double steepest = 1.55, nearest = 0.05, farthest = 1e7;

static double clamp(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

// From the target towards the eye.
static throng_vec3 backwards(double yaw, double pitch) {
    return (throng_vec3){sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)};
}

static orbit between(throng_vec3 eye, throng_vec3 target, double fov) {
    double x = eye.x - target.x, y = eye.y - target.y, z = eye.z - target.z;
    return (orbit){target, atan2(x, z), atan2(y, hypot(x, z)), hypot(y, hypot(x, z)), fov};
}

throng_vec3 point_along(throng_vec3 from, throng_vec3 way, double distance) {
    return (throng_vec3){from.x + way.x * distance, from.y + way.y * distance,
                         from.z + way.z * distance};
}

orbit orbit_from(const throng_viewpoint *viewpoint) {
    return between(viewpoint->eye, viewpoint->target, viewpoint->fov);
}

void orbit_turn(orbit *view, double right, double up) {
    view->yaw += right;
    view->pitch = clamp(view->pitch + up, -steepest, steepest);
}

void orbit_look(orbit *view, double right, double up) {
    throng_vec3 eye = point_along(view->target, backwards(view->yaw, view->pitch), view->distance);
    orbit_turn(view, right, up);
    view->target = point_along(eye, backwards(view->yaw, view->pitch), -view->distance);
}

void orbit_zoom(orbit *view, double factor) {
    view->distance = clamp(view->distance * factor, nearest, farthest);
}

void orbit_slide(orbit *view, const throng_world *world, double right, double up, double ahead) {
    throng_world_def bounds = throng_get_world_def(world);
    throng_vec3 to = point_along(view->target, backwards(view->yaw, 0), -ahead * view->distance);
    to = point_along(to, backwards(view->yaw + M_PI / 2, 0), right * view->distance);
    view->target.x = clamp(to.x, bounds.min.x, bounds.max.x);
    view->target.z = clamp(to.z, bounds.min.z, bounds.max.z);
    view->target.y = clamp(to.y + up * view->distance, bounds.min.y, bounds.max.y);
}

void orbit_fly(orbit *view, const throng_world *world, double right, double up, double ahead) {
    view->target = point_along(view->target, backwards(view->yaw, view->pitch), -ahead);
    view->target = point_along(view->target, backwards(view->yaw + M_PI / 2, 0), right);
    view->target.y += up;
    view->target = orbit_camera(view, world).target; // or it would burrow unseen
}

throng_camera orbit_camera(const orbit *view, const throng_world *world) {
    throng_vec3 eye = point_along(view->target, backwards(view->yaw, view->pitch), view->distance);
    double clearance = fmin(0.4, 0.05 * view->distance);
    double lift = fmax(0, throng_ground_height(world, eye.x, eye.z) + clearance - eye.y);
    const throng_vec3 up = {0, 1, 0};
    return (throng_camera){.eye = point_along(eye, up, lift),
                           .target = point_along(view->target, up, lift),
                           .up = up,
                           .fov = view->fov};
}

throng_vec3 camera_ray(const throng_camera *camera, screen_spot spot) {
    double right = spot.right, up = spot.up;
    orbit view = between(camera->eye, camera->target, camera->fov);
    double spread = tan(view.fov / 2), length = hypot(1, spread * hypot(right, up));
    throng_vec3 ray = point_along((throng_vec3){0}, backwards(view.yaw, view.pitch), -1 / length);
    ray = point_along(ray, backwards(view.yaw + M_PI / 2, 0), right * spread / length);
    return point_along(ray, backwards(view.yaw, view.pitch + M_PI / 2), up * spread / length);
}

static double dot(throng_vec3 a, throng_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

double camera_project(const throng_camera *camera, throng_vec3 point, screen_spot *spot) {
    orbit view = between(camera->eye, camera->target, camera->fov);
    throng_vec3 offset = point_along(point, camera->eye, -1);
    double depth = -dot(offset, backwards(view.yaw, view.pitch));
    double scale = depth > nearest / 2 ? 1 / (depth * tan(view.fov / 2)) : 0;
    *spot = (screen_spot){scale * dot(offset, backwards(view.yaw + M_PI / 2, 0)),
                          scale * dot(offset, backwards(view.yaw, view.pitch + M_PI / 2))};
    return scale;
}

throng_vec3 ray_to_ground(const throng_world *world, throng_vec3 eye, throng_vec3 ray,
                          double height) {
    throng_world_def bounds = throng_get_world_def(world);
    double range = hypot(fmax(eye.x - bounds.min.x, bounds.max.x - eye.x),
                         fmax(eye.z - bounds.min.z, bounds.max.z - eye.z)) +
                   fabs(eye.y - bounds.min.y);
    // Steps grow until one ends under the ground, and then halve.
    double above = 0, below = INFINITY;
    while (above < range && below - above > 1e-3) {
        double distance = isinf(below) ? 1.02 * above + 0.1 : (above + below) / 2;
        throng_vec3 at = point_along(eye, ray, distance);
        *(at.y > throng_ground_height(world, at.x, at.z) + height ? &above : &below) = distance;
    }
    return point_along(eye, ray, above);
}

#include "view/inspector.h"

#include "outcome.h"

#include <math.h>

enum { RINGS = 2, RAYS_A_RING = 8, RAYS = 1 + RINGS * RAYS_A_RING };

static const double farthest_pick = 1e7;
// Half the length of a body, in radii.
static const double walker_radii = 4.25, other_radii = 2.5;

// The spot itself, and then rings that widen round it.
static screen_spot spot_of_ray(screen_spot spot, double reach, int ray) {
    int ring = (ray + RAYS_A_RING - 1) / RAYS_A_RING;
    double away = reach * ring / RINGS, angle = 2 * M_PI * (ray + 0.5 * ring) / RAYS_A_RING;
    return (screen_spot){spot.right + away * cos(angle), spot.up + away * sin(angle)};
}

int pick_agent(playback *play, const throng_camera *camera, screen_spot spot, double reach,
               throng_agent *agent) {
    throng_world *world = play->sim->world;
    throng_query queries[RAYS];
    for (int ray = 0; ray < RAYS; ray++) {
        throng_query_def pick = throng_default_query_def(THRONG_PICK);
        pick.from = camera->eye;
        pick.to = point_along(camera->eye, camera_ray(camera, spot_of_ray(spot, reach, ray)),
                              farthest_pick);
        TRY(outcome_of(world, throng_ask(world, &pick, &queries[ray])));
    }
    TRY(playback_answer(play));
    *agent = (throng_agent){0};
    for (int ray = 0; ray < RAYS && !agent->id; ray++) {
        throng_answer answer;
        TRY(outcome_of(world, throng_get_answer(world, queries[ray], &answer)));
        if (answer.hit == THRONG_HIT_AGENT) *agent = answer.agent.agent;
    }
    return EXIT_DONE;
}

int inspector_watch(inspector *lens, throng_agent agent) {
    throng_world *world = lens->play->sim->world;
    throng_cancel_watch(world, lens->watch);
    *lens = (inspector){.play = lens->play, .agent = agent};
    if (!agent.id) return EXIT_DONE;
    TRY(outcome_of(world, throng_watch_agent(world, agent, &lens->watch)));
    return playback_answer(lens->play);
}

throng_watched inspector_report(const inspector *lens) {
    throng_watched watched = {0};
    if (lens->agent.id) throng_get_watched(lens->play->sim->world, lens->watch, &watched);
    return watched;
}

bool inspector_outline(const inspector *lens, outline *body) {
    throng_watched watched = inspector_report(lens);
    if (watched.status != THRONG_WATCH_ALIVE) return false;
    const throng_world *world = lens->play->sim->world;
    throng_species_def species = throng_get_species_def(world, watched.agent.species);
    bool walks = species.moves == THRONG_WALK;
    double seconds_ago = (1 - throng_get_view(world).blend) / playback_rate(lens->play);
    body->radius = species.radius * (walks ? walker_radii : other_radii);
    body->middle = point_along(watched.agent.position, watched.agent.velocity, -seconds_ago);
    body->half_width = species.radius * other_radii;
    if (walks) body->middle.y += body->radius;
    return true;
}

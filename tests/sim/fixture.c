#include "fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void check_between(const char *what, double value, double least, double most) {
    if (!(value >= least && value <= most))
        fail_msg("%s is %g, not from %g to %g", what, value, least, most);
}

void assert_refused(const throng_world *world, throng_status got, throng_status wanted,
                    const char *words) {
    const char *message = throng_world_message(world);
    if (got != wanted || !strstr(message, words))
        fail_msg("wanted %s with \"%s\", got %s: %s", throng_status_name(wanted), words,
                 throng_status_name(got), message);
}

throng_vec3 vec(double x, double y, double z) {
    return (throng_vec3){x, y, z};
}

throng_vec3 subtract(throng_vec3 a, throng_vec3 b) {
    return vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

double dot(throng_vec3 a, throng_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

double length(throng_vec3 v) {
    return sqrt(dot(v, v));
}

double distance(throng_vec3 a, throng_vec3 b) {
    return length(subtract(a, b));
}

throng_shape box(throng_vec3 a, throng_vec3 b) {
    return (throng_shape){THRONG_SHAPE_BOX, a, b, 0};
}

throng_shape sphere(throng_vec3 centre, double radius) {
    return (throng_shape){THRONG_SHAPE_SPHERE, centre, centre, radius};
}

double distance_to_shape(const throng_shape *shape, throng_vec3 point) {
    throng_vec3 from_a = subtract(point, shape->a), line = subtract(shape->b, shape->a);
    if (shape->kind == THRONG_SHAPE_BOX) {
        throng_vec3 out =
            vec(fmax(-from_a.x, from_a.x - line.x), fmax(-from_a.y, from_a.y - line.y),
                fmax(-from_a.z, from_a.z - line.z));
        return length(vec(fmax(out.x, 0), fmax(out.y, 0), fmax(out.z, 0))) +
               fmin(fmax(out.x, fmax(out.y, out.z)), 0);
    }
    double t = length(line) > 0 ? fmin(fmax(dot(from_a, line) / dot(line, line), 0), 1) : 0;
    return distance(from_a, vec(line.x * t, line.y * t, line.z * t)) - shape->radius;
}

double uniform(uint64_t *seed, double least, double most) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return least + (most - least) * (double)(*seed >> 11) * 0x1p-53;
}

throng_world_def tank_def(throng_vec3 size, uint32_t capacity) {
    throng_world_def def = throng_default_world_def();
    def.max = size;
    def.capacity = capacity;
    return def;
}

throng_world *create_world(throng_world_def def) {
    throng_world *world = NULL;
    throng_error error;
    if (throng_world_create(&def, &world, &error) != THRONG_OK) fail_msg("%s", error.message);
    return world;
}

throng_species_def fish_def(const char *name) {
    throng_species_def def = throng_default_species_def(THRONG_SWIM);
    def.name = name;
    return def;
}

throng_species add_species(throng_world *world, throng_species_def def) {
    throng_species species;
    assert_ok(world, throng_add_species(world, &def, &species));
    return species;
}

throng_group add_group(throng_world *world) {
    throng_group group;
    assert_ok(world, throng_group_create(world, NULL, &group));
    return group;
}

throng_device_def test_device(void) {
    throng_device_def def = throng_default_device_def();
    const char *chosen = getenv("THRONG_TEST_DEVICE");
    def.device = chosen ? chosen : "Portable";
    return def;
}

void start(throng_world *world) {
    throng_device_def def = test_device();
    assert_ok(world, throng_world_start(world, &def));
}

throng_agent send(throng_world *world, throng_command command) {
    throng_agent first;
    assert_ok(world, throng_send(world, &command, &first));
    return first;
}

throng_command spawn_in(throng_species species, uint32_t count, throng_shape region) {
    throng_command command = throng_default_command(THRONG_SPAWN);
    command.species = species;
    command.count = count;
    command.region = region;
    return command;
}

throng_command spawn_at(throng_species species, uint32_t count, const throng_vec3 *points) {
    throng_command command = spawn_in(species, count, (throng_shape){0});
    command.at = points;
    return command;
}

throng_command go_to(throng_vec3 point, double within) {
    throng_command command = throng_default_command(THRONG_GO);
    command.point = point;
    command.within = within;
    return command;
}

void run(throng_world *world, uint64_t ticks) {
    assert_ok(world, throng_run_ticks(world, ticks));
}

void run_seconds(throng_world *world, double seconds) {
    run(world, (uint64_t)(seconds * throng_get_world_def(world).tick_rate));
}

agent_list read_agents(throng_world *world) {
    uint32_t alive = throng_get_stats(world).agents;
    agent_list list = {0, calloc(alive + 1, sizeof *list.at)};
    assert_ok(world, throng_read_agents(world, list.at, alive, &list.count));
    assert_int_equal(list.count, alive);
    return list;
}

void assert_every_x_between(throng_world *world, double least, double most) {
    agent_list agents = read_agents(world);
    for (uint32_t i = 0; i < agents.count; i++)
        assert_between(agents.at[i].position.x, least, most);
    free(agents.at);
}

throng_agent_info read_agent(throng_world *world, throng_agent agent) {
    agent_list list = read_agents(world);
    throng_agent_info found = {0};
    for (uint32_t i = 0; i < list.count; i++)
        if (list.at[i].agent.id == agent.id) found = list.at[i];
    free(list.at);
    assert_int_equal(found.agent.id, agent.id);
    return found;
}

uint64_t hash_of(throng_world *world) {
    uint64_t hash = 0;
    assert_ok(world, throng_hash(world, &hash));
    return hash;
}

double closest_pair(agent_list agents) {
    double closest = INFINITY;
    for (uint32_t i = 0; i < agents.count; i++)
        for (uint32_t j = 0; j < i; j++)
            closest = fmin(closest, distance(agents.at[i].position, agents.at[j].position));
    return closest;
}

throng_event next_event(throng_world *world, throng_event_kind kind) {
    throng_event event = {0};
    assert_true(throng_poll_event(world, &event));
    assert_string_equal(throng_event_name(event.kind), throng_event_name(kind));
    return event;
}

void assert_no_event(throng_world *world) {
    throng_event event;
    if (throng_poll_event(world, &event)) fail_msg("got %s", throng_event_name(event.kind));
}

double farthest_from(agent_list agents, throng_vec3 point) {
    double farthest = 0;
    for (uint32_t i = 0; i < agents.count; i++)
        farthest = fmax(farthest, distance(agents.at[i].position, point));
    return farthest;
}

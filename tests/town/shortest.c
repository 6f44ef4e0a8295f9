#include "shortest.h"

#include <math.h>
#include <stdlib.h>

#define SPACING 0.4 // metres between points, at most
#define NO_POINT UINT32_MAX

static const throng_vec3 nowhere = {NAN, NAN, NAN};

enum { SETTING_OUT, OUTDOORS, ARRIVING, STAGES };

typedef struct lead {
    double estimate, walked;
    uint32_t point, room, stage; // it is about to cross that room
} lead;

typedef struct search {
    const pathfinder *finder;
    site from, to;
    lead *heap; // from 1
    size_t count, room;
    float *walked; // by point, side and stage; 0 until it is reached
} search;

static void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory) abort();
    return memory;
}

static uint32_t points_across(const gap *g) {
    return (uint32_t)ceil(distance(g->ends[0], g->ends[1]) / SPACING) + 1;
}

static void lay_points(pathfinder *finder, uint32_t index) {
    const gap *g = finder->plan->gaps + index;
    throng_vec3 line = subtract(g->ends[1], g->ends[0]);
    double insets[2];
    for (int end = 0; end < 2; end++) {
        double to_wall = wall_distance(finder->plan, g->rooms[0], g->ends[end]);
        insets[end] = fmin(fmax(finder->clearance - to_wall, 0) / length(line), 0.5);
    }
    for (uint32_t i = 0, count = points_across(g); i < count; i++) {
        double t = insets[0] + (1 - insets[0] - insets[1]) * i / (count - 1);
        finder->points[finder->firsts[index] + i] =
            subtract(g->ends[0], vec(-t * line.x, -t * line.y, -t * line.z));
        finder->gaps[finder->firsts[index] + i] = index;
        finder->jambs[finder->firsts[index] + i] = insets[t > 0.5] > 0 ? g->ends[t > 0.5] : nowhere;
    }
}

pathfinder make_pathfinder(const floor_plan *plan, double radius) {
    pathfinder finder = {plan, zeroed(plan->gap_count, sizeof(bool)),
                         zeroed(plan->room_count, sizeof(wall)), radius + THRONG_WALL_THICKNESS / 2,
                         .firsts = zeroed(plan->gap_count, sizeof(uint32_t))};
    for (uint32_t i = 0; i < plan->gap_count; i++)
        finder.firsts[i + 1] = finder.firsts[i] + points_across(plan->gaps + i);
    finder.points = zeroed(finder.firsts[plan->gap_count], sizeof(throng_vec3));
    finder.jambs = zeroed(finder.firsts[plan->gap_count], sizeof(throng_vec3));
    finder.gaps = zeroed(finder.firsts[plan->gap_count], sizeof(uint32_t));
    for (uint32_t i = 0; i < plan->gap_count; i++) lay_points(&finder, i);
    return finder;
}

void free_pathfinder(pathfinder *finder) {
    free(finder->is_shut);
    free(finder->bars);
    free(finder->firsts);
    free(finder->points);
    free(finder->jambs);
    free(finder->gaps);
}

static void push(search *s, lead next) {
    if (++s->count >= s->room) {
        s->room = 2 * s->count;
        lead *grown = realloc(s->heap, s->room * sizeof next);
        if (!grown) abort();
        s->heap = grown;
    }
    size_t at = s->count;
    for (; at > 1 && s->heap[at / 2].estimate > next.estimate; at /= 2)
        s->heap[at] = s->heap[at / 2];
    s->heap[at] = next;
}

static lead pop(search *s) {
    lead least = s->heap[1], last = s->heap[s->count--];
    size_t at = 1;
    for (size_t child = 2; child <= s->count; at = child, child *= 2) {
        child += child < s->count && s->heap[child + 1].estimate < s->heap[child].estimate;
        if (s->heap[child].estimate >= last.estimate) break;
        s->heap[at] = s->heap[child];
    }
    s->heap[at] = last;
    return least;
}

static bool is_barred(const wall *bar, throng_vec3 a, throng_vec3 b) {
    throng_vec3 at = bar->ends[0];
    if (bar->ends[1].z > at.z) return (a.x > at.x) != (b.x > at.x);
    return bar->ends[1].x > at.x && (a.z > at.z) != (b.z > at.z);
}

// STAGES if it may not go in.
static uint32_t stage_in(const search *s, uint32_t room, uint32_t stage) {
    const chamber *rooms = s->finder->plan->rooms;
    uint32_t building = rooms[room].info.building.id;
    if (rooms[room].info.is_outdoors) return stage == ARRIVING ? STAGES : OUTDOORS;
    if (stage == SETTING_OUT) return SETTING_OUT;
    return building == rooms[s->to.room].info.building.id ? ARRIVING : STAGES;
}

static float *best_of(const search *s, lead at) {
    const gap *g = s->finder->plan->gaps + s->finder->gaps[at.point];
    return s->walked + (2 * (size_t)at.point + (g->rooms[1] == at.room)) * STAGES + at.stage;
}

// What a body adds to a straight line by going round a jamb: an arc, and a tangent at each end.
static double rounding(const pathfinder *finder, throng_vec3 jamb, throng_vec3 from,
                       throng_vec3 to) {
    throng_vec3 a = vec(from.x - jamb.x, 0, from.z - jamb.z),
                b = vec(to.x - jamb.x, 0, to.z - jamb.z);
    double r = fmin(finder->clearance, fmin(length(a), length(b)));
    if (r < 1e-6) return 0;
    double angle = atan2(fabs(a.x * b.z - a.z * b.x), dot(a, b));
    double arc = angle - acos(r / length(a)) - acos(r / length(b));
    if (arc <= 0) return 0;
    return sqrt(fmax(dot(a, a) - r * r, 0)) + r * arc + sqrt(fmax(dot(b, b) - r * r, 0)) -
           distance(a, b);
}

// `first` and `last` are points in gaps, or NO_POINT. Only the jambs beside those are in the way.
static double length_of_leg(const pathfinder *finder, throng_vec3 from, throng_vec3 to,
                            uint32_t first, uint32_t last) {
    throng_vec3 a = first == NO_POINT ? nowhere : finder->jambs[first];
    throng_vec3 b = last == NO_POINT ? nowhere : finder->jambs[last];
    double metres = distance(from, to);
    if (!isnan(a.x)) metres += rounding(finder, a, from, to);
    if (!isnan(b.x) && !(hypot(a.x - b.x, a.z - b.z) < 1e-6))
        metres += rounding(finder, b, from, to);
    return metres;
}

// Returns the whole way's length, if the goal is in sight.
static double cross_room(search *s, throng_vec3 from, lead at) {
    const pathfinder *finder = s->finder;
    const chamber *room = finder->plan->rooms + at.room;
    for (const uint32_t *g = room->gaps; g && g < room->gaps + room->gap_count; g++) {
        lead next = {.room = room_beyond(finder->plan->gaps + *g, at.room)};
        next.stage = stage_in(s, next.room, at.stage);
        if (finder->is_shut[*g] || next.stage == STAGES) continue;
        for (next.point = finder->firsts[*g]; next.point < finder->firsts[*g + 1]; next.point++) {
            throng_vec3 to = finder->points[next.point];
            float *best = best_of(s, next);
            if (*best && *best <= at.walked + distance(from, to) + 1e-3) continue;
            next.walked = at.walked + length_of_leg(finder, from, to, at.point, next.point);
            if ((*best && *best <= next.walked + 1e-3) ||
                is_barred(finder->bars + at.room, from, to))
                continue;
            *best = (float)next.walked;
            next.estimate = next.walked + distance(to, s->to.point);
            push(s, next);
        }
    }
    bool is_in_sight =
        at.room == s->to.room && !is_barred(finder->bars + at.room, from, s->to.point);
    return is_in_sight ? at.walked + length_of_leg(finder, from, s->to.point, at.point, NO_POINT)
                       : INFINITY;
}

double shortest_way(const pathfinder *finder, site from, site to) {
    size_t points = finder->firsts[finder->plan->gap_count];
    search s = {finder, from, to, .walked = zeroed(2 * points * STAGES, sizeof(float))};
    uint32_t stage = stage_in(&s, from.room, SETTING_OUT);
    double least =
        cross_room(&s, from.point, (lead){.point = NO_POINT, .room = from.room, .stage = stage});
    while (s.count && s.heap[1].estimate < least) {
        lead at = pop(&s);
        if ((float)at.walked <= *best_of(&s, at))
            least = fmin(least, cross_room(&s, finder->points[at.point], at));
    }
    free(s.heap);
    free(s.walked);
    return least;
}

#include "fields/outline.h"

#include <math.h>

static int32_t held(double cell, uint32_t count) {
    return (int32_t)fmin(fmax(cell, 0), count);
}

tg_cells tg_field_cells_near(const tg_space *space, const tg_field_entry *entry,
                             const throng_shape *shape, double margin) {
    if (shape->kind == THRONG_SHAPE_NONE)
        return (tg_cells){0, 0, (int32_t)entry->columns, (int32_t)entry->rows};
    throng_vec3 least, most;
    tg_shape_bounds(shape, &least, &most);
    double cell = entry->def.cell;
    return (tg_cells){held(floor((least.x - margin - space->min.x) / cell), entry->columns),
                      held(floor((least.z - margin - space->min.z) / cell), entry->rows),
                      held(floor((most.x + margin - space->min.x) / cell) + 1, entry->columns),
                      held(floor((most.z + margin - space->min.z) / cell) + 1, entry->rows)};
}

uint32_t tg_field_cell_under(const tg_space *space, const tg_field_entry *entry,
                             const throng_shape *shape) {
    if (shape->kind == THRONG_SHAPE_NONE) return TG_NONE;
    throng_vec3 least, most;
    tg_shape_bounds(shape, &least, &most);
    double column = floor(((least.x + most.x) / 2 - space->min.x) / entry->def.cell);
    double row = floor(((least.z + most.z) / 2 - space->min.z) / entry->def.cell);
    if (column < 0 || column >= entry->columns || row < 0 || row >= entry->rows) return TG_NONE;
    return (uint32_t)row * entry->columns + (uint32_t)column;
}

static double depth_in_box(throng_vec3 a, throng_vec3 b, double x, double z) {
    double in_x = fmin(x - fmin(a.x, b.x), fmax(a.x, b.x) - x);
    double in_z = fmin(z - fmin(a.z, b.z), fmax(a.z, b.z) - z);
    return in_x < 0 && in_z < 0 ? -sqrt(in_x * in_x + in_z * in_z) : fmin(in_x, in_z);
}

double tg_depth_in_outline(const throng_shape *shape, double x, double z) {
    if (shape->kind == THRONG_SHAPE_NONE) return INFINITY;
    if (shape->kind == THRONG_SHAPE_BOX) return depth_in_box(shape->a, shape->b, x, z);
    throng_vec3 a = shape->a, b = shape->kind == THRONG_SHAPE_SPHERE ? a : shape->b;
    double line_x = b.x - a.x, line_z = b.z - a.z, squared = line_x * line_x + line_z * line_z;
    x -= a.x;
    z -= a.z;
    double along = squared > 0 ? fmin(fmax((x * line_x + z * line_z) / squared, 0), 1) : 0;
    x -= along * line_x;
    z -= along * line_z;
    return shape->radius - sqrt(x * x + z * z);
}

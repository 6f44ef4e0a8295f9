// The cells of a field that a shape covers, seen from above.
#ifndef THRONG_FIELDS_OUTLINE_H
#define THRONG_FIELDS_OUTLINE_H

#include "fields/fields.h"
#include "nav/ground.h"

// Those near the shape, with `margin` metres to spare. A shape of no kind covers all.
tg_cells tg_field_cells_near(const tg_space *space, const tg_field_entry *entry,
                             const throng_shape *shape, double margin);
// The field's own index of the cell under the shape's middle, or TG_NONE.
uint32_t tg_field_cell_under(const tg_space *space, const tg_field_entry *entry,
                             const throng_shape *shape);
// Metres from a point to the outline: positive inside, and negative outside.
double tg_depth_in_outline(const throng_shape *shape, double x, double z);

#endif

// The tree over the bounds of a shape's parts, which is built alike in 2D and 3D.
#pragma once

#include "shape/shape.h"

/// Room for a row of bounds for each part, and for the work of building their tree. NULL if memory
/// ran out.
float *sb_allocate_part_rows(uint32_t part_count);

/// Finishes a shape whose parts and rows are written, and frees the rows.
void sb_build_part_tree(sb_shape *shape, float *rows);

/// sb_begin_mirror for such a shape. Only the parts themselves are left to be mirrored.
sb_shape *sb_mirror_part_tree(sb_shape *shape);

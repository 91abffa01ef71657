// The pairs of parts of two shapes that have only a few, such as characters.
#pragma once

#include "collide/source.h"

/// Whether a shape has at most one leaf of parts, and is of a size that floats can hold.
SB_INLINE bool sb_has_few_parts(const sb_shape *shape) {
  return shape->form != SB_FORM_TILEMAP && shape->part_count <= SB_LANES && shape->reach < 1e15 &&
         shape->reach > 1e-15;
}

/// sb_visit_pairs for two such shapes that do not move.
bool sb_visit_few_pairs(const sb_placed *a, const sb_placed *b, double distance,
                        sb_pair_visitor *visit, void *context);

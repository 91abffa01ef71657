// How a concave shape is stored. After the head come the vertices of all its parts, then their
// normals, then where each part starts among them, and last a tree over the parts' bounds.
#pragma once

#include "base/list.h"
#include "shape/2d/region.h"

/// The parts of a shape that is being made. It starts as zeros, but for `unit`.
typedef struct sb_part_list {
  /// What vertices are multiplied by as they are added.
  double unit;
  /// Each vertex with its normal, and the number of vertices up to the end of each part.
  sb_list corners, ends;
  /// Memory ran out, and something is missing.
  bool has_failed;
} sb_part_list;

/// Adds a part of at least two vertices.
void sb_part_list_add(sb_part_list *list, const sb_vec *vertices, const sb_vec *normals,
                      uint32_t count);

sb_status sb_concave_create(const sb_recipe *recipe, const sb_part_list *parts, sb_shape **shape);

/// sb_visit_parts for a concave shape.
bool sb_visit_concave(sb_part_visit *visit);

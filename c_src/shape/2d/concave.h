// How a concave shape is stored: after the vertices and normals of all its parts come a record for
// each part, and then a tree over their bounds.
#ifndef SB_SHAPE_2D_CONCAVE_H
#define SB_SHAPE_2D_CONCAVE_H

#include "shape/2d/part.h"

typedef struct sb_part_record {
  /// The index of the part's first vertex.
  uint32_t first;
  uint16_t count;
  /// As in sb_part.
  uint16_t hidden;
} sb_part_record;

/// The parts of a shape that is being made. It starts as zeros, but for `unit`.
typedef struct sb_part_list {
  /// What vertices are multiplied by as they are added.
  double unit;
  /// Each vertex, and then its normal.
  sb_vec *corners;
  sb_part_record *records;
  uint32_t corner_count, corner_room, count;
  /// Memory ran out, and something is missing.
  bool has_failed;
} sb_part_list;

/// Adds a part of at least two vertices.
void sb_part_list_add(sb_part_list *list, const sb_vec *vertices, const sb_vec *normals,
                      uint32_t count, uint32_t hidden);

void sb_part_list_free(sb_part_list *list);

sb_status sb_concave_create(const sb_recipe *recipe, const sb_part_list *parts, sb_shape **shape);

/// sb_visit_parts for a concave shape.
bool sb_visit_concave(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                      void *context);

#endif

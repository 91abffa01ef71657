// How a concave shape is stored: after the vertices and normals of all its parts come a record for
// each part, and then a tree over their bounds.
#ifndef SB_NARROW_2D_CONCAVE_H
#define SB_NARROW_2D_CONCAVE_H

#include "narrow/2d/part.h"

typedef struct sb_part_record {
  /// The index of the part's first vertex.
  uint32_t first;
  uint16_t count;
  /// As in sb_part.
  uint16_t hidden;
} sb_part_record;

/// A shape from convex rings that lie one after another in `vertices`.
sb_status sb_concave_create(const sb_vec *vertices, const sb_part_record *parts,
                            uint32_t part_count, sb_shape **shape);

/// sb_visit_parts for a concave shape.
bool sb_visit_concave(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                      void *context);

#endif

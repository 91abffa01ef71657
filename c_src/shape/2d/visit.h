// The one way to get at the parts of any shape.
#pragma once

#include "shape/2d/part_tree.h"
#include "shape/2d/tilemap/tile_walk.h"

/// Visits, once each, all the parts of a shape that touch the region within the shape's slack, and
/// perhaps others. Nearer and earlier ones tend to come first. Returns false if the visitor did.
SB_INLINE bool sb_visit_parts(const sb_placed *placed, const sb_region *region,
                              sb_part_visitor *visit, void *context) {
  sb_part whole = sb_part_of(placed);
  if (!sb_is_compound(placed->shape)) return visit(context, &whole);
  sb_part_visit job = {placed->shape, whole, region, visit, .context = context};
  return placed->shape->form == SB_FORM_TILEMAP ? sb_visit_tilemap(&job) : sb_visit_part_tree(&job);
}

// The walk of a compound's tree over a region.
#pragma once

#include "shape/2d/part.h"
#include "tree/walk.h"

/// Returns whether to go on. The part is valid only during the call, which may start other visits.
typedef bool sb_part_visitor(void *context, const sb_part *part);

/// A visit to the parts of one compound.
typedef struct sb_part_visit {
  const sb_shape *shape;
  /// The placing, slack and tile that the compound gives its parts.
  sb_part whole;
  const sb_region *region;
  sb_part_visitor *visit;
  void *context;
  /// The region in the compound's own coordinates, once sb_localise has set them.
  sb_bounds bounds;
  sb_vec motion;
} sb_part_visit;

/// Returns false if the region is nowhere near the compound.
bool sb_localise(sb_part_visit *visit);

/// Takes an item of a tree that is in a compound's coordinates. Returns whether to go on.
typedef bool sb_item_visitor(const sb_part_visit *visit, const void *context, uint32_t item);

/// Walks a tree over the region, nearest or earliest first. Returns false if the visitor did.
bool sb_walk_region(const sb_part_visit *visit, const sb_tree *tree, sb_item_visitor *take,
                    const void *context);

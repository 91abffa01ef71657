// The convex parts of 3D shapes. A sphere or a cuboid is its own only part. After a compound's head
// come its parts, and then a tree over their bounds.
#pragma once

#include "shape/3d/shape.h"
#include "tree/tree.h"

/// A sphere or a cuboid, placed in the world.
typedef struct sb_part {
  sb_placed placed;
  /// As in sb_contact.
  uint16_t number;
  /// The sb_placed_slack of the whole shape.
  double slack;
} sb_part;

/// As sb_placed_bounds.
SB_INLINE sb_bounds sb_part_bounds(const sb_part *part) {
  return sb_bounds_grow(sb_placed_bounds(&part->placed), 3 * part->slack);
}

/// Returns whether to go on.
typedef bool sb_part_visitor(void *context, const sb_part *part);

/// Part `index` of any shape.
sb_part sb_part_at(const sb_placed *placed, uint32_t index);

/// For a compound.
sb_tree sb_tree_of(const sb_shape *shape);

/// Visits, once each, all the parts of a shape that touch the region, and perhaps others. Nearer
/// and earlier ones tend to come first. Returns false if the visitor did.
bool sb_visit_parts(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                    void *context);

/// The half sizes of the upright box around a turned one.
SB_INLINE sb_vec sb_rotate_half_size(sb_rotation by, sb_vec half) {
  sb_vec axes[3], turned = {0};
  sb_rotation_axes(by, axes);
  SB_EACH_AXIS(k) turned = sb_along(turned, sb_abs(axes[k]), half.at[k]);
  return turned;
}

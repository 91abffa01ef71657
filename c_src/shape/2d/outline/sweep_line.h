// The front of a sweep across an outline: the sides that it cuts, from the lowest to the highest.
//
// The sweep meets points by x and then by y, as if it leant a little. "Above" is towards +y, and so
// towards -x for an upright side.
#ifndef SB_SHAPE_2D_OUTLINE_SWEEP_LINE_H
#define SB_SHAPE_2D_OUTLINE_SWEEP_LINE_H

#include "shape/2d/outline/outline.h"

/// A side of the outline. Where the outline touches it, one *stretch* ends and another starts.
typedef struct sb_side {
  /// The ends, in the order in which the sweep meets them.
  sb_vec left, right;
  /// Of the current stretch, as is all from `winding` on.
  sb_vec start;
  /// The front is a treap.
  struct sb_side *lower, *higher;
  uint32_t priority;
  /// 1 if the outline runs from left to right here, and otherwise -1.
  int32_t heading;
  /// How many times the outline winds round what is just above.
  int32_t winding;
  /// Whether the outside lies there, beyond any sides that coincide with this one.
  bool faces_below, faces_above;
  /// No side that coincides with this one comes after it.
  bool is_topmost;
  /// More than one cell borders the stretch.
  bool is_shared;
  /// The open cell that it is the floor of.
  struct sb_cell *cell;
} sb_side;

/// Takes out of a front, and returns, the sides that are below a point; or, if `inclusive`, that
/// are not above it.
sb_side *sb_front_take_below(sb_side **front, sb_vec point, bool inclusive);

/// Joins two fronts, either of which may be empty.
sb_side *sb_front_join(sb_side *lower, sb_side *higher);

/// Takes the lowest side out of a front that is not empty.
sb_side *sb_front_take_lowest(sb_side **front);

/// NULL for an empty front.
sb_side *sb_front_lowest(sb_side *front);
sb_side *sb_front_highest(sb_side *front);

#endif

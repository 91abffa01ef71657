// The sweep line that crosses an outline: the sides that it cuts, from the lowest to the highest.
//
// It meets points by x and then by y, as if it leant a little. "Above" is towards +y, and so
// towards -x for an upright side.
#pragma once

#include "shape/2d/outline/outline.h"

/// A side of the outline. Where the outline touches it, one *stretch* ends and another starts.
typedef struct sb_side {
  /// The ends, in the order in which the sweep line meets them.
  sb_vec left, right;
  /// Of the current stretch, as is all from `winding` on.
  sb_vec start;
  /// The sides on the sweep line form a treap: a search tree that random priorities balance.
  struct sb_side *lower, *higher;
  uint32_t priority;
  /// 1 if the outline runs from left to right here, and otherwise -1.
  int32_t heading;
  /// How many times the outline winds round what is just above.
  int32_t winding;
  /// No side that coincides with this one comes after it.
  bool is_topmost;
  /// It is topmost, and the outside lies on both sides of it and those that coincide with it.
  bool is_spike;
  /// The open cell that it is the floor of.
  struct sb_cell *cell;
} sb_side;

/// Takes out of a sweep line, and returns, the sides that are below a point; or, if `inclusive`,
/// that are not above it.
sb_side *sb_sweep_line_take_below(sb_side **line, sb_vec point, bool inclusive);

/// Joins two sweep lines, either of which may be empty.
sb_side *sb_sweep_line_join(sb_side *lower, sb_side *higher);

/// Takes the lowest side out of a sweep line that is not empty.
sb_side *sb_sweep_line_take_lowest(sb_side **line);

/// NULL for an empty sweep line.
sb_side *sb_sweep_line_lowest(sb_side *line);
sb_side *sb_sweep_line_highest(sb_side *line);

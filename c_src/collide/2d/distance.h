// The distance or depth between two convex parts, on which all other 2D geometry is built.
#pragma once

#include "collide/collide.h"
#include "shape/2d/part.h"

/// The shortest move that leaves two parts touching.
typedef struct sb_separation {
  /// Of unit length, from b towards a.
  sb_vec normal;
  /// Where on b they would then touch, relative to b's position.
  sb_vec on_b;
  /// The true distance, or minus the depth. It is not snapped.
  double gap;
  /// The normal is that of an edge of b.
  bool is_edge_of_b;
} sb_separation;

/// Returns false, and gives up early, if the gap is more than `limit`. Ties go to an edge of b.
bool sb_separate_parts(const sb_part *a, const sb_part *b, double limit, sb_separation *separation);

/// The same in the terms that both dimensions share.
bool sb_measure_parts(const sb_part *a, const sb_part *b, double limit, sb_approach *approach);

/// Whether two parts overlap or touch.
bool sb_parts_meet(const sb_part *a, const sb_part *b);

/// Whether a point is in a part, or within `distance` of it.
bool sb_part_holds(const sb_part *part, sb_vec point, double distance);

/// A point that is in both parts, or else halfway across the gap.
sb_vec sb_meeting_point(const sb_part *a, const sb_part *b, const sb_separation *separation);

/// How far a, which overlaps or touches b, must move along a unit direction to be past it. `last`
/// is how they then touch.
double sb_exit_distance(const sb_part *a, sb_vec direction, const sb_part *b, sb_separation *last);

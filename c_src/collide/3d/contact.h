// The distance or depth between two 3D shapes, which contacts and casts both start from.
#pragma once

#include "collide/collide.h"
#include "shape/3d/shape.h"

/// How two shapes lie, before the tolerance and the margin are applied.
typedef struct sb_approach {
  /// Of unit length, from b towards a.
  sb_vec normal;
  /// In both shapes; across a gap, b's nearest point.
  sb_vec point;
  /// Negative for an overlap.
  double gap;
} sb_approach;

/// Measures any two shapes, unless the gap is above `limit`.
bool sb_measure(const sb_placed *a, const sb_placed *b, double limit, double tolerance,
                sb_approach *approach);

// The distance or depth between two spheres or cuboids, which contacts and casts both start from.
#pragma once

#include "collide/collide.h"
#include "shape/3d/parts.h"

/// Measures two convex shapes, unless the gap is above `limit`.
bool sb_measure(const sb_placed *a, const sb_placed *b, double limit, double tolerance,
                sb_approach *approach);

/// The same for two parts.
bool sb_measure_parts(const sb_part *a, const sb_part *b, double limit, sb_approach *approach);

/// Whether two parts overlap or touch.
bool sb_parts_meet(const sb_part *a, const sb_part *b);

/// How far a must move along a unit direction to be past b.
SB_INLINE double sb_depth_along(const sb_placed *a, const sb_placed *b, sb_vec direction) {
  return sb_placed_extent(b, direction) + sb_placed_extent(a, sb_negate(direction)) -
         sb_dot(sb_sub(a->position, b->position), direction);
}

#define SB_FACES 6

/// The outward normal of a cuboid's face.
SB_INLINE sb_vec sb_face_normal(const sb_placed *box, int face) {
  sb_vec axis = {0};
  axis.at[face / 2] = face % 2 ? -1 : 1;
  return sb_rotate(box->rotation, axis);
}

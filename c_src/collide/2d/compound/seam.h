// The one rule for seams. No part knows which of its edges are buried. Instead, the parts that meet
// at a point each fill a wedge around it, and an edge is *exposed* there unless another wedge
// covers its outer side. So cuts in an outline, tiles, overlapping parts and flush bodies are all
// alike.
#pragma once

#include "collide/source.h"

/// The sides of a path that starts at a point.
enum { SB_LEFT_SIDE = 1, SB_RIGHT_SIDE = 2, SB_BOTH_SIDES = 3 };

/// The sides of a path that are behind an edge through its start. A wedge covers what is behind all
/// of its edges. Both vectors are of unit length.
SB_INLINE uint32_t sb_sides_behind(sb_vec normal, sb_vec direction) {
  double rate = sb_dot(normal, direction);
  if (__builtin_fabs(rate) > SB_SEAM_ANGLE) return rate < 0 ? SB_BOTH_SIDES : 0;
  return sb_cross(direction, normal) > 0 ? SB_RIGHT_SIDE : SB_LEFT_SIDE;
}

/// How far a point is in front of the line of an edge.
SB_INLINE double sb_height_over(const sb_part *part, uint32_t edge, sb_vec point) {
  sb_vec way = sb_sub(sb_sub(point, part->position), sb_part_vertex(part, edge));
  return sb_dot(way, sb_part_normal(part, edge)) - part->radius;
}

/// A point among the parts of a source.
typedef struct sb_spot {
  const sb_source *source;
  sb_vec point;
  double tolerance;
} sb_spot;

/// Visits the parts that meet a spot, and perhaps others.
bool sb_visit_spot(const sb_spot *spot, sb_part_visitor *visit, void *context);

/// The sides of a path from a spot that its source covers. With both, the path leads inside.
uint32_t sb_covered_sides(const sb_spot *spot, sb_vec direction);

/// Whether the source really has a normal at a spot: nothing there extends beyond it. A part's
/// corner has other normals too, where the source was only cut.
bool sb_is_true_normal(const sb_spot *spot, sb_vec normal);

/// What the exposed edges at a spot are to a part that touches it there.
typedef struct sb_surface {
  /// Whether any has the whole part in front of it; and of those, the one that best faces it.
  bool is_found;
  sb_vec normal;
  int32_t tile;
  uint16_t part;
  /// The sides of the part's path on which any lies.
  uint32_t flanks;
} sb_surface;

/// `direction` is the way in which the part goes or presses, and is of unit length.
sb_surface sb_find_surface(const sb_spot *spot, const sb_part *part, sb_vec direction);

/// Whether a point of a part is on two of its edges. Only there can a seam show as a false normal.
bool sb_is_at_corner(const sb_part *part, sb_vec point, double tolerance);

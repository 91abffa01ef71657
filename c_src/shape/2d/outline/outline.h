// An outline, cleaned and moved to a grid of whole numbers on which every turn is decided exactly.
#pragma once

#include "shape/2d/convex.h"

typedef struct sb_outline {
  sb_recipe recipe;
  /// The points as they were given, less one that closes the ring.
  const sb_vec *points;
  uint32_t point_count;
  /// The grid's spacing: that of doubles at the largest coordinate.
  double unit;
  /// The points are read from the least one, in the direction that has the inside on the left. So
  /// the corners are the same however the outline was written.
  uint32_t first;
  bool is_reversed;
  /// The points that are neither repeated nor collinear, in units of the grid.
  sb_vec *corners;
  /// How many points along from `first` each corner is. One more entry closes the ring.
  uint32_t *steps;
  uint32_t count;
} sb_outline;

/// Two sides of the ring of corners, and the place on the grid where they cross.
typedef struct sb_fault {
  uint32_t sides[2];
  sb_vec place;
} sb_fault;

/// `corners` needs room for `count` entries, and `steps` for one more.
sb_outline sb_outline_clean(const sb_vec *points, uint32_t count, sb_vec *corners, uint32_t *steps);

/// A fault in the numbering of the points as they were given.
sb_crossing sb_outline_crossing(const sb_outline *outline, const sb_fault *fault);

/// 1 if the path through three points of the grid turns left, -1 if right and 0 if neither.
int sb_turn(sb_vec a, sb_vec b, sb_vec c);

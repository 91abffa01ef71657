// Arithmetic that only the plane has.
#ifndef SB_NARROW_2D_PLANE_H
#define SB_NARROW_2D_PLANE_H

#include "narrow/tolerance.h"

SB_INLINE sb_vec sb_xy(double x, double y) {
  return (sb_vec){.x = x, .y = y};
}

/// Positive if b points to the left of a, taking +y to be left of +x.
SB_INLINE double sb_cross(sb_vec a, sb_vec b) {
  return a.x * b.y - a.y * b.x;
}

/// A quarter turn to the left. It takes an edge's outward normal to the edge's direction.
SB_INLINE sb_vec sb_left(sb_vec v) {
  return sb_xy(-v.y, v.x);
}

SB_INLINE sb_vec sb_rotate(sb_rotation by, sb_vec v) {
  return sb_xy(by.cos * v.x - by.sin * v.y, by.sin * v.x + by.cos * v.y);
}

SB_INLINE sb_vec sb_unrotate(sb_rotation by, sb_vec v) {
  return sb_xy(by.cos * v.x + by.sin * v.y, by.cos * v.y - by.sin * v.x);
}

/// The direction of any finite vector but zero, however long or short.
SB_INLINE sb_vec sb_unit(sb_vec v) {
  double magnitude = sb_magnitude(v);
  v = sb_xy(v.x / magnitude, v.y / magnitude);
  double length = sb_length(v);
  return sb_xy(v.x / length, v.y / length);
}

/// The outward normal of an edge that has the inside on its left.
SB_INLINE sb_vec sb_edge_normal(sb_vec from, sb_vec to) {
  return sb_unit(sb_xy(to.y - from.y, from.x - to.x));
}

/// The indices after and before `index` in a ring of `count`.
SB_INLINE uint32_t sb_next(uint32_t index, uint32_t count) {
  return index + 1 < count ? index + 1 : 0;
}

SB_INLINE uint32_t sb_previous(uint32_t index, uint32_t count) {
  return (index > 0 ? index : count) - 1;
}

#endif

// Arithmetic that only the plane has.
#pragma once

#include "base/tolerance.h"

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

/// Where a rotation takes the x and y axes.
SB_INLINE void sb_rotation_axes(sb_rotation by, sb_vec axes[2]) {
  axes[0] = sb_xy(by.cos, by.sin);
  axes[1] = sb_left(axes[0]);
}

/// The outward normal of an edge that has the inside on its left.
SB_INLINE sb_vec sb_edge_normal(sb_vec from, sb_vec to) {
  return sb_unit(sb_xy(to.y - from.y, from.x - to.x));
}

/// Orders points by x, and then by y.
SB_INLINE bool sb_precedes(sb_vec a, sb_vec b) {
  return a.x < b.x || (a.x == b.x && a.y < b.y);
}

/// The half sizes of the upright box around a turned one.
SB_INLINE sb_vec sb_rotate_half_size(sb_rotation by, sb_vec half) {
  double cos = __builtin_fabs(by.cos);
  double sin = __builtin_fabs(by.sin);
  return sb_xy(cos * half.x + sin * half.y, sin * half.x + cos * half.y);
}

SB_INLINE sb_vec sb_clamp_to_bounds(sb_vec point, const sb_bounds *bounds) {
  return sb_xy(sb_clamp(point.x, bounds->min.x, bounds->max.x),
               sb_clamp(point.y, bounds->min.y, bounds->max.y));
}

SB_INLINE double sb_distance_to_bounds(sb_vec point, const sb_bounds *bounds) {
  return sb_length(sb_sub(point, sb_clamp_to_bounds(point, bounds)));
}

/// The indices after and before `index` in a ring of `count`.
SB_INLINE uint32_t sb_next(uint32_t index, uint32_t count) {
  return index + 1 < count ? index + 1 : 0;
}

SB_INLINE uint32_t sb_previous(uint32_t index, uint32_t count) {
  return (index > 0 ? index : count) - 1;
}

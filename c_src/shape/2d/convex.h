// How a convex 2D shape is stored: after the head come its vertices and then their normals, as in
// sb_part.
#pragma once

#include "base/plane.h"
#include "shape/shape.h"

SB_INLINE const sb_vec *sb_shape_vertices(const sb_shape *shape) {
  return (const sb_vec *)(shape + 1);
}

/// The shape's bounds in its own frame.
SB_INLINE sb_bounds sb_scaled_bounds(const sb_placed *placed) {
  const sb_bounds *bounds = &placed->shape->bounds;
  return (sb_bounds){sb_scale(bounds->min, placed->scale), sb_scale(bounds->max, placed->scale)};
}

/// Whether both coordinates are numbers within SB_MAX_EXTENT.
SB_INLINE bool sb_is_shape_point(sb_vec point) {
  return sb_is_size(__builtin_fabs(point.x)) && sb_is_size(__builtin_fabs(point.y));
}

/// The box around at least one point.
sb_bounds sb_points_bounds(const sb_vec *points, uint32_t count);

/// Sets the reach and the bounds from the vertices and the radius.
void sb_shape_measure(sb_shape *shape);

/// A shape from vertices that are as sb_part describes.
sb_status sb_convex_create(const sb_recipe *recipe, const sb_vec *vertices, uint32_t count,
                           double radius, sb_shape **shape);

/// All that is within `radius` of a line, whose ends may coincide.
sb_status sb_line_create(const sb_recipe *recipe, sb_vec from, sb_vec to, double radius,
                         sb_shape **shape);

// How a convex 2D shape is stored: after the head come its vertices and then their normals, as in
// sb_part.
#pragma once

#include "shape/2d/ring.h"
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

/// Widens a shape's reach and bounds to hold a convex part. Returns that part's own bounds.
sb_bounds sb_shape_include(sb_shape *shape, const sb_vec *vertices, uint32_t count, double radius);

/// sb_shape_allocate for a shape that has no parts yet, with room for `vertex_count` vertices and
/// normals, and for `more_bytes` after them.
sb_shape *sb_allocate_rings(sb_form form, uint32_t vertex_count, size_t more_bytes,
                            const sb_recipe *recipe);

/// Mirrors `count` vertices of a shape, from `first` on, into its mirror image.
void sb_mirror_ring(const sb_shape *shape, uint32_t first, uint32_t count);

/// A shape of one ring. Where that has no normals, they are worked out.
sb_status sb_convex_create(const sb_recipe *recipe, sb_ring ring, double radius, sb_shape **shape);

/// All that is within `radius` of a line, whose ends may coincide.
sb_status sb_line_create(const sb_recipe *recipe, sb_vec from, sb_vec to, double radius,
                         sb_shape **shape);

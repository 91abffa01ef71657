// How a 2D shape is stored.
#ifndef SB_SHAPE_2D_SHAPE_H
#define SB_SHAPE_2D_SHAPE_H

#include "base/plane.h"
#include "sweepbox/shapes.h"

typedef enum sb_shape_kind {
  /// One vertex, at the origin.
  SB_SHAPE_CIRCLE,
  /// Four vertices, which are the corners of `bounds`.
  SB_SHAPE_BOX,
  /// Any other convex shape.
  SB_SHAPE_CONVEX,
  /// This kind and those after it are *compounds*: many convex parts with no radius.
  SB_SHAPE_CONCAVE,
  SB_SHAPE_TILEMAP,
} sb_shape_kind;

/// The head of a shape's block. A convex shape goes on with `count` vertices and then their
/// normals, as in sb_part. A compound goes on in its own way, and only sb_visit_parts looks there.
struct sb_shape {
  uint32_t bytes;
  /// An sb_shape_kind.
  uint32_t kind;
  uint32_t count;
  /// Of a concave shape.
  uint32_t part_count;
  double radius;
  /// See sb_shape_reach. Both this and `bounds` include the radius.
  double reach;
  sb_bounds bounds;
};

SB_INLINE bool sb_is_compound(const sb_shape *shape) {
  return shape->kind >= SB_SHAPE_CONCAVE;
}

SB_INLINE const sb_vec *sb_shape_vertices(const sb_shape *shape) {
  return (const sb_vec *)(shape + 1);
}

double sb_placed_slack(const sb_placed *placed);

/// The shape's bounds in its own frame.
SB_INLINE sb_bounds sb_scaled_bounds(const sb_placed *placed) {
  const sb_bounds *bounds = &placed->shape->bounds;
  return (sb_bounds){sb_scale(bounds->min, placed->scale), sb_scale(bounds->max, placed->scale)};
}

/// A block for `count` vertices, their normals and `extra_bytes` more, with the kind, the count and
/// the size filled in. NULL if memory ran out.
sb_shape *sb_shape_allocate(sb_shape_kind kind, uint32_t count, size_t extra_bytes);

/// Whether both coordinates are numbers within SB_MAX_EXTENT.
bool sb_is_shape_point(sb_vec point);

/// The box around at least one point.
sb_bounds sb_points_bounds(const sb_vec *points, uint32_t count);

/// Sets the reach and the bounds from the vertices and the radius.
void sb_shape_measure(sb_shape *shape);

/// A shape from vertices that are as sb_part describes.
sb_status sb_convex_create(const sb_vec *vertices, uint32_t count, double radius, sb_shape **shape);

#endif

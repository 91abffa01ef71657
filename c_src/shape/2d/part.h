// Parts: the convex pieces that every 2D shape is made of, placed in the world.
#pragma once

#include "shape/2d/convex.h"

/// Parts with more vertices than this are searched, not scanned. Their normals must be
/// sorted as ring.h describes.
#define SB_SCAN_LIMIT 32U

/// All that lies within `radius` of a convex *core*: a point, a line or a polygon. The core is
/// scaled, turned and then moved, as in sb_placed. A part borrows its arrays.
typedef struct sb_part {
  /// Distinct, with the inside on the left of each edge (a positive sb_cross). Edge i joins vertex
  /// i to the next, so a line has two edges, one for each side.
  const sb_vec *vertices;
  /// The outward unit normal of each edge. A point has (0, -1).
  const sb_vec *normals;
  uint32_t count;
  /// As in sb_contact.
  int32_t tile;
  uint16_t number;
  /// As in sb_shape.
  bool may_overlap;
  sb_vec position;
  sb_rotation rotation;
  double scale;
  /// Already scaled.
  double radius;
  /// The sb_placed_slack of the whole shape.
  double slack;
} sb_part;

/// The only part of a convex shape. For a compound, a part that lacks only its geometry.
SB_INLINE sb_part sb_part_of(const sb_placed *placed) {
  const sb_shape *shape = placed->shape;
  return (sb_part){.vertices = sb_shape_vertices(shape),
                   .normals = sb_shape_vertices(shape) + shape->vertex_count,
                   .count = shape->vertex_count,
                   .tile = SB_NO_TILE,
                   .position = placed->position,
                   .rotation = placed->rotation,
                   .scale = placed->scale,
                   .radius = sb_placed_radius(placed),
                   .slack = sb_placed_slack(placed)};
}

SB_INLINE sb_ring sb_ring_of(const sb_part *part) {
  return (sb_ring){part->vertices, part->normals, part->count};
}

/// A vertex of the core, relative to the part's position.
SB_INLINE sb_vec sb_part_vertex(const sb_part *part, uint32_t index) {
  return sb_scale(sb_rotate(part->rotation, part->vertices[index]), part->scale);
}

SB_INLINE sb_vec sb_part_normal(const sb_part *part, uint32_t edge) {
  return sb_rotate(part->rotation, part->normals[edge]);
}

sb_part sb_point_part(sb_vec point);

/// The index of a vertex that is farthest along `direction`.
uint32_t sb_part_support(const sb_part *part, sb_vec direction);

/// Of the two edges at that vertex, the one that most squarely faces the direction.
uint32_t sb_facing_edge(const sb_part *part, sb_vec direction);

/// How far the part's surface extends from its position along a unit direction.
double sb_part_extent(const sb_part *part, sb_vec direction);

/// The gap from b to a along a unit normal that points at a; negative where they overlap on it.
double sb_part_gap_along(const sb_part *a, const sb_part *b, sb_vec normal);

/// Whether a part has no width to speak of along a unit direction, however many vertices it has.
bool sb_part_is_thin(const sb_part *part, sb_vec direction, double tolerance);

/// As sb_placed_bounds.
sb_bounds sb_part_bounds(const sb_part *part);

/// A lower bound on a part's least width, its radius included.
double sb_part_width(const sb_part *part);

/// Whether a part is nowhere much thicker than a skin.
bool sb_is_sliver(const sb_part *part, double skin);

/// The radius that a part has as it is moved and slid. One with no thickness gets a thin skin, or
/// it would slip down any seam. `tolerance` is that of the part and its blocker.
double sb_mover_radius(const sb_part *part, double tolerance);

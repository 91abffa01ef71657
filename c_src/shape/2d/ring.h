// Rings: the vertices and normals of a convex core, as sb_part describes them, and their images
// under the maps that place, flip and stretch a shape.
#pragma once

#include "base/plane.h"

typedef struct sb_ring {
  const sb_vec *vertices, *normals;
  uint32_t count;
} sb_ring;

/// It takes (x, y) to `origin + x_axis * x + y_axis * y`.
typedef struct sb_affine {
  sb_vec origin, x_axis, y_axis;
} sb_affine;

#define SB_MIRROR_MAP ((sb_affine){{{0, 0}}, {{-1, 0}}, {{0, 1}}})

SB_INLINE sb_vec sb_map_point(const sb_affine *map, sb_vec point) {
  return sb_canonical(
      sb_add(map->origin, sb_along(sb_scale(map->x_axis, point.x), map->y_axis, point.y)));
}

/// The outward normal of the edge that starts at vertex `i`.
SB_INLINE sb_vec sb_ring_normal(const sb_vec *vertices, uint32_t count, uint32_t i) {
  return count > 1 ? sb_edge_normal(vertices[i], vertices[sb_next(i, count)]) : SB_FALLBACK_NORMAL;
}

/// A ring's normals are sorted by angle: from just past -x through -y to +x in the first half, and
/// on through +y in the second.
SB_INLINE bool sb_is_in_second_half(sb_vec normal) {
  return normal.y > 0 || (normal.y == 0 && normal.x < 0);
}

/// Writes the image of a ring, wound and started as a ring must be. Rounding may leave two of its
/// vertices on one spot, unless the map is only a mirror.
void sb_map_ring(const sb_affine *map, sb_ring ring, sb_vec *vertices, sb_vec *normals);

/// How many sides stand in for a whole ellipse, or for a circle that has to be a polygon.
#define SB_ROUND_SIDES 64U

/// Corner `i` of those on the unit circle. The four on the axes are exact, and so is their
/// symmetry.
sb_vec sb_round_corner(uint32_t i);

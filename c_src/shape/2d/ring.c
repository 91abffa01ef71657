#include "shape/2d/ring.h"

#include "sweepbox/shapes.h"

#define FULL_TURN 6.283185307179586

/// A mirror reverses a ring, so edge i of the image is the one that ends at vertex `count - i`.
static sb_vec mapped_normal(const sb_affine *map, sb_ring ring, bool is_mirror, uint32_t edge) {
  sb_vec along = sb_left(ring.normals[is_mirror ? ring.count - 1 - edge : edge]);
  sb_vec image = sb_along(sb_scale(map->x_axis, along.x), map->y_axis, along.y);
  return sb_canonical(sb_edge_normal(sb_xy(0, 0), is_mirror ? sb_negate(image) : image));
}

void sb_map_ring(const sb_affine *map, sb_ring ring, sb_vec *vertices, sb_vec *normals) {
  uint32_t count = ring.count;
  // Normals need only the map's proportions, whose products cannot underflow.
  double size = sb_max(sb_max_norm(map->x_axis), sb_max_norm(map->y_axis));
  sb_affine turn = {.x_axis = sb_divide(map->x_axis, size), sb_divide(map->y_axis, size)};
  bool is_mirror = sb_cross(turn.x_axis, turn.y_axis) < 0;
  uint32_t first = 0;
  for (bool was_past = sb_is_in_second_half(mapped_normal(&turn, ring, is_mirror, count - 1));
       first + 1 < count; first++) {
    bool is_past = sb_is_in_second_half(mapped_normal(&turn, ring, is_mirror, first));
    if (was_past && !is_past) break;
    was_past = is_past;
  }
  for (uint32_t i = 0, at = first; i < count; i++, at = sb_next(at, count)) {
    vertices[i] = sb_map_point(map, ring.vertices[is_mirror ? (count - at) % count : at]);
    normals[i] = count > 1 ? mapped_normal(&turn, ring, is_mirror, at) : SB_FALLBACK_NORMAL;
  }
}

sb_vec sb_round_corner(uint32_t i) {
  const uint32_t quarter = SB_ROUND_SIDES / 4;
  const double step = FULL_TURN / SB_ROUND_SIDES;
  sb_vec corner = sb_xy(sb_rotation_from_angle((quarter - i % quarter) * step).sin,
                        sb_rotation_from_angle(i % quarter * step).sin);
  for (uint32_t turns = i / quarter; turns > 0; turns--) corner = sb_left(corner);
  return corner;
}

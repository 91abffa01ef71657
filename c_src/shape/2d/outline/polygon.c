// Makes the simplest shape that an outline allows: a point, a line, a convex or a concave polygon.
#include <stdlib.h>

#include "shape/2d/outline/decompose.h"

static sb_vec farthest_from(const sb_outline *outline, sb_vec from) {
  sb_vec farthest = from;
  for (uint32_t i = 0; i < outline->point_count; i++) {
    sb_vec point = outline->points[i];
    if (sb_max_norm(sb_sub(point, from)) > sb_max_norm(sb_sub(farthest, from))) farthest = point;
  }
  return farthest;
}

// Whether the points lie along one line, in whatever order.
static bool is_flat(const sb_outline *outline, sb_vec from, sb_vec to) {
  if (outline->count < 3) return true;
  sb_vec normal = sb_edge_normal(from, to);
  double tolerance = SB_OUTLINE_TOLERANCE * sb_max(sb_max_norm(from), sb_max_norm(to));
  for (uint32_t i = 0; i < outline->point_count; i++) {
    if (__builtin_fabs(sb_dot(sb_sub(outline->points[i], from), normal)) > tolerance) return false;
  }
  return true;
}

// Turning left at every corner is not enough, since a five-pointed star does so too. A convex
// outline also changes between going left and going right only twice.
static bool is_convex(const sb_outline *outline) {
  uint32_t reversals = 0;
  for (uint32_t i = 0; i < outline->count; i++) {
    sb_vec before = outline->corners[sb_previous(i, outline->count)];
    sb_vec corner = outline->corners[i];
    sb_vec after = outline->corners[sb_next(i, outline->count)];
    if (sb_turn(before, corner, after) <= 0) return false;
    reversals += sb_precedes(before, corner) != sb_precedes(corner, after);
  }
  return reversals == 2;
}

static sb_status shape_of(const sb_outline *outline, sb_shape **shape, sb_crossing *crossing) {
  sb_vec from = farthest_from(outline, outline->points[outline->first]);
  sb_vec to = farthest_from(outline, from);
  if (is_flat(outline, from, to)) return sb_line_create(&outline->recipe, from, to, 0, shape);
  if (is_convex(outline)) {
    sb_vec *corners = outline->corners;
    for (uint32_t i = 0; i < outline->count; i++) corners[i] = sb_scale(corners[i], outline->unit);
    return sb_convex_create(&outline->recipe, (sb_ring){corners, NULL, outline->count}, 0, shape);
  }
  sb_fault fault;
  sb_status status = sb_decompose(outline, shape, &fault);
  if (status == SB_INVALID_SHAPE && crossing) *crossing = sb_outline_crossing(outline, &fault);
  return status;
}

sb_status sb_polygon_create(const sb_vec *points, uint32_t count, sb_shape **shape,
                            sb_crossing *crossing) {
  if (crossing) *crossing = (sb_crossing){0, 0};
  if (count == 0) return SB_INVALID_SHAPE;
  sb_recipe recipe = {SB_SHAPE_POLYGON, 2 * count, points->at};
  if (count > 1 && sb_same_point(points[0], points[count - 1])) count--;
  if (count > SB_MAX_POLYGON_POINTS) return SB_CAPACITY;
  for (uint32_t i = 0; i < count; i++) {
    if (!sb_is_shape_point(points[i])) return SB_INVALID_SHAPE;
  }
  sb_vec *corners = malloc(sizeof(sb_vec) * count + sizeof(uint32_t) * (count + 1));
  if (!corners) return SB_CAPACITY;
  sb_outline outline = sb_outline_clean(points, count, corners, (uint32_t *)(corners + count));
  outline.recipe = recipe;
  sb_status status = shape_of(&outline, shape, crossing);
  free(corners);
  return status;
}

// Makes convex shapes, and answers what needs only a shape's head.
#include "shape/2d/shape.h"

#include <stdlib.h>

#include "collide/collide.h"

double sb_placed_slack(const sb_placed *placed) {
  return sb_slack(placed->position, placed->shape->reach * placed->scale);
}

sb_shape *sb_shape_allocate(sb_shape_kind kind, uint32_t count, size_t extra_bytes) {
  size_t bytes = sizeof(sb_shape) + sizeof(sb_vec) * 2 * count + extra_bytes;
  sb_shape *shape = malloc(bytes);
  if (shape) *shape = (sb_shape){.bytes = (uint32_t)bytes, .kind = kind, .count = count};
  return shape;
}

void sb_shape_destroy(sb_shape *shape) {
  free(shape);
}

size_t sb_shape_bytes(const sb_shape *shape) {
  return shape->bytes;
}

double sb_shape_ball_radius(const sb_shape *shape) {
  return shape->kind == SB_SHAPE_CIRCLE ? shape->radius : -1;
}

double sb_shape_reach(const sb_shape *shape) {
  return shape->reach;
}

sb_bounds sb_points_bounds(const sb_vec *points, uint32_t count) {
  sb_bounds bounds = {points[0], points[0]};
  for (uint32_t i = 1; i < count; i++) {
    bounds = sb_bounds_union(bounds, (sb_bounds){points[i], points[i]});
  }
  return bounds;
}

void sb_shape_measure(sb_shape *shape) {
  const sb_vec *vertices = sb_shape_vertices(shape);
  double reach = 0;
  for (uint32_t i = 0; i < shape->count; i++) reach = sb_max(reach, sb_length(vertices[i]));
  shape->reach = reach + shape->radius;
  shape->bounds = sb_bounds_grow(sb_points_bounds(vertices, shape->count), shape->radius);
}

static sb_shape_kind kind_of(const sb_vec *ring, uint32_t count) {
  if (count == 1 && sb_magnitude(ring[0]) == 0) return SB_SHAPE_CIRCLE;
  if (count != 4) return SB_SHAPE_CONVEX;
  bool upright = ring[0].y == ring[1].y && ring[1].x == ring[2].x && ring[2].y == ring[3].y &&
                 ring[3].x == ring[0].x;
  return upright ? SB_SHAPE_BOX : SB_SHAPE_CONVEX;
}

sb_status sb_convex_create(const sb_vec *vertices, uint32_t count, double radius,
                           sb_shape **shape) {
  sb_shape *made = sb_shape_allocate(kind_of(vertices, count), count, 0);
  if (!made) return SB_CAPACITY;
  sb_vec *own = (sb_vec *)(made + 1);
  __builtin_memcpy(own, vertices, sizeof(sb_vec) * count);
  for (uint32_t i = 0; i < count; i++) {
    own[count + i] =
        count > 1 ? sb_edge_normal(own[i], own[sb_next(i, count)]) : SB_FALLBACK_NORMAL;
  }
  made->radius = radius;
  sb_shape_measure(made);
  *shape = made;
  return SB_OK;
}

static bool is_size(double size) {
  return size >= 0 && size <= SB_MAX_EXTENT;
}

bool sb_is_shape_point(sb_vec point) {
  return is_size(__builtin_fabs(point.x)) && is_size(__builtin_fabs(point.y));
}

sb_status sb_capsule_create(sb_vec from, sb_vec to, double radius, sb_shape **shape) {
  if (!sb_is_shape_point(from) || !sb_is_shape_point(to) || !is_size(radius)) {
    return SB_INVALID_SHAPE;
  }
  bool in_order = sb_precedes(from, to);
  sb_vec ends[] = {in_order ? from : to, in_order ? to : from};
  return sb_convex_create(ends, sb_magnitude(sb_sub(from, to)) > 0 ? 2 : 1, radius, shape);
}

sb_status sb_segment_create(sb_vec from, sb_vec to, sb_shape **shape) {
  return sb_capsule_create(from, to, 0, shape);
}

sb_status sb_circle_create(double radius, sb_shape **shape) {
  return sb_capsule_create(sb_xy(0, 0), sb_xy(0, 0), radius, shape);
}

sb_status sb_box_create(double width, double height, sb_shape **shape) {
  if (!is_size(width) || !is_size(height)) return SB_INVALID_SHAPE;
  double x = width / 2;
  double y = height / 2;
  sb_vec corners[] = {sb_xy(-x, -y), sb_xy(x, -y), sb_xy(x, y), sb_xy(-x, y)};
  if (x == 0 || y == 0) return sb_segment_create(corners[0], corners[2], shape);
  return sb_convex_create(corners, 4, 0, shape);
}

#include "shape/2d/convex.h"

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
  for (uint32_t i = 0; i < shape->vertex_count; i++) reach = sb_max(reach, sb_length(vertices[i]));
  shape->reach = reach + shape->radius;
  shape->bounds = sb_bounds_grow(sb_points_bounds(vertices, shape->vertex_count), shape->radius);
}

static sb_form form_of(const sb_vec *ring, uint32_t count) {
  if (count == 1 && sb_max_norm(ring[0]) == 0) return SB_FORM_BALL;
  if (count != 4) return SB_FORM_CONVEX;
  bool upright = ring[0].y == ring[1].y && ring[1].x == ring[2].x && ring[2].y == ring[3].y &&
                 ring[3].x == ring[0].x;
  return upright ? SB_FORM_BOX : SB_FORM_CONVEX;
}

sb_status sb_convex_create(const sb_recipe *recipe, const sb_vec *vertices, uint32_t count,
                           double radius, sb_shape **shape) {
  size_t bytes = sizeof(sb_shape) + sizeof(sb_vec[2]) * count;
  sb_shape *made = sb_shape_allocate(form_of(vertices, count), bytes, recipe);
  if (!made) return SB_CAPACITY;
  sb_vec *own = (sb_vec *)(made + 1);
  for (uint32_t i = 0; i < count; i++) own[i] = sb_canonical(vertices[i]);
  for (uint32_t i = 0; i < count; i++) {
    own[count + i] =
        count > 1 ? sb_edge_normal(own[i], own[sb_next(i, count)]) : SB_FALLBACK_NORMAL;
  }
  made->vertex_count = count;
  made->part_count = 1;
  made->radius = radius + 0.0;
  sb_shape_measure(made);
  *shape = made;
  return SB_OK;
}

sb_status sb_line_create(const sb_recipe *recipe, sb_vec from, sb_vec to, double radius,
                         sb_shape **shape) {
  bool in_order = sb_precedes(from, to);
  sb_vec ends[] = {in_order ? from : to, in_order ? to : from};
  return sb_convex_create(recipe, ends, sb_same_point(from, to) ? 1 : 2, radius, shape);
}

#include "shape/2d/convex.h"

sb_bounds sb_points_bounds(const sb_vec *points, uint32_t count) {
  sb_bounds bounds = {points[0], points[0]};
  for (uint32_t i = 1; i < count; i++) {
    bounds = sb_bounds_union(bounds, (sb_bounds){points[i], points[i]});
  }
  return bounds;
}

sb_bounds sb_shape_include(sb_shape *shape, const sb_vec *vertices, uint32_t count, double radius) {
  for (uint32_t i = 0; i < count; i++)
    shape->reach = sb_max(shape->reach, sb_length(vertices[i]) + radius);
  sb_bounds bounds = sb_bounds_grow(sb_points_bounds(vertices, count), radius);
  shape->bounds = shape->part_count++ > 0 ? sb_bounds_union(shape->bounds, bounds) : bounds;
  return bounds;
}

sb_shape *sb_allocate_rings(sb_form form, uint32_t vertex_count, size_t more_bytes,
                            const sb_recipe *recipe) {
  uint64_t bytes = sizeof(sb_shape) + sizeof(sb_vec[2]) * (uint64_t)vertex_count + more_bytes;
  sb_shape *made = bytes <= INT32_MAX ? sb_shape_allocate(form, (size_t)bytes, recipe) : NULL;
  if (made) made->vertex_count = vertex_count;
  return made;
}

void sb_mirror_ring(const sb_shape *shape, uint32_t first, uint32_t count) {
  const sb_vec *own = sb_shape_vertices(shape) + first;
  sb_vec *image = (sb_vec *)(sb_mirror_of(shape) + 1) + first;
  sb_map_ring(&SB_MIRROR_MAP, (sb_ring){own, own + shape->vertex_count, count}, image,
              image + shape->vertex_count);
}

static sb_form form_of(const sb_vec *ring, uint32_t count) {
  if (count == 1 && sb_max_norm(ring[0]) == 0) return SB_FORM_BALL;
  if (count != 4) return SB_FORM_CONVEX;
  bool upright = ring[0].y == ring[1].y && ring[1].x == ring[2].x && ring[2].y == ring[3].y &&
                 ring[3].x == ring[0].x;
  return upright ? SB_FORM_BOX : SB_FORM_CONVEX;
}

sb_status sb_convex_create(const sb_recipe *recipe, sb_ring ring, double radius, sb_shape **shape) {
  uint32_t count = ring.count;
  sb_shape *made = sb_allocate_rings(form_of(ring.vertices, count), count, 0, recipe);
  if (!made) return SB_CAPACITY;
  sb_vec *own = (sb_vec *)(made + 1);
  for (uint32_t i = 0; i < count; i++) own[i] = sb_canonical(ring.vertices[i]);
  for (uint32_t i = 0; i < count; i++)
    own[count + i] = ring.normals ? ring.normals[i] : sb_ring_normal(own, count, i);
  made->radius = radius + 0.0;
  sb_shape_include(made, own, count, made->radius);
  if (made->to_mirror) {
    sb_begin_mirror(made);
    sb_mirror_ring(made, 0, count);
  }
  *shape = made;
  return SB_OK;
}

sb_status sb_line_create(const sb_recipe *recipe, sb_vec from, sb_vec to, double radius,
                         sb_shape **shape) {
  bool in_order = sb_precedes(from, to);
  sb_vec ends[] = {in_order ? from : to, in_order ? to : from};
  return sb_convex_create(recipe, (sb_ring){ends, NULL, sb_same_point(from, to) ? 1 : 2}, radius,
                          shape);
}

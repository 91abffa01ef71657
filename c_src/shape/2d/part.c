// How far a part, or a whole placed shape, extends.
#include "shape/2d/part.h"

#include "shape/2d/visit.h"

sb_part sb_point_part(sb_vec point) {
  static const sb_vec VERTEX_AND_NORMAL[] = {{.at = {0, 0}}, {.at = {0, -1}}};
  return (sb_part){.vertices = VERTEX_AND_NORMAL,
                   .normals = VERTEX_AND_NORMAL + 1,
                   .count = 1,
                   .tile = SB_NO_TILE,
                   .position = point,
                   .rotation = {1, 0},
                   .scale = 1,
                   .slack = sb_slack(point, 0)};
}

// A binary search: the farthest vertex starts the first edge whose normal has turned as far as the
// direction.
static uint32_t search_support(const sb_part *part, sb_vec direction) {
  bool half = sb_is_in_second_half(direction);
  uint32_t low = 0;
  for (uint32_t high = part->count; low < high;) {
    uint32_t middle = (low + high) / 2;
    sb_vec normal = part->normals[middle];
    if (sb_is_in_second_half(normal) == half ? sb_cross(normal, direction) > 0 : half)
      low = middle + 1;
    else
      high = middle;
  }
  return low < part->count ? low : 0;
}

uint32_t sb_part_support(const sb_part *part, sb_vec direction) {
  direction = sb_unrotate(part->rotation, direction);
  if (part->count > SB_SCAN_LIMIT) return search_support(part, direction);
  // The choice is made in a SIMD register, where engines do not turn it into a branch.
  v128_t farthest = wasm_f64x2_splat(-SB_INFINITY);
  v128_t best = wasm_i32x4_splat(0);
  for (uint32_t i = 0; i < part->count; i++) {
    v128_t distance = wasm_f64x2_splat(sb_dot(part->vertices[i], direction));
    best =
        wasm_v128_bitselect(wasm_i32x4_splat((int32_t)i), best, wasm_f64x2_gt(distance, farthest));
    farthest = wasm_f64x2_pmax(farthest, distance);
  }
  return (uint32_t)wasm_i32x4_extract_lane(best, 0);
}

uint32_t sb_facing_edge(const sb_part *part, sb_vec direction) {
  uint32_t after = sb_part_support(part, direction);
  uint32_t before = sb_previous(after, part->count);
  sb_vec local = sb_unrotate(part->rotation, direction);
  return sb_dot(part->normals[before], local) > sb_dot(part->normals[after], local) ? before
                                                                                    : after;
}

double sb_part_extent(const sb_part *part, sb_vec direction) {
  return sb_dot(sb_part_vertex(part, sb_part_support(part, direction)), direction) + part->radius;
}

double sb_part_gap_along(const sb_part *a, const sb_part *b, sb_vec normal) {
  return sb_dot(sb_sub(a->position, b->position), normal) - sb_part_extent(a, sb_negate(normal)) -
         sb_part_extent(b, normal);
}

bool sb_part_is_thin(const sb_part *part, sb_vec direction, double tolerance) {
  return sb_part_gap_along(part, part, direction) >= -3 * tolerance;
}

sb_bounds sb_part_bounds(const sb_part *part) {
  if (part->count > SB_SCAN_LIMIT) {
    sb_vec below = sb_xy(sb_part_extent(part, sb_xy(-1, 0)), sb_part_extent(part, sb_xy(0, -1)));
    sb_vec above = sb_xy(sb_part_extent(part, sb_xy(1, 0)), sb_part_extent(part, sb_xy(0, 1)));
    sb_bounds bounds = {sb_sub(part->position, below), sb_add(part->position, above)};
    return sb_bounds_grow(bounds, part->slack);
  }
  v128_t along = wasm_f64x2_make(part->rotation.cos, part->rotation.sin);
  v128_t across = wasm_f64x2_make(-part->rotation.sin, part->rotation.cos);
  v128_t low = wasm_f64x2_splat(SB_INFINITY);
  v128_t high = wasm_f64x2_splat(-SB_INFINITY);
  for (const sb_vec *vertex = part->vertices; vertex < part->vertices + part->count; vertex++) {
    v128_t turned = wasm_f64x2_add(wasm_f64x2_mul(along, wasm_f64x2_splat(vertex->x)),
                                   wasm_f64x2_mul(across, wasm_f64x2_splat(vertex->y)));
    low = wasm_f64x2_pmin(low, turned);
    high = wasm_f64x2_pmax(high, turned);
  }
  sb_bounds core;
  wasm_v128_store(&core.min, low);
  wasm_v128_store(&core.max, high);
  sb_bounds bounds = {sb_along(part->position, core.min, part->scale),
                      sb_along(part->position, core.max, part->scale)};
  return sb_bounds_grow(bounds, part->radius + part->slack);
}

sb_bounds sb_placed_bounds(const sb_placed *placed) {
  const sb_shape *shape = placed->shape;
  if (shape->form == SB_FORM_CONVEX) {
    sb_part part = sb_part_of(placed);
    return sb_part_bounds(&part);
  }
  double reach = shape->reach * placed->scale;
  sb_bounds bounds = {sb_xy(-reach, -reach), sb_xy(reach, reach)};
  if (shape->form != SB_FORM_BALL) {
    sb_vec centre = sb_between(shape->bounds.min, shape->bounds.max, 0.5);
    sb_vec half = sb_rotate_half_size(placed->rotation, sb_sub(shape->bounds.max, centre));
    centre = sb_rotate(placed->rotation, centre);
    sb_bounds turned = {sb_scale(sb_sub(centre, half), placed->scale),
                        sb_scale(sb_add(centre, half), placed->scale)};
    sb_clip_bounds(&bounds, &turned);
  }
  bounds = (sb_bounds){sb_add(placed->position, bounds.min), sb_add(placed->position, bounds.max)};
  return sb_bounds_grow(bounds, sb_slack(placed->position, reach));
}

double sb_placed_extent(const sb_placed *placed, sb_vec direction) {
  const sb_shape *shape = placed->shape;
  sb_part part = sb_part_of(placed);
  if (shape->form == SB_FORM_TILEMAP) {
    sb_vec local = sb_unrotate(placed->rotation, direction);
    return placed->scale * sb_dot(sb_xy(sb_max(local.x, 0), sb_max(local.y, 0)), shape->bounds.max);
  }
  if (!sb_is_compound(shape)) return sb_part_extent(&part, direction);
  double extent = -SB_INFINITY;
  for (uint32_t i = 0; i < shape->part_count; i++) {
    sb_choose_part(shape, i, &part);
    extent = sb_max(extent, sb_part_extent(&part, direction));
  }
  return extent;
}

sb_placed sb_placed_box(sb_bounds bounds, sb_box_shape *room) {
  sb_vec size = sb_sub(bounds.max, bounds.min);
  *room =
      (sb_box_shape){{SB_FORM_BOX, .reach = sb_length(size), .bounds.max = size, .vertex_count = 4},
                     {sb_xy(0, 0), sb_xy(size.x, 0), size, sb_xy(0, size.y)},
                     {sb_xy(0, -1), sb_xy(1, 0), sb_xy(0, 1), sb_xy(-1, 0)}};
  return (sb_placed){&room->head, bounds.min, {1, 0}, 1};
}

/// From a part's first vertex to another, unscaled.
static sb_vec spoke_to(const sb_part *part, uint32_t vertex) {
  return sb_sub(part->vertices[vertex], part->vertices[0]);
}

/// Twice the area of a part's core, unscaled.
static double double_area(const sb_part *part) {
  double sum = 0;
  for (uint32_t i = 2; i < part->count; i++)
    sum += sb_cross(spoke_to(part, i - 1), spoke_to(part, i));
  return sum;
}

// A convex shape's area is at most its width times its diameter, which is at most two spokes.
double sb_part_width(const sb_part *part) {
  double reach = 0;
  for (uint32_t i = 1; i < part->count; i++) reach = sb_max(reach, sb_length(spoke_to(part, i)));
  return 2 * part->radius + (reach > 0 ? part->scale * double_area(part) / (4 * reach) : 0);
}

bool sb_is_sliver(const sb_part *part, double skin) {
  if (part->radius >= skin) return false;
  double extent = 0;
  for (uint32_t i = 1; i < part->count; i++)
    extent = sb_max(extent, sb_max_norm(spoke_to(part, i)));
  return double_area(part) * part->scale <= 8 * skin * extent;
}

double sb_mover_radius(const sb_part *part, double tolerance) {
  double skin = SB_SKIN * SB_MOVER_SHARE * tolerance;
  return sb_is_sliver(part, skin) ? skin : part->radius;
}

// The constructors of 2D shapes. Each writes down a recipe, and one function follows them all.
#include <stdlib.h>
#include <string.h>

#include "shape/2d/part_tree.h"
#include "shape/2d/tilemap/tile_recipe.h"
#include "shape/compound.h"

static sb_status create_line(const sb_recipe *recipe, sb_vec from, sb_vec to, double radius,
                             sb_shape **shape) {
  bool is_valid = sb_is_shape_point(from) && sb_is_shape_point(to) && sb_is_size(radius);
  return is_valid ? sb_line_create(recipe, from, to, radius, shape) : SB_INVALID_SHAPE;
}

static sb_status create_box(const sb_recipe *recipe, double width, double height,
                            sb_shape **shape) {
  if (!sb_is_size(width) || !sb_is_size(height)) return SB_INVALID_SHAPE;
  double x = width / 2;
  double y = height / 2;
  sb_vec corners[] = {sb_xy(-x, -y), sb_xy(x, -y), sb_xy(x, y), sb_xy(-x, y)};
  if (x == 0 || y == 0) return sb_line_create(recipe, corners[0], corners[2], 0, shape);
  return sb_convex_create(recipe, (sb_ring){corners, NULL, 4}, 0, shape);
}

static sb_status create_ellipse(const sb_recipe *recipe, sb_vec radii, sb_shape **shape) {
  if (!sb_is_size(radii.x) || !sb_is_size(radii.y)) return SB_INVALID_SHAPE;
  if (radii.x == radii.y) return sb_line_create(recipe, sb_xy(0, 0), sb_xy(0, 0), radii.x, shape);
  if (sb_min(radii.x, radii.y) <= sb_max_norm(radii) * SB_OUTLINE_TOLERANCE + SB_LEAST_SLACK) {
    sb_vec end = radii.x > radii.y ? sb_xy(radii.x, 0) : sb_xy(0, radii.y);
    return sb_line_create(recipe, sb_negate(end), end, 0, shape);
  }
  sb_vec corners[SB_ROUND_SIDES];
  for (uint32_t i = 0; i < SB_ROUND_SIDES; i++) {
    sb_vec unit = sb_negate(sb_round_corner(i));
    corners[i] = sb_xy(unit.x * radii.x, unit.y * radii.y);
  }
  return sb_convex_create(recipe, (sb_ring){corners, NULL, SB_ROUND_SIDES}, 0, shape);
}

static sb_status create_polyline(const sb_recipe *recipe, const sb_vec *points, uint32_t count,
                                 sb_shape **shape) {
  if (sb_is_oversized(recipe)) return SB_CAPACITY;
  double closed = recipe->numbers[recipe->count - 2];
  double radius = recipe->numbers[recipe->count - 1];
  bool is_valid = sb_is_count(closed, 1) && sb_is_size(radius);
  for (uint32_t i = 0; i < count; i++) is_valid &= sb_is_shape_point(points[i]);
  if (!is_valid) return SB_INVALID_SHAPE;
  sb_part_list lines = {.may_overlap = radius > 0};
  for (uint32_t i = 0; i < count - (closed == 0); i++) {
    sb_vec ends[] = {points[i], points[sb_next(i, count)]};
    if (!sb_same_point(ends[0], ends[1]))
      sb_add_part(&lines, (sb_ring){ends, NULL, 2}, NULL, radius, i);
  }
  if (lines.entries.count == 0) sb_add_part(&lines, (sb_ring){points, NULL, 1}, NULL, radius, 0);
  return sb_finish_parts(&lines, recipe, shape);
}

sb_status sb_unite(const sb_recipe *recipe, const sb_placed *members, uint32_t count,
                   sb_shape **shape) {
  sb_part_list parts = {.may_overlap = count > 1 || members->shape->may_overlap};
  for (const sb_placed *member = members; member < members + count; member++) {
    sb_vec axis = sb_scale(sb_xy(member->rotation.cos, member->rotation.sin), member->scale);
    sb_affine placing = {member->position, axis, sb_left(axis)};
    for (uint32_t i = 0; i < member->shape->part_count; i++) {
      sb_part part = sb_part_at(member, i);
      sb_add_part(&parts, sb_ring_of(&part), &placing, part.radius, (uint32_t)(member - members));
    }
  }
  return sb_finish_parts(&parts, recipe, shape);
}

sb_status sb_shape_create(const sb_recipe *recipe, sb_shape **shape) {
  const double *numbers = recipe->numbers;
  const sb_vec *points = (const sb_vec *)numbers;
  uint32_t count = recipe->count;
  sb_shape_kind kind = recipe->kind;
  if (kind == SB_SHAPE_CIRCLE && count == 1)
    return create_line(recipe, sb_xy(0, 0), sb_xy(0, 0), numbers[0], shape);
  if (kind == SB_SHAPE_BOX && count == 2) return create_box(recipe, numbers[0], numbers[1], shape);
  if (kind == SB_SHAPE_CAPSULE && count == 5)
    return create_line(recipe, points[0], points[1], numbers[4], shape);
  if (kind == SB_SHAPE_SEGMENT && count == 4)
    return create_line(recipe, points[0], points[1], 0, shape);
  if (kind == SB_SHAPE_POLYGON && count % 2 == 0)
    return sb_polygon_create(points, count / 2, shape, NULL);
  if (kind == SB_SHAPE_POLYLINE && count % 2 == 0 && count > 2)
    return create_polyline(recipe, points, count / 2 - 1, shape);
  if (kind == SB_SHAPE_ELLIPSE && count == 2) return create_ellipse(recipe, points[0], shape);
  if (kind == SB_SHAPE_COMPOUND) return sb_compound_from_recipe(recipe, shape);
  return kind == SB_SHAPE_TILEMAP ? sb_tilemap_from_recipe(recipe, shape) : SB_INVALID_SHAPE;
}

sb_status sb_circle_create(double radius, sb_shape **shape) {
  return sb_shape_create(&(sb_recipe){SB_SHAPE_CIRCLE, 1, &radius}, shape);
}

sb_status sb_box_create(double width, double height, sb_shape **shape) {
  return sb_shape_create(&(sb_recipe){SB_SHAPE_BOX, 2, (double[]){width, height}}, shape);
}

sb_status sb_capsule_create(sb_vec from, sb_vec to, double radius, sb_shape **shape) {
  double numbers[] = {from.x, from.y, to.x, to.y, radius};
  return sb_shape_create(&(sb_recipe){SB_SHAPE_CAPSULE, 5, numbers}, shape);
}

sb_status sb_segment_create(sb_vec from, sb_vec to, sb_shape **shape) {
  double numbers[] = {from.x, from.y, to.x, to.y};
  return sb_shape_create(&(sb_recipe){SB_SHAPE_SEGMENT, 4, numbers}, shape);
}

sb_status sb_ellipse_create(double radius_x, double radius_y, sb_shape **shape) {
  return sb_shape_create(&(sb_recipe){SB_SHAPE_ELLIPSE, 2, (double[]){radius_x, radius_y}}, shape);
}

sb_status sb_polyline_create(const sb_vec *points, uint32_t count, bool is_closed, double radius,
                             sb_shape **shape) {
  if (count == 0) return SB_INVALID_SHAPE;
  sb_vec *numbers =
      count <= SB_MAX_POLYGON_POINTS + 1 ? malloc(sizeof *points * (count + 1)) : NULL;
  if (!numbers) return SB_CAPACITY;
  memcpy(numbers, points, sizeof *points * count);
  numbers[count] = sb_xy(is_closed, radius);
  sb_status status =
      sb_shape_create(&(sb_recipe){SB_SHAPE_POLYLINE, 2 * count + 2, numbers->at}, shape);
  free(numbers);
  return status;
}

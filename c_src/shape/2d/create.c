// The constructors of 2D shapes. Each writes down a recipe, and one function follows them all.
#include "shape/2d/convex.h"
#include "shape/2d/tilemap/tile_recipe.h"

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
  return sb_convex_create(recipe, corners, 4, 0, shape);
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

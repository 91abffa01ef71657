// Makes spheres and cuboids, and finds how far any 3D shape extends.
#include "shape/3d/shape.h"

#include "shape/3d/parts.h"
#include "shape/compound.h"

sb_status sb_shape_create(const sb_recipe *recipe, sb_shape **shape) {
  if (recipe->kind == SB_SHAPE_COMPOUND) return sb_compound_from_recipe(recipe, shape);
  bool is_sphere = recipe->kind == SB_SHAPE_SPHERE && recipe->count == 1;
  bool is_valid = is_sphere || (recipe->kind == SB_SHAPE_CUBOID && recipe->count == 3);
  for (uint32_t i = 0; is_valid && i < recipe->count; i++)
    is_valid = sb_is_size(recipe->numbers[i]);
  if (!is_valid) return SB_INVALID_SHAPE;

  sb_shape *made = sb_shape_allocate(is_sphere ? SB_FORM_BALL : SB_FORM_BOX, sizeof *made, recipe);
  if (!made) return SB_CAPACITY;
  const double *sizes = sb_shape_recipe(made).numbers;
  sb_vec half = is_sphere ? (sb_vec){0} : (sb_vec){{sizes[0] / 2, sizes[1] / 2, sizes[2] / 2}};
  made->radius = is_sphere ? sizes[0] : 0;
  made->reach = sb_length(half) + made->radius;
  made->bounds = sb_bounds_grow((sb_bounds){sb_negate(half), half}, made->radius);
  *shape = made;
  return SB_OK;
}

sb_status sb_sphere_create(double radius, sb_shape **shape) {
  return sb_shape_create(&(sb_recipe){SB_SHAPE_SPHERE, 1, &radius}, shape);
}

sb_status sb_cuboid_create(double width, double height, double depth, sb_shape **shape) {
  return sb_shape_create(&(sb_recipe){SB_SHAPE_CUBOID, 3, (double[]){width, height, depth}}, shape);
}

static SB_NOINLINE sb_bounds compound_bounds(const sb_placed *placed) {
  const sb_bounds *own = &placed->shape->bounds;
  sb_vec centre = sb_between(own->min, own->max, 0.5);
  sb_vec half = sb_rotate_half_size(placed->rotation, sb_sub(own->max, centre));
  half = sb_scale(half, placed->scale);
  centre = sb_from_frame(placed, sb_scale(centre, placed->scale));
  sb_bounds bounds = {sb_sub(centre, half), sb_add(centre, half)};
  bounds = sb_bounds_grow(bounds, 4 * sb_placed_slack(placed));
  sb_bounds ball = sb_ball_bounds(placed->position, sb_placed_reach(placed));
  sb_clip_bounds(&bounds, &ball);
  return bounds;
}

sb_bounds sb_placed_bounds(const sb_placed *placed) {
  if (sb_is_compound(placed->shape)) return compound_bounds(placed);
  // Corners that touch may be sqrt(3) tolerances apart, and the sums below are rounded.
  double padding = sb_placed_radius(placed) + 3 * sb_placed_slack(placed);
  sb_vec extent = {{padding, padding, padding}};
  if (!sb_is_sphere(placed)) {
    sb_vec axes[3], half = sb_half_of(placed);
    sb_rotation_axes(placed->rotation, axes);
    SB_EACH_AXIS(k) extent = sb_along(extent, sb_abs(axes[k]), half.at[k]);
  }
  return (sb_bounds){sb_sub(placed->position, extent), sb_add(placed->position, extent)};
}

double sb_placed_extent(const sb_placed *placed, sb_vec direction) {
  if (!sb_is_compound(placed->shape))
    return sb_dot(sb_half_of(placed), sb_abs(sb_unrotate(placed->rotation, direction))) +
           sb_placed_radius(placed);
  sb_placed centred = {placed->shape, .rotation = placed->rotation, placed->scale};
  double extent = -SB_INFINITY;
  for (uint32_t i = 0; i < placed->shape->part_count; i++) {
    sb_placed part = sb_part_at(&centred, i).placed;
    extent = sb_max(extent, sb_dot(part.position, direction) + sb_placed_extent(&part, direction));
  }
  return extent;
}

sb_placed sb_placed_box(sb_bounds bounds, sb_box_shape *room) {
  sb_vec half = sb_scale(sb_sub(bounds.max, bounds.min), 0.5);
  room->head = (sb_shape){SB_FORM_BOX, .reach = sb_length(half), .bounds = {sb_negate(half), half}};
  return (sb_placed){&room->head, sb_scale(sb_add(bounds.min, bounds.max), 0.5), {.w = 1}, 1};
}

// Making spheres and cuboids, and their bounds.
#include "sweepbox/shapes.h"

#include <stdlib.h>

#include "shape/3d/shape.h"

static bool is_size(double value) {
  return value >= 0 && value <= SB_MAX_EXTENT;
}

static sb_status copy_to_heap(sb_shape value, sb_shape **shape) {
  sb_shape *copy = malloc(sizeof *copy);
  if (!copy) return SB_CAPACITY;
  *copy = value;
  *shape = copy;
  return SB_OK;
}

sb_status sb_sphere_create(double radius, sb_shape **shape) {
  if (!is_size(radius)) return SB_INVALID_SHAPE;
  return copy_to_heap((sb_shape){.radius = radius, .reach = radius, .is_sphere = true}, shape);
}

sb_status sb_cuboid_create(double width, double height, double depth, sb_shape **shape) {
  if (!is_size(width) || !is_size(height) || !is_size(depth)) return SB_INVALID_SHAPE;
  sb_vec half = {{width / 2, height / 2, depth / 2}};
  return copy_to_heap((sb_shape){.half = half, .reach = sb_length(half)}, shape);
}

void sb_shape_destroy(sb_shape *shape) {
  free(shape);
}

size_t sb_shape_bytes(const sb_shape *shape) {
  return sizeof *shape;
}

double sb_shape_ball_radius(const sb_shape *shape) {
  return shape->is_sphere ? shape->radius : -1;
}

double sb_shape_reach(const sb_shape *shape) {
  return shape->reach;
}

sb_bounds sb_placed_bounds(const sb_placed *placed) {
  // Corners that touch may be sqrt(3) tolerances apart, and the sums below are rounded.
  double padding = sb_radius_of(placed) + 3 * sb_slack_of(placed);
  sb_vec extent = {{padding, padding, padding}};
  if (!placed->shape->is_sphere) {
    sb_vec axes[3], half = sb_half_of(placed);
    sb_rotation_axes(placed->rotation, axes);
    SB_EACH_AXIS(k) extent = sb_along(extent, sb_abs(axes[k]), half.at[k]);
  }
  return (sb_bounds){sb_sub(placed->position, extent), sb_add(placed->position, extent)};
}

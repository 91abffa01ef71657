// A shape's centre says which side of a thin wall the shape is on. A compound's is that of its
// *trunk*: a knight's chest, and not the sword, though the middle of its bounds may be in that.
#include "shape/shape.h"

#if SB_DIM == 2
#include "shape/2d/part_tree.h"
#else
#include "shape/3d/parts.h"
#endif

#if SB_DIM == 2
static sb_vec middle_of(const sb_part *part) {
  sb_vec sum = {0};
  for (uint32_t i = 0; i < part->count; i++) sum = sb_add(sum, part->vertices[i]);
  return sb_scale(sb_rotate(part->rotation, sb_divide(sum, part->count)), part->scale);
}

/// The width of a circle or a square, and up to twice that of a longer shape.
static double thickness_of(const sb_part *part) {
  double double_area = 0;
  double perimeter = 0;
  for (uint32_t i = 0; i < part->count; i++) {
    sb_vec side = sb_sub(part->vertices[sb_next(i, part->count)], part->vertices[i]);
    double_area += sb_cross(sb_sub(part->vertices[i], part->vertices[0]), side);
    perimeter += sb_length(side);
  }
  return 2 * part->radius + (perimeter > 0 ? 2 * double_area / perimeter : 0);
}
#else
static sb_vec middle_of(const sb_part *part) {
  return part->placed.position;
}

static double thickness_of(const sb_part *part) {
  sb_vec half = part->placed.shape->bounds.max;
  return 2 * sb_min(half.x, sb_min(half.y, half.z));
}
#endif

// A thick part is hard to put through a wall, and one near the origin moves least in a flip or
// turn.
uint32_t sb_choose_trunk(const sb_shape *shape) {
  sb_placed whole = sb_placed_point((sb_vec){0});
  whole.shape = shape;
  uint32_t trunk = 0;
  double best = 0;
  for (uint32_t i = 0; i < shape->part_count; i++) {
    sb_part part = sb_part_at(&whole, i);
    sb_bounds bounds = sb_part_bounds(&part);
    double distance = 0;
    SB_EACH_AXIS(axis)
    distance = sb_max(distance, sb_max(bounds.min.at[axis], -bounds.max.at[axis]));
    // The slack lets distance decide between lines.
    double merit = (thickness_of(&part) + part.slack) / (shape->reach / 4 + distance);
    if (merit > best) trunk = i;
    best = sb_max(best, merit);
  }
  return trunk;
}

sb_vec sb_placed_centre(const sb_placed *placed) {
  sb_placed centred = {placed->shape, .rotation = placed->rotation, placed->scale};
  sb_part part = sb_part_at(&centred, placed->shape->trunk);
  return sb_canonical(middle_of(&part));
}

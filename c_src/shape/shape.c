#include "shape/shape.h"

#include <stdlib.h>

static double *numbers_of(const sb_shape *shape) {
  return (double *)((uint8_t *)shape + shape->bytes) - shape->number_count;
}

static bool has_mirror_image(sb_shape_kind kind) {
  return kind == SB_SHAPE_CAPSULE || kind == SB_SHAPE_SEGMENT || kind == SB_SHAPE_POLYGON ||
         kind == SB_SHAPE_POLYLINE || kind == SB_SHAPE_COMPOUND;
}

sb_shape *sb_shape_allocate(sb_form form, size_t bytes, const sb_recipe *recipe) {
  uint64_t own = (bytes + 7) / 8 * 8;
  uint64_t mirrored = has_mirror_image(recipe->kind) ? own : 0;
  uint64_t total = own + mirrored + sizeof(double) * (uint64_t)recipe->count;
  sb_shape *shape = total <= INT32_MAX ? calloc(1, (size_t)total) : NULL;
  if (!shape) return NULL;
  shape->form = (uint8_t)form;
  shape->kind = (uint8_t)recipe->kind;
  shape->bytes = (uint32_t)total;
  shape->to_mirror = (int32_t)mirrored;
  shape->number_count = recipe->count;
  uint64_t hash = recipe->kind;
  for (uint32_t i = 0; i < recipe->count; i++) {
    // Adding 0 turns -0 into 0, so that equal recipes have equal bytes.
    double number = numbers_of(shape)[i] = recipe->numbers[i] + 0.0;
    uint64_t bits;
    __builtin_memcpy(&bits, &number, sizeof bits);
    hash = (hash ^ hash >> 29 ^ bits ^ bits >> 32) * 0x9e3779b97f4a7c15U;
  }
  shape->hash = (uint32_t)(hash >> 32);
  return shape;
}

sb_shape *sb_begin_mirror(sb_shape *shape) {
  sb_shape *mirror = sb_mirror_of(shape);
  __builtin_memcpy(mirror, shape, (size_t)shape->to_mirror);
  mirror->bytes -= (uint32_t)shape->to_mirror;
  mirror->to_mirror = -shape->to_mirror;
  for (int axis = 0; axis < SB_MIRRORED_AXES; axis++) {
    mirror->bounds.min.at[axis] = -shape->bounds.max.at[axis];
    mirror->bounds.max.at[axis] = -shape->bounds.min.at[axis];
  }
  return mirror;
}

void sb_shape_destroy(sb_shape *shape) {
  free(shape);
}

size_t sb_shape_bytes(const sb_shape *shape) {
  return shape->bytes;
}

sb_recipe sb_shape_recipe(const sb_shape *shape) {
  return (sb_recipe){shape->kind, shape->number_count, numbers_of(shape)};
}

sb_bounds sb_bounds_of(const sb_placed *placed) {
  sb_bounds bounds;
  SB_EACH_AXIS(axis) {
    sb_vec direction = {0};
    direction.at[axis] = 1;
    double middle = placed->position.at[axis];
    bounds.min.at[axis] = middle - sb_placed_extent(placed, sb_negate(direction));
    bounds.max.at[axis] = middle + sb_placed_extent(placed, direction);
  }
  return bounds;
}

sb_placed sb_placed_point(sb_vec position) {
  // In 2D, its vertex and its normal follow the head.
  static const struct {
    sb_shape head;
    sb_vec vertex, normal;
  } POINT = {.head = {.form = SB_FORM_BALL, .vertex_count = 1}, .normal.at = {0, -1}};
#if SB_DIM == 2
  return (sb_placed){&POINT.head, position, {.cos = 1}, 1};
#else
  return (sb_placed){&POINT.head, position, {.w = 1}, 1};
#endif
}

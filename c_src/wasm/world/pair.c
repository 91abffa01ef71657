// Exports for js/geometry: the memory of shapes, and one-off tests of two placed shapes.
#include <stdlib.h>

#include "base/simd.h"
#include "sweepbox/shapes.h"

/// JS writes the placed shapes and reads the result.
typedef struct sb_pair_test {
  sb_placed a, b;
  union {
    sb_contact contact;
    sb_hit hit;
  };
} sb_pair_test;

// The layouts that space-2d.js and space-3d.js rely on.
_Static_assert(sizeof(sb_placed) == (SB_DIM == 2 ? 48 : 72), "placedBytes");
_Static_assert(offsetof(sb_contact, tile) == 2 * sizeof(sb_vec) + 8, "readContact");
_Static_assert(offsetof(sb_hit, started_inside) == 2 * sizeof(sb_vec) + 12, "readHit");

/// Room for JS to copy a finished shape into.
SB_EXPORT(shape_allocate) sb_shape *shape_allocate(size_t bytes) {
  return malloc(bytes);
}

SB_EXPORT(shape_release) void shape_release(sb_shape *shape) {
  sb_shape_destroy(shape);
}

#if SB_DIM == 2
SB_EXPORT(placed_set_angle) void placed_set_angle(sb_placed *placed, double angle) {
  placed->rotation = sb_rotation_from_angle(angle);
}
#endif

SB_EXPORT(pair_create) sb_pair_test *pair_create(void) {
  return malloc(sizeof(sb_pair_test));
}

SB_EXPORT(pair_collide) bool pair_collide(sb_pair_test *test) {
  return sb_collide(&test->a, &test->b, &test->contact);
}

SB_EXPORT(pair_cast) bool pair_cast(sb_pair_test *test, double dx, double dy, double dz) {
  const double given[] = {dx, dy, dz};
  sb_vec motion;
  for (int axis = 0; axis < SB_DIM; axis++) motion.at[axis] = given[axis];
  return sb_cast(&test->a, motion, &test->b, &test->hit);
}

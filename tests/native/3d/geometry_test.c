// Known answers for the parts of 3D geometry that only a world calls.
#include <math.h>

#include "check.h"
#include "collide/collide.h"
#include "sweepbox/shapes.h"

static bool is_near(double value, double expected) {
  return fabs(value - expected) < 1e-10;
}

static sb_placed place(const sb_shape *shape, double x, double y, double z) {
  return (sb_placed){shape, {{x, y, z}}, {.w = 1}, 1};
}

static void test_margins(const sb_shape *cube) {
  // Each axis shows a gap of at most 2, but the corners are 3 apart.
  sb_placed a = place(cube, 3, 4, 4), b = place(cube, 0, 0, 0);
  sb_contact contact;
  CHECK(!sb_find_contact(&a, &b, 2.999, &contact));
  CHECK(sb_find_contact(&a, &b, 3, &contact));
  CHECK(is_near(contact.depth, -3) && is_near(contact.normal.x, 1.0 / 3));
  CHECK(is_near(contact.point.x, 1.5) && is_near(contact.point.z, 2));

  a = place(cube, 2, 0, 0);
  CHECK(sb_find_contact(&a, &b, 0, &contact) && contact.depth == 0);
  CHECK(!sb_find_contact(&a, &b, -1e-300, &contact));
  a = place(cube, 1.5, 0, 0);
  CHECK(sb_find_contact(&a, &b, -0.5, &contact) && contact.depth == 0.5);
  CHECK(!sb_find_contact(&a, &b, -0.501, &contact));
}

static void test_points_and_bounds(const sb_shape *cube, const sb_shape *ball) {
  sb_placed diamond = place(cube, 0, 0, 0), sphere = place(ball, 0, 0, 0);
  diamond.rotation = (sb_rotation){.z = sin(atan(1) / 2), .w = cos(atan(1) / 2)};
  CHECK(is_near(sb_point_distance((sb_vec){{2, 0, 0}}, &diamond, INFINITY), 2 - sqrt(2)));
  CHECK(sb_point_distance((sb_vec){{1.4, 0, 1}}, &diamond, INFINITY) == 0);
  CHECK(is_near(sb_point_distance((sb_vec){{1, 2, 2}}, &sphere, INFINITY), 2));

  sb_bounds bounds = sb_placed_bounds(&diamond);
  CHECK(is_near(bounds.max.x, sqrt(2)) && is_near(bounds.min.z, -1));

  sb_bounds quadrant = {{{0.7, 0.7, -INFINITY}}, {{INFINITY, INFINITY, INFINITY}}};
  CHECK(sb_overlaps_bounds(&diamond, &quadrant) && sb_overlaps_bounds(&sphere, &quadrant));
  quadrant.min.x = 0.72;
  CHECK(!sb_overlaps_bounds(&diamond, &quadrant) && !sb_overlaps_bounds(&sphere, &quadrant));
}

static void test_refusals(void) {
  sb_shape *shape = NULL;
  CHECK(sb_sphere_create(-1, &shape) == SB_INVALID_SHAPE);
  CHECK(sb_sphere_create(NAN, &shape) == SB_INVALID_SHAPE);
  CHECK(sb_cuboid_create(1, 1, INFINITY, &shape) == SB_INVALID_SHAPE);
  CHECK(shape == NULL);
}

int main(void) {
  sb_shape *cube, *ball;
  CHECK(sb_cuboid_create(2, 2, 2, &cube) == SB_OK && sb_sphere_create(1, &ball) == SB_OK);
  test_margins(cube);
  test_points_and_bounds(cube, ball);
  test_refusals();
  sb_shape_destroy(cube);
  sb_shape_destroy(ball);
  return 0;
}

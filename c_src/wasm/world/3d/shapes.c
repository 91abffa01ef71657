// Exports for js/geometry/shapes-3d.js. JS has checked the sizes, so NULL means no memory.
#include "sweepbox/shapes.h"

#include "base/simd.h"

SB_EXPORT(shape_sphere) sb_shape *shape_sphere(double radius) {
  sb_shape *shape = NULL;
  sb_sphere_create(radius, &shape);
  return shape;
}

SB_EXPORT(shape_cuboid) sb_shape *shape_cuboid(double width, double height, double depth) {
  sb_shape *shape = NULL;
  sb_cuboid_create(width, height, depth, &shape);
  return shape;
}

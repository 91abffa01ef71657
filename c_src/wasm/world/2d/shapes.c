// The 2D shape constructors, for JS. Each returns NULL when memory runs out; JS checks the
// arguments.
#include "shape/2d/shape.h"

SB_EXPORT(shape_circle) sb_shape *shape_circle(double radius) {
  sb_shape *shape = NULL;
  sb_circle_create(radius, &shape);
  return shape;
}

SB_EXPORT(shape_box) sb_shape *shape_box(double width, double height) {
  sb_shape *shape = NULL;
  sb_box_create(width, height, &shape);
  return shape;
}

SB_EXPORT(shape_capsule)
sb_shape *shape_capsule(double x1, double y1, double x2, double y2, double radius) {
  sb_shape *shape = NULL;
  sb_capsule_create(sb_xy(x1, y1), sb_xy(x2, y2), radius, &shape);
  return shape;
}

SB_EXPORT(shape_segment) sb_shape *shape_segment(double x1, double y1, double x2, double y2) {
  return shape_capsule(x1, y1, x2, y2, 0);
}

/// JS writes the points, and reads the rest afterwards.
typedef struct sb_polygon_request {
  /// The size of the shape; 0 if there is none.
  uint32_t bytes;
  sb_crossing crossing;
  sb_vec points[];
} sb_polygon_request;

_Static_assert(offsetof(sb_polygon_request, points) == 16, "REQUEST_BYTES");

/// Also returns NULL for an outline that crosses itself.
SB_EXPORT(shape_polygon) sb_shape *shape_polygon(sb_polygon_request *request, uint32_t count) {
  sb_shape *shape = NULL;
  sb_polygon_create(request->points, count, &shape, &request->crossing);
  request->bytes = shape ? shape->bytes : 0;
  return shape;
}

// Checks casts against contacts along the way, and contacts against their own promises.
#include <math.h>

#include "2d/input.h"
#include "check.h"
#include "collide/2d/time_of_impact.h"
#include "collide/collide.h"
#include "measures.h"

#define GRID 9U
#define STEPS 24
/// The kinds of shape from this one on are compounds.
#define COMPOUND 8U

static const double ANGLES[] = {0, 0, 0, 1.5707963267948966, 0.7853981633974483, 2.5};

static sb_shape *take_shape(input *from, uint32_t kinds);

static sb_shape *take_compound(input *from) {
  sb_compound_part parts[4];
  uint32_t count = 1 + take(from, 4);
  for (uint32_t i = 0; i < count; i++) {
    parts[i] = (sb_compound_part){take_shape(from, COMPOUND), .scale = 0.5};
    parts[i].position = sb_sub(take_point(from, 5), sb_xy(2, 2));
    parts[i].orientation = ANGLES[take(from, 6)];
    parts[i].flips = take(from, 4) * SB_FLIP_X;
  }
  sb_shape *shape;
  CHECK(sb_compound_create(parts, count, &shape) == SB_OK);
  for (uint32_t i = 0; i < count; i++) sb_shape_destroy((sb_shape *)parts[i].shape);
  return shape;
}

static sb_shape *take_shape(input *from, uint32_t kinds) {
  sb_shape *shape = NULL;
  sb_vec points[MOST_POINTS];
  uint32_t kind = take(from, kinds);
  if (kind >= COMPOUND) return take_compound(from);
  uint32_t count = kind < 3 ? 2 : 3 + take(from, 10);
  for (uint32_t i = 0; i < count; i++) points[i] = sb_sub(take_point(from, GRID), sb_xy(4, 4));
  if (kind == 6) {
    bool is_closed = take(from, 2);
    sb_polyline_create(points, count, is_closed, take(from, 3) / 2.0, &shape);
  }
  if (kind == 7) sb_ellipse_create(fabs(points[0].x), fabs(points[0].y), &shape);
  untangle(points, count);
  if (kind == 0) sb_circle_create(take(from, 4), &shape);
  if (kind == 1) sb_box_create(fabs(points[0].x) * 2, fabs(points[0].y) * 2, &shape);
  if (kind == 2) sb_capsule_create(points[0], points[1], take(from, 3), &shape);
  // Sides that are upright but for rounding make the thinnest parts.
  sb_rotation turn = sb_rotation_from_angle(take(from, 3) * 1.5707963267948966);
  for (uint32_t i = 0; i < count; i++) points[i] = sb_rotate(turn, points[i]);
  while (!shape) sb_polygon_create(points, count--, &shape, NULL);
  return shape;
}

static sb_placed take_placed(input *from, const sb_shape *shape, double origin) {
  static const double SCALES[] = {1, 1, 0.5, 0.3, 3};
  sb_placed placed = {.shape = shape};
  placed.position = sb_add(take_point(from, 13), sb_xy(origin, -origin));
  placed.rotation = sb_rotation_from_angle(ANGLES[take(from, 6)]);
  placed.scale = SCALES[take(from, 5)];
  return sb_flipped(&placed, take(from, 4) * SB_FLIP_X);
}

static sb_placed shifted(sb_placed placed, sb_vec way, double share) {
  placed.position = sb_along(placed.position, way, share);
  return placed;
}

// Minus infinity where they are more than `error` apart.
static double depth_of(sb_placed a, const sb_placed *b, double error) {
  sb_contact contact;
  return sb_find_contact(&a, b, error, &contact) ? contact.depth : -INFINITY;
}

static bool is_on(sb_vec point, const sb_placed *placed, double error) {
  return sb_point_distance(point, placed, 1) <= error;
}

// Returns whether they overlap by more than a touch.
static bool check_contact(const sb_placed *a, const sb_placed *b, double error) {
  sb_contact contact;
  bool meet = sb_collide(a, b, &contact);
  CHECK(meet == sb_overlaps(a, b));
  check_gap(a, b, error);
  if (!meet) return false;
  check_manifold(a, b, &contact, error);
  CHECK(contact.depth >= 0 && fabs(sb_length(contact.normal) - 1) < 1e-12);
  CHECK(is_on(contact.point, a, error) && is_on(contact.point, b, error));
  CHECK(fabs(depth_of(shifted(*a, contact.normal, contact.depth), b, error)) <= error);
  return contact.depth > 0;
}

static void check_cast(const sb_placed *a, sb_vec motion, const sb_placed *b, double error) {
  sb_hit hit;
  bool hits = sb_cast(a, motion, b, &hit);
  CHECK(check_contact(a, b, error) == (hits && hit.started_inside));
  if (hits) CHECK(hit.t >= 0 && hit.t <= 1 && fabs(sb_length(hit.normal) - 1) < 1e-12);
  if (hits && hit.started_inside) return;
  double free_until = hits ? hit.t : 1;
  for (int step = 1; step <= STEPS; step++) {
    CHECK(depth_of(shifted(*a, motion, free_until * step / STEPS), b, 0) <= error);
  }
  if (!hits) return;
  sb_placed stopped = shifted(*a, motion, hit.t);
  CHECK(sb_dot(hit.normal, motion) < 0);
  CHECK(is_on(hit.point, &stopped, error) && is_on(hit.point, b, error));
}

// Closed forms must agree with the general time of impact.
static void check_shortcut(const sb_placed *a, sb_vec motion, const sb_placed *b, double error) {
  if (sb_is_compound(a->shape) || sb_is_compound(b->shape)) return;
  sb_part parts[] = {sb_part_of(a), sb_part_of(b)};
  sb_hit quick, general;
  bool hits = sb_cast(a, motion, b, &quick);
  CHECK(hits == (sb_time_of_impact(&parts[0], motion, &parts[1], 1, &general) >= SB_GRAZES));
  if (!hits) return;
  CHECK(fabs(quick.t - general.t) <= error && quick.started_inside == general.started_inside);
  CHECK(sb_length(sb_sub(quick.normal, general.normal)) <= 10 * error);
  CHECK(sb_length(sb_sub(quick.point, general.point)) <= 10 * error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  input from = {data, size, 0};
  double origin = take(&from, 4) ? 0 : 1e7;
  double error = origin > 0 ? 1e-5 : 1e-9;
  sb_shape *shapes[3];
  for (int i = 0; i < 2; i++) shapes[i] = take_shape(&from, COMPOUND + 3);
  sb_placed a = take_placed(&from, shapes[0], origin);
  sb_placed b = take_placed(&from, shapes[1], origin);
  sb_vec motion = sb_sub(take_point(&from, 9), sb_xy(4, 4));
  motion = sb_scale(motion, 1 + take(&from, 5));

  sb_circle_create(0, &shapes[2]);
  for (int i = 0; i < 2; i++, a.shape = shapes[2]) {
    check_cast(&a, motion, &b, error);
    check_shortcut(&a, motion, &b, error);
  }
  for (int i = 0; i < 3; i++) sb_shape_destroy(shapes[i]);
  return 0;
}

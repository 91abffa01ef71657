// Checks casts, contacts, distances and bounds of spheres, cuboids and compounds against one
// another.
#include <math.h>

#include "base/tolerance.h"
#include "check.h"
#include "collide/collide.h"
#include "measures.h"
#include "sweepbox/shapes.h"

#define STEPS 32

typedef struct input {
  const uint8_t *bytes;
  size_t left;
} input;

static uint8_t next_byte(input *in) {
  if (in->left == 0) return 0;
  in->left--;
  return *in->bytes++;
}

/// Within about 4 of 0: mostly halves, which make ties, and some of them nudged or finely spread.
static double next_number(input *in) {
  static const double NUDGES[] = {0, 0, 0, 1e-16, 1e-13, 1e-9, 1e-5, 0.37};
  uint8_t bits = next_byte(in);
  double value = (bits & 7) / 2.0 + NUDGES[bits >> 4 & 7];
  if (bits & 128) value *= next_byte(in) / 251.0;
  return bits & 8 ? -value : value;
}

static sb_vec next_vec(input *in, double unit) {
  sb_vec v;
  SB_EACH_AXIS(axis) v.at[axis] = next_number(in) * unit;
  return v;
}

static sb_rotation next_rotation(input *in) {
  sb_vec axis = next_vec(in, 1);
  double w = next_number(in), length = sqrt(sb_dot(axis, axis) + w * w);
  if (length == 0) return (sb_rotation){0, 0, 0, 1};
  return (sb_rotation){axis.x / length, axis.y / length, axis.z / length, w / length};
}

static sb_shape *next_convex(input *in) {
  sb_shape *shape;
  sb_vec size = next_vec(in, 1);
  CHECK(SB_OK == (next_byte(in) % 3 == 0
                      ? sb_sphere_create(fabs(size.x), &shape)
                      : sb_cuboid_create(fabs(size.x), fabs(size.y), fabs(size.z), &shape)));
  return shape;
}

static sb_shape *next_compound(input *in) {
  sb_compound_part parts[4] = {0};
  uint32_t count = 1 + next_byte(in) % 4;
  for (uint32_t i = 0; i < count; i++) {
    parts[i].shape = next_convex(in);
    parts[i].position = next_vec(in, 0.5);
    if (next_byte(in) % 4 == 3) parts[i].orientation = next_rotation(in);
  }
  sb_shape *shape;
  CHECK(sb_compound_create(parts, count, &shape) == SB_OK);
  for (uint32_t i = 0; i < count; i++) sb_shape_destroy((sb_shape *)parts[i].shape);
  return shape;
}

static sb_placed next_placed(input *in, double unit, double origin, sb_shape **shape) {
  uint8_t bits = next_byte(in);
  *shape = bits % 4 == 3 ? next_compound(in) : next_convex(in);
  sb_rotation rotation = next_rotation(in);
  sb_vec position = sb_add(next_vec(in, unit), (sb_vec){{origin, -origin, origin}});
  return sb_flipped(&(sb_placed){*shape, position, rotation, unit}, bits);
}

static sb_placed moved(sb_placed placed, sb_vec motion, double t) {
  placed.position = sb_along(placed.position, motion, t);
  return placed;
}

static double distance_to(sb_vec point, const sb_placed *placed) {
  return sb_point_distance(point, placed, INFINITY);
}

static sb_contact contact_of(const sb_placed *a, const sb_placed *b) {
  sb_contact contact;
  CHECK(sb_find_contact(a, b, 1e60, &contact));
  return contact;
}

static void check_contact(const sb_placed *a, const sb_placed *b, double close) {
  sb_contact contact = contact_of(a, b), other;
  CHECK(fabs(sb_length(contact.normal) - 1) < 1e-12);
  // The search for the way out of a compound may end differently from the two sides.
  bool is_searched = sb_has_compound(a, b) && contact.depth > 0;
  CHECK(is_searched || fabs(contact_of(b, a).depth - contact.depth) <= close);
  double half_gap = sb_max(-contact.depth, 0) / 2;
  CHECK(fabs(distance_to(contact.point, a) - half_gap) <= close);
  CHECK(fabs(distance_to(contact.point, b) - half_gap) <= close);
  sb_placed pushed = moved(*a, contact.normal, contact.depth);
  CHECK(fabs(contact_of(&pushed, b).depth) <= close);

  bool overlaps = sb_collide(a, b, &other);
  CHECK(overlaps == sb_overlaps(a, b));
  check_gap(a, b, close);
  if (overlaps) check_manifold(a, b, &other, close);
  CHECK(overlaps == (contact.depth >= 0) || fabs(contact.depth) <= close);
  sb_bounds bounds = sb_placed_bounds(b);
  CHECK(!overlaps || contact.depth == 0 || sb_overlaps_bounds(a, &bounds));
  sb_bounds own = sb_placed_bounds(a);
  SB_EACH_AXIS(axis) CHECK(!overlaps || own.min.at[axis] <= bounds.max.at[axis]);
}

static void check_cast(const sb_placed *a, sb_vec motion, const sb_placed *b, double close) {
  sb_hit hit = {.t = 1};
  bool is_hit = sb_cast(a, motion, b, &hit);
  CHECK(hit.started_inside == (contact_of(a, b).depth > 0) || contact_of(a, b).depth <= close);
  CHECK(hit.t >= 0 && hit.t <= 1);
  if (hit.started_inside) return;
  for (int step = 0; step <= STEPS; step++) {
    sb_placed between = moved(*a, motion, hit.t * step / STEPS);
    CHECK(contact_of(&between, b).depth <= close);
  }
  if (!is_hit) return;
  sb_placed stopped = moved(*a, motion, hit.t);
  CHECK(fabs(sb_length(hit.normal) - 1) < 1e-12);
  CHECK(sb_dot(hit.normal, motion) < 0);
  CHECK(distance_to(hit.point, b) <= close && distance_to(hit.point, &stopped) <= close);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
  static const double UNITS[] = {1, 1, 1e-20, 1e20}, ORIGINS[] = {0, 0, 1e3, 1e9};
  static const double SPEEDS[] = {1, 4, 1e-9, 1e9};
  input in = {bytes, count};
  uint8_t scene = next_byte(&in);
  double unit = UNITS[scene & 3], origin = ORIGINS[scene >> 2 & 3] * unit;
  sb_shape *shape_a, *shape_b;
  sb_placed a = next_placed(&in, unit, origin, &shape_a);
  sb_placed b = next_placed(&in, unit, origin, &shape_b);
  sb_vec motion = next_vec(&in, unit * SPEEDS[scene >> 4 & 3]);

  double close = 16 * sb_slack(a.position, 8 * unit);
  check_contact(&a, &b, close);
  check_cast(&a, motion, &b, close);
  sb_shape_destroy(shape_a);
  sb_shape_destroy(shape_b);
  return 0;
}

// Contacts, overlaps and distances of spheres and cuboids. A sphere is measured from its centre to
// the other shape's nearest point, and two cuboids by the separating axis test of cuboids.h.
#include "collide/3d/contact.h"
#include "collide/3d/compound/contact.h"
#include "collide/3d/cuboids.h"
#include "collide/balls.h"
#include "sweepbox/shapes.h"

SB_INLINE bool measure_spheres(sb_vec offset, double radius_a, double radius_b, double limit,
                               sb_approach *approach) {
  double squared = sb_dot(offset, offset);
  double distance = __builtin_sqrt(squared);
  approach->gap = distance - (radius_a + radius_b);
  if (approach->gap > limit) return false;
  approach->normal = squared < SB_LEAST_SQUARE ? SB_FALLBACK_NORMAL : sb_divide(offset, distance);
  // The point is the middle of the stretch that both cover, on the line through their centres.
  double low = sb_clamp(distance - radius_a, -radius_b, radius_b);
  double high = sb_min(distance + radius_a, radius_b);
  approach->point = sb_scale(approach->normal, (low + high) / 2);
  return true;
}

/// Works in the box's frame. A centre inside the box leaves by the nearest face.
SB_INLINE bool measure_sphere_and_box(sb_vec centre, double radius, sb_vec half, double limit,
                                      sb_approach *approach) {
  approach->point = sb_clamp_to_box(centre, half);
  sb_vec offset = sb_sub(centre, approach->point);
  double squared = sb_dot(offset, offset);
  if (squared >= SB_LEAST_SQUARE) {
    double distance = __builtin_sqrt(squared);
    approach->gap = distance - radius;
    if (approach->gap > limit) return false;
    approach->normal = sb_divide(offset, distance);
    return true;
  }
  sb_vec inset = sb_sub(half, sb_abs(centre));
  int face = inset.y < inset.x ? 1 : 0;
  if (inset.z < inset.at[face]) face = 2;
  approach->normal = (sb_vec){0};
  approach->normal.at[face] = centre.at[face] < 0 ? -1 : 1;
  approach->gap = -inset.at[face] - radius;
  return approach->gap <= limit;
}

/// Gives its normal and point in b's frame.
static bool measure_cuboids(const sb_placed *a, const sb_placed *b, double limit, double tolerance,
                            sb_approach *approach) {
  sb_cuboids pair = sb_cuboids_from(a, b);
  sb_separation separation;
  if (!sb_cuboids_separation(&pair, limit, tolerance, &separation)) return false;
  if (separation.gap > tolerance) {
    *approach = sb_cuboids_nearest(&pair, &separation, tolerance);
    return approach->gap <= limit;
  }
  sb_vec point = sb_cuboids_common_point(&pair, &separation, tolerance);
  *approach = (sb_approach){separation.normal, point, separation.gap};
  return true;
}

SB_INLINE bool is_out_of_reach(const sb_placed *a, const sb_placed *b, double limit) {
  sb_vec offset = sb_sub(a->position, b->position);
  double reach = sb_placed_reach(a) + sb_placed_reach(b) + sb_max(limit, 0);
  return sb_dot(offset, offset) > reach * reach;
}

// Inlining it into the callers below takes 5% off a step of a world of spheres.
__attribute__((always_inline)) bool sb_measure(const sb_placed *a, const sb_placed *b, double limit,
                                               double tolerance, sb_approach *approach) {
  if (is_out_of_reach(a, b, limit)) return false;
  if (sb_is_sphere(a) && sb_is_sphere(b)) {
    sb_vec offset = sb_sub(a->position, b->position);
    if (!measure_spheres(offset, sb_placed_radius(a), sb_placed_radius(b), limit, approach))
      return false;
    approach->point = sb_add(b->position, approach->point);
    return true;
  }

  bool is_swapped = sb_is_sphere(b);
  const sb_placed *box = is_swapped ? a : b, *other = is_swapped ? b : a;
  bool is_near = sb_is_sphere(other) ? measure_sphere_and_box(sb_to_frame(box, other->position),
                                                              sb_placed_radius(other),
                                                              sb_half_of(box), limit, approach)
                                     : measure_cuboids(a, b, limit, tolerance, approach);
  if (!is_near) return false;
  approach->normal = sb_rotate(box->rotation, approach->normal);
  approach->point = sb_from_frame(box, approach->point);
  if (is_swapped) {
    approach->normal = sb_negate(approach->normal);
    approach->point = sb_along(approach->point, approach->normal, -sb_max(approach->gap, 0));
  }
  return true;
}

bool sb_measure_parts(const sb_part *a, const sb_part *b, double limit, sb_approach *approach) {
  return sb_measure(&a->placed, &b->placed, limit, a->slack + b->slack, approach);
}

bool sb_find_contact(const sb_placed *a, const sb_placed *b, double margin, sb_contact *contact) {
  if (sb_is_sphere(a) && sb_is_sphere(b))
    return sb_ball_contact(a->position, sb_placed_radius(a), b->position, sb_placed_radius(b),
                           margin, contact);
  if (sb_has_compound(a, b)) return sb_compound_contact(a, b, margin, contact);
  double tolerance = sb_placed_slack(a) + sb_placed_slack(b);
  sb_approach approach;
  if (!sb_measure(a, b, margin + tolerance, tolerance, &approach)) return false;
  double depth = sb_snap_depth(-approach.gap, tolerance);
  if (!sb_within_margin(depth, margin, tolerance)) return false;
  sb_vec point = sb_along(approach.point, approach.normal, sb_max(-depth, 0) / 2);
  *contact = (sb_contact){approach.normal, point, depth, .tile = SB_NO_TILE};
  return true;
}

bool sb_collide(const sb_placed *a, const sb_placed *b, sb_contact *contact) {
  return sb_find_contact(a, b, 0, contact);
}

SB_INLINE bool meet(const sb_placed *a, const sb_placed *b, double tolerance) {
  if (sb_is_sphere(a) || sb_is_sphere(b)) {
    sb_approach approach;
    return sb_measure(a, b, tolerance, tolerance, &approach);
  }
  if (is_out_of_reach(a, b, tolerance)) return false;
  sb_cuboids pair = sb_cuboids_from(a, b);
  sb_separation separation;
  return sb_cuboids_separation(&pair, tolerance, tolerance, &separation);
}

bool sb_parts_meet(const sb_part *a, const sb_part *b) {
  return meet(&a->placed, &b->placed, a->slack + b->slack);
}

bool sb_overlaps(const sb_placed *a, const sb_placed *b) {
  return sb_has_compound(a, b) ? sb_meets_source(a, &(sb_source){.placed = b})
                               : meet(a, b, sb_placed_slack(a) + sb_placed_slack(b));
}

double sb_point_distance(sb_vec point, const sb_placed *placed, double limit) {
  if (sb_is_compound(placed->shape)) {
    sb_placed dot = sb_placed_point(point);
    return sb_gap_within(&dot, placed, limit).distance;
  }
  sb_vec beyond = sb_is_sphere(placed)
                      ? sb_sub(point, placed->position)
                      : sb_beyond_box(sb_to_frame(placed, point), sb_half_of(placed));
  double distance = sb_length(beyond) - sb_placed_radius(placed);
  return distance <= sb_slack(point, 0) + sb_placed_slack(placed) ? 0 : distance;
}

bool sb_overlaps_bounds(const sb_placed *placed, const sb_bounds *bounds) {
  // Only the part of the box around the shape matters, and that part is finite.
  sb_bounds shared = sb_placed_bounds(placed);
  if (!sb_clip_bounds(&shared, bounds)) return false;
  sb_box_shape room;
  sb_placed box = sb_placed_box(shared, &room);
  return sb_overlaps(placed, &box);
}

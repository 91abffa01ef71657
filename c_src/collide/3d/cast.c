// Casts of spheres and cuboids, in closed form. Each is a ray against the Minkowski sum of the two
// shapes: a rounded box where one is a sphere, and otherwise the intersection of 15 slabs.
#include "collide/3d/cast.h"

#include "collide/3d/compound/cast.h"
#include "collide/3d/cuboids.h"
#include "collide/3d/segment.h"
#include "sweepbox/shapes.h"

typedef struct sb_cast_query {
  const sb_placed *mover, *target;
  sb_vec motion;

  /// A contact has `tolerance`. A whole motion has more, since its direction is rounded too.
  double tolerance, path_tolerance;
} sb_cast_query;

/// The mover is inside every slab so far from time `enter` to time `leave`.
typedef struct sb_passage {
  double enter, leave;
  /// This is the normal of the slab entered last, and it faces the mover.
  sb_vec normal;
  bool has_entered;
  /// The mover is a point, a line or a plate that runs along a face.
  bool grazes;
  /// The normal of a slab with no thickness that the mover stays in, or zero.
  sb_vec plane;
} sb_passage;

/// Whether a slab lies between two faces of the target, and the mover has no thickness across it.
static bool is_flat_on_face(const sb_cast_query *query, const sb_slab *slab, double length) {
  return !sb_is_sphere(query->target) &&
         sb_max_norm(slab->axis) >= length * (1 - SB_ANGLE_TOLERANCE) &&
         slab->extent - sb_dot(sb_half_of(query->target), sb_abs(slab->axis)) <=
             query->tolerance * length;
}

/// Narrows a passage by one slab. Returns false if the mover never gets into it.
static bool pass_slab(const sb_cast_query *query, const sb_slab *slab, sb_vec motion,
                      sb_passage *passage) {
  double length = __builtin_sqrt(slab->length_squared);
  double tolerance = query->tolerance * length, path_tolerance = query->path_tolerance * length;
  double velocity = sb_dot(motion, slab->axis), speed = __builtin_fabs(velocity);
  double progress = velocity < 0 ? -slab->offset : slab->offset;
  double to_near_side = -slab->extent - progress, to_far_side = slab->extent - progress;
  if (to_near_side - speed > tolerance || to_far_side < -tolerance) return false;

  // A slab with no thickness has no inside to miss: staying in its plane meets a plate's rim.
  if (slab->extent <= tolerance && to_near_side <= tolerance && speed <= path_tolerance) {
    passage->plane = sb_divide(slab->axis, length);
    return true;
  }
  // What lies in the plane of a face meets its rim too, or it would slip between two cuboids.
  bool is_touching = __builtin_fabs(to_near_side) <= tolerance;
  if (speed <= path_tolerance && (is_touching || to_far_side <= tolerance) &&
      is_flat_on_face(query, slab, length)) {
    passage->grazes = true;
    return true;
  }
  if (to_far_side <= tolerance) return false;
  if (is_touching && speed - to_near_side <= path_tolerance) return false;
  if (speed == 0) return true;

  passage->leave = sb_min(passage->leave, (to_far_side + tolerance) / speed);
  if (to_near_side < -tolerance) return true;
  // Faces come first, and keep the normal unless a later slab is clearly entered after them. The
  // gap that this leaves must still be a touch once the mover's position has been rounded.
  if (!passage->has_entered ||
      (!is_touching && to_near_side - speed * passage->enter > tolerance / 2)) {
    passage->enter = is_touching ? 0 : sb_min(to_near_side / speed, 1);
    passage->normal = sb_divide(slab->axis, velocity < 0 ? length : -length);
    passage->has_entered = true;
  }
  return true;
}

/// Casts a cuboid or a point through the first `axes` slabs, in the fixed cuboid's frame.
static bool cast_flat(const sb_cast_query *query, const sb_cuboids *pair, int axes, sb_vec motion,
                      sb_passage *passage) {
  *passage = (sb_passage){.leave = 1};
  for (int index = 0; index < axes; index++) {
    sb_slab slab = sb_cuboids_slab(pair, index);
    if (slab.length_squared < SB_LEAST_SQUARE) continue;
    if (!pass_slab(query, &slab, motion, passage) || passage->enter > passage->leave) return false;
  }
  // A slab that is all but parallel to the mover's plane is no rim: entering it is only a slide.
  bool slides = __builtin_fabs(sb_dot(passage->normal, passage->plane)) >= 1 - SB_ANGLE_TOLERANCE;
  return passage->has_entered && (passage->enter > 0 || !(passage->grazes || slides));
}

/// Casts a sphere of `radius`, whose centre follows `path`, at the box from -half to half.
static bool cast_round(const sb_cast_query *query, sb_segment path, double radius, sb_vec half,
                       sb_passage *passage) {
  double speed = sb_length(path.motion), tolerance = query->tolerance;
  sb_vec offset = sb_beyond_box(path.from, half);
  double distance = sb_length(offset), gap = distance - radius;
  if (gap > speed + tolerance || speed * speed < SB_LEAST_SQUARE) return false;
  bool is_touching = gap <= tolerance;
  double closing = -sb_dot(offset, path.motion) / distance;
  if (closing <= (is_touching ? gap + query->path_tolerance : 0)) return false;

  // The whole line tells a hit from a graze, even where the motion ends just as they touch.
  path.end = (sb_length(path.from) + sb_length(half)) / speed;
  path.end = sb_segment_nearest(path, half);
  if (sb_length(sb_beyond_box(sb_segment_at(&path, path.end), half)) >= radius - tolerance) {
    return false;
  }
  double t = is_touching ? 0 : sb_min(sb_segment_entry(path, half, radius), 1);
  offset = sb_beyond_box(sb_segment_at(&path, t), half);
  distance = sb_length(offset);
  if (t == 1 && distance > radius + tolerance) return false;
  passage->enter = t;
  passage->normal =
      distance > tolerance / 2 ? sb_divide(offset, distance) : sb_divide(path.motion, -speed);
  return true;
}

/// Finds the time and normal of a hit, and its point, for shapes that start apart or touching.
static bool cast_from_outside(const sb_cast_query *query, sb_hit *hit) {
  // A cuboid's frame is the one to work in. If that is the mover, the target moves the other way.
  bool is_swapped = sb_is_sphere(query->target);
  sb_placed fixed = is_swapped ? *query->mover : *query->target;
  const sb_placed *other = is_swapped ? query->target : query->mover;
  if (sb_is_sphere(&fixed)) fixed.rotation = (sb_rotation){.w = 1};
  double sign = is_swapped ? -1 : 1;
  sb_vec motion = sb_scale(sb_unrotate(fixed.rotation, query->motion), sign);
  sb_cuboids pair = sb_cuboids_from(other, &fixed);

  double radius = sb_placed_radius(other) + sb_placed_radius(&fixed);
  sb_passage passage;
  bool is_hit;
  if (radius > 2 * query->tolerance) {
    sb_segment path = {.from = pair.centre, .motion = motion};
    is_hit = cast_round(query, path, radius, pair.fixed_half, &passage);
  } else {
    int axes = sb_is_sphere(other) ? SB_FIRST_TURNED_AXIS : SB_AXES;
    is_hit = cast_flat(query, &pair, axes, motion, &passage);
  }
  if (!is_hit) return false;

  sb_vec normal = sb_scale(sb_rotate(fixed.rotation, passage.normal), sign);
  *hit = (sb_hit){.normal = normal, .t = passage.enter, .tile = SB_NO_TILE};
  if (is_swapped) {
    hit->point = sb_along(other->position, normal, sb_placed_radius(other));
    return true;
  }
  pair.centre = sb_along(pair.centre, motion, passage.enter);
  sb_vec point = sb_clamp_to_box(pair.centre, pair.fixed_half);
  sb_separation separation;
  if (!sb_is_sphere(other) &&
      sb_cuboids_separation(&pair, SB_INFINITY, query->tolerance, &separation)) {
    point = sb_cuboids_common_point(&pair, &separation, query->tolerance);
  }
  hit->point = sb_from_frame(&fixed, point);
  return true;
}

SB_INLINE bool cast_convex(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                           double tolerance, sb_hit *hit) {
  sb_approach start;
  if (sb_measure(mover, target, -tolerance, tolerance, &start) && start.gap < -tolerance) {
    *hit = (sb_hit){start.normal, start.point, 0, SB_NO_TILE, .started_inside = true};
    return true;
  }
  double path_tolerance = tolerance + 4 * sb_slack(motion, 0);
  sb_cast_query query = {mover, target, motion, tolerance, path_tolerance};
  return cast_from_outside(&query, hit);
}

bool sb_cast_part(const sb_part *a, sb_vec motion, const sb_part *b, sb_hit *hit) {
  return cast_convex(&a->placed, motion, &b->placed, a->slack + b->slack, hit);
}

bool sb_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target, sb_hit *hit) {
  if (!sb_has_compound(mover, target))
    return cast_convex(mover, motion, target, sb_placed_slack(mover) + sb_placed_slack(target),
                       hit);
  sb_contact start;
  if (!sb_find_contact(mover, target, 0, &start) || start.depth <= 0)
    return sb_compound_cast(mover, motion, &(sb_source){.placed = target}, hit);
  *hit = sb_hit_from_inside(&start);
  return true;
}

// The gap is a convex function of time, so Newton's method never steps past the first such moment.
double sb_time_parts_to_gap(const sb_part *a, sb_vec motion, const sb_part *b, double gap,
                            double max_t) {
  double tolerance = a->slack + b->slack + sb_slack(motion, 0);
  sb_placed moved = a->placed;
  double t = 0;
  for (int step = 0; step < SB_MOST_NEWTON_STEPS && t <= max_t; step++) {
    sb_approach now;
    moved.position = sb_along(a->placed.position, motion, t);
    sb_measure(&moved, &b->placed, SB_INFINITY, tolerance, &now);
    if (now.gap <= gap + tolerance) break;
    double speed = -sb_dot(motion, now.normal);
    t = speed > 0 ? t + (now.gap - gap) / speed : SB_INFINITY;
  }
  return t;
}

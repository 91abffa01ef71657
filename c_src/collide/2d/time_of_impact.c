// The time of impact of two parts. Their gap is a convex function of time, so Newton's method never
// steps past the first touch. It lands exactly on an edge, and closes on an arc quadratically.
#include "collide/2d/time_of_impact.h"

// Whether a would go into b, graze it or miss it, if the motion went on for ever both ways.
static sb_impact passage(const sb_part *a, sb_vec direction, const sb_part *b, double tolerance) {
  sb_vec left = sb_left(direction);
  double aside = sb_part_gap_along(a, b, left);
  if (aside > tolerance) return SB_MISSES;
  aside = sb_max(aside, sb_part_gap_along(a, b, sb_negate(left)));
  if (aside < -tolerance) return SB_HITS;
  // Only a thin part can graze. A wider one that follows a seam hits the part on one side of it.
  bool is_thin = aside <= tolerance && sb_part_is_thin(a, left, tolerance);
  return is_thin ? SB_GRAZES : SB_MISSES;
}

// Whether a part that touches b is too thin to show which side of it it is on. It then also lies
// beyond b along the opposite normal or, where one is a line, along a normal that the motion has.
static bool could_be_past(const sb_part *a, sb_vec motion, const sb_part *b, sb_vec normal) {
  double tolerance = a->slack + b->slack;
  bool is_past = sb_part_gap_along(a, b, sb_negate(normal)) >= -tolerance;
  for (int i = 0; i < 2 && a->count <= 2 && b->count <= 2; i++) {
    sb_vec across = sb_part_normal(i ? a : b, 0);
    if (sb_dot(across, motion) < 0) across = sb_negate(across);
    is_past |= sb_part_gap_along(a, b, across) >= -tolerance;
  }
  return is_past;
}

// A mover that drifts by less than the tolerance as it slides onto a flush surface clips its
// corner. That shows at the end of the motion, where it only touches a surface that it has not
// closed on.
static bool slides_onto(const sb_part *a, sb_vec motion, const sb_part *b, double tolerance) {
  sb_part moved = *a;
  moved.position = sb_add(a->position, motion);
  sb_separation end;
  return sb_separate_parts(&moved, b, tolerance, &end) && end.gap >= -tolerance &&
         __builtin_fabs(sb_dot(motion, end.normal)) <= tolerance * SB_NEGLIGIBLE_SHARE &&
         sb_part_gap_along(a, b, sb_negate(end.normal)) < -tolerance;
}

// Advances a part that starts apart until it touches. `at` is the separation at the start, and then
// at the touch. Returns the time, or a negative number for a miss.
static double advance(const sb_part *a, sb_vec motion, const sb_part *b, double max_t,
                      sb_separation *at) {
  double tolerance = a->slack + b->slack;
  double least_speed = sb_max_norm(motion) * SB_ANGLE_TOLERANCE;
  sb_part moved = *a;
  double t = 0;
  for (int step = 0; step < SB_MOST_NEWTON_STEPS && at->gap > tolerance; step++) {
    sb_vec normal = at->normal;
    double speed = -sb_dot(motion, normal);
    if (speed <= 0 || at->gap - speed * sb_max(max_t - t, 0) > tolerance) return -1;
    t = sb_min(t + at->gap / speed, 1);
    moved.position = sb_along(a->position, motion, t);
    sb_separate_parts(&moved, b, SB_INFINITY, at);
    // At a corner, or on a line, the touch has other normals than the one that was approached.
    if (at->gap <= tolerance && -sb_dot(motion, at->normal) <= least_speed) at->normal = normal;
  }
  // On an arc the steps leave a gap of up to the tolerance. One more closes it, unless the path is
  // so nearly a tangent that the step would be a long one.
  double speed = -sb_dot(motion, at->normal);
  if (a->radius + b->radius > 0 && at->gap > 0 && 4 * speed > sb_max_norm(motion)) {
    t += at->gap / speed;
  }
  return sb_min(t, 1) > max_t ? -1 : sb_min(t, 1);
}

sb_impact sb_time_of_impact(const sb_part *a, sb_vec motion, const sb_part *b, double max_t,
                            sb_hit *hit) {
  double tolerance = a->slack + b->slack;
  bool moves = sb_max_norm(motion) > 0;
  sb_impact impact = moves ? passage(a, sb_unit(motion), b, tolerance) : SB_HITS;
  if (impact == SB_MISSES) return impact;

  // Steps taken about b's position are not rounded to the spacing of doubles far from the origin.
  sb_part mover = *a;
  sb_part target = *b;
  mover.position = sb_sub(a->position, b->position);
  target.position = sb_xy(0, 0);
  sb_separation at;
  double range = 2 * (sb_max_norm(motion) * max_t + tolerance);
  if (!sb_separate_parts(&mover, &target, range, &at)) return SB_MISSES;
  if (at.gap < -tolerance) {
    *hit = (sb_hit){at.normal, sb_meeting_point(a, b, &at), 0, b->tile, true, false, b->number,
                    a->number};
    return SB_HITS;
  }
  double t = 0;
  if (at.gap > tolerance) {
    t = advance(&mover, motion, &target, max_t, &at);
  } else if (impact == SB_GRAZES || could_be_past(a, motion, b, at.normal)) {
    impact = SB_UNDECIDED;
  } else if (!sb_closes_on(motion, at.normal, tolerance)) {
    return SB_MISSES;
  }
  if (t < 0 || (impact == SB_HITS && slides_onto(&mover, motion, &target, tolerance))) {
    return SB_MISSES;
  }
  *hit =
      (sb_hit){at.normal, sb_add(b->position, at.on_b), t, b->tile, .part = b->number, a->number};
  return impact;
}

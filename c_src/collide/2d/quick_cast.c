#include "collide/2d/quick_cast.h"

// A cast as the path of a point from the origin, in the target's frame.
typedef struct path {
  sb_vec motion;
  double max_t;
  /// Lengths that differ by less than this are too close to call.
  double doubt;
} path;

// Writes the time and the normal.
SB_INLINE sb_approach path_at_disc(const path *ray, sb_vec centre, double radius, sb_hit *hit) {
  double length = sb_length(ray->motion);
  double outer = (radius + ray->doubt) * (radius + ray->doubt);
  if (length <= ray->doubt || sb_dot(centre, centre) <= outer) return SB_APPROACH_UNDECIDED;
  sb_vec direction = sb_xy(ray->motion.x / length, ray->motion.y / length);
  double ahead = sb_dot(direction, centre);
  double aside = sb_cross(direction, centre);
  sb_vec nearest = sb_xy(ahead - sb_clamp(ahead, 0, length * ray->max_t), aside);
  if (sb_dot(nearest, nearest) > outer) return SB_APPROACH_MISSES;
  if (sb_length(nearest) >= radius - ray->doubt) return SB_APPROACH_UNDECIDED;
  double half_chord = __builtin_sqrt((radius - aside) * (radius + aside));
  hit->t = sb_clamp((ahead - half_chord) / length, 0, ray->max_t);
  hit->normal =
      sb_along(sb_scale(direction, -half_chord / radius), sb_left(direction), -aside / radius);
  return SB_APPROACH_HITS;
}

// The same for a box with rounded corners, which are within its bounds.
SB_INLINE sb_approach path_at_box(const path *ray, sb_bounds box, double radius, sb_hit *hit) {
  sb_vec motion = ray->motion;
  sb_bounds swept = sb_bounds_sweep((sb_bounds){0}, sb_scale(motion, ray->max_t));
  sb_bounds grown = sb_bounds_grow(box, ray->doubt);
  if (!sb_clip_bounds(&swept, &grown)) return SB_APPROACH_MISSES;
  // How far the path must go on each axis to reach the box.
  sb_vec gap = sb_xy(motion.x > 0 ? box.min.x : -box.max.x, motion.y > 0 ? box.min.y : -box.max.y);
  sb_vec pace = sb_xy(__builtin_fabs(motion.x), __builtin_fabs(motion.y));
  bool is_by_x = pace.y == 0 || (pace.x > 0 && gap.x * pace.y > gap.y * pace.x);
  double distance = is_by_x ? gap.x : gap.y;
  double t = distance / (is_by_x ? pace.x : pace.y);
  if (!(distance > ray->doubt && t <= ray->max_t)) return SB_APPROACH_UNDECIDED;

  sb_vec entry = sb_scale(motion, t);
  sb_bounds core = sb_bounds_grow(box, -radius);
  double inside = is_by_x ? sb_min(entry.y - core.min.y, core.max.y - entry.y)
                          : sb_min(entry.x - core.min.x, core.max.x - entry.x);
  if (inside > ray->doubt) {
    hit->t = t;
    hit->normal = is_by_x ? sb_xy(motion.x > 0 ? -1 : 1, 0) : sb_xy(0, motion.y > 0 ? -1 : 1);
    return SB_APPROACH_HITS;
  }
  if (inside >= -ray->doubt) return SB_APPROACH_UNDECIDED;
  return path_at_disc(ray, sb_clamp_to_bounds(entry, &core), radius, hit);
}

sb_approach sb_quick_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                          double max_t, sb_hit *hit) {
  bool is_round = mover->shape->form == SB_FORM_BALL;
  double radius = mover->shape->radius * mover->scale;
  sb_vec offset = sb_sub(mover->position, target->position);
  double doubt = 4 * (sb_placed_slack(mover) + sb_placed_slack(target) + sb_slack(offset, 0));
  sb_hit found = {.tile = SB_NO_TILE};
  if (is_round && target->shape->form == SB_FORM_BALL) {
    double own = target->shape->radius * target->scale;
    sb_approach approach =
        path_at_disc(&(path){motion, max_t, doubt}, sb_negate(offset), radius + own, &found);
    if (approach != SB_APPROACH_HITS) return approach;
    found.point = sb_along(target->position, found.normal, own);
    *hit = found;
    return approach;
  }

  sb_rotation turn = target->rotation;
  bool is_aligned = mover->shape->form == SB_FORM_BOX && mover->rotation.cos == turn.cos &&
                    mover->rotation.sin == turn.sin;
  if (target->shape->form != SB_FORM_BOX || !(is_round || is_aligned)) {
    return SB_APPROACH_UNDECIDED;
  }
  path ray = {sb_unrotate(turn, motion), max_t, doubt};
  offset = sb_unrotate(turn, offset);
  sb_bounds a = sb_scaled_bounds(mover);
  sb_bounds b = sb_scaled_bounds(target);
  sb_bounds blocked = {sb_sub(sb_sub(b.min, a.max), offset), sb_sub(sb_sub(b.max, a.min), offset)};
  sb_approach approach = path_at_box(&ray, blocked, radius, &found);
  if (approach != SB_APPROACH_HITS) return approach;
  // The middle of the part of the target's side that the mover's core is over.
  sb_vec stop = sb_along(offset, ray.motion, found.t);
  a = sb_bounds_grow(a, -radius);
  sb_vec point = sb_between(sb_clamp_to_bounds(sb_add(stop, a.min), &b),
                            sb_clamp_to_bounds(sb_add(stop, a.max), &b), 0.5);
  if (found.normal.y == 0) point.x = found.normal.x < 0 ? b.min.x : b.max.x;
  if (found.normal.x == 0) point.y = found.normal.y < 0 ? b.min.y : b.max.y;
  found.point = sb_add(target->position, sb_rotate(turn, point));
  found.normal = sb_rotate(turn, found.normal);
  *hit = found;
  return approach;
}

// Casts of any shape against any other. The commonest pairs have closed forms, which are a ray
// against their Minkowski sum. Those answer only where rounding cannot matter, and leave every
// touch, graze and start from inside to the general time of impact.
#include "collide/2d/compound/cast.h"
#include "collide/2d/time_of_impact.h"
#include "collide/collide.h"
#include "collide/source.h"

// A cast as the path of a point from the origin, in the target's frame.
typedef struct path {
  sb_vec motion;

  /// Lengths that differ by less than this are too close to call.
  double doubt;
} path;

// Writes the time and the normal.
SB_INLINE sb_impact path_at_disc(const path *ray, sb_vec centre, double radius, sb_hit *hit) {
  double length = sb_length(ray->motion);
  double outer = (radius + ray->doubt) * (radius + ray->doubt);
  if (length <= ray->doubt || sb_dot(centre, centre) <= outer) return SB_UNDECIDED;
  sb_vec direction = sb_divide(ray->motion, length);
  double ahead = sb_dot(direction, centre);
  double aside = sb_cross(direction, centre);
  sb_vec nearest = sb_xy(ahead - sb_clamp(ahead, 0, length), aside);
  if (sb_dot(nearest, nearest) > outer) return SB_MISSES;

  if (sb_length(nearest) >= radius - ray->doubt) return SB_UNDECIDED;
  double half_chord = __builtin_sqrt((radius - aside) * (radius + aside));
  hit->t = sb_clamp((ahead - half_chord) / length, 0, 1);
  hit->normal =
      sb_along(sb_scale(direction, -half_chord / radius), sb_left(direction), -aside / radius);
  return SB_HITS;
}

// The same for a box with rounded corners, which are within its bounds.
SB_INLINE sb_impact path_at_box(const path *ray, sb_bounds box, double radius, sb_hit *hit) {
  sb_vec motion = ray->motion;
  sb_bounds swept = sb_bounds_sweep((sb_bounds){0}, motion);
  sb_bounds grown = sb_bounds_grow(box, ray->doubt);
  if (!sb_clip_bounds(&swept, &grown)) return SB_MISSES;
  // How far the path must go on each axis to reach the box.
  sb_vec gap = sb_xy(motion.x > 0 ? box.min.x : -box.max.x, motion.y > 0 ? box.min.y : -box.max.y);
  sb_vec pace = sb_xy(__builtin_fabs(motion.x), __builtin_fabs(motion.y));
  bool is_by_x = pace.y == 0 || (pace.x > 0 && gap.x * pace.y > gap.y * pace.x);
  double distance = is_by_x ? gap.x : gap.y;
  double t = distance / (is_by_x ? pace.x : pace.y);
  if (!(distance > ray->doubt && t <= 1)) return SB_UNDECIDED;

  sb_vec entry = sb_scale(motion, t);
  sb_bounds core = sb_bounds_grow(box, -radius);
  double inside = is_by_x ? sb_min(entry.y - core.min.y, core.max.y - entry.y)
                          : sb_min(entry.x - core.min.x, core.max.x - entry.x);
  if (inside > ray->doubt) {
    hit->t = t;
    hit->normal = is_by_x ? sb_xy(motion.x > 0 ? -1 : 1, 0) : sb_xy(0, motion.y > 0 ? -1 : 1);
    return SB_HITS;
  }
  if (inside >= -ray->doubt) return SB_UNDECIDED;
  return path_at_disc(ray, sb_clamp_to_bounds(entry, &core), radius, hit);
}

static bool cast_convex(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                        sb_hit *hit) {
  sb_part a = sb_part_of(mover);
  sb_part b = sb_part_of(target);
  return sb_time_of_impact(&a, motion, &b, 1, hit) >= SB_GRAZES;
}

SB_INLINE path path_of(const sb_placed *mover, const sb_placed *target, sb_vec offset,
                       sb_vec motion) {
  double slack = sb_placed_slack(mover) + sb_placed_slack(target) + sb_slack(offset, 0);
  return (path){motion, 4 * slack};
}

static bool cast_balls(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                       sb_hit *hit) {
  sb_vec centre = sb_sub(target->position, mover->position);
  double radius = sb_placed_radius(target);
  path ray = path_of(mover, target, centre, motion);
  sb_impact impact = path_at_disc(&ray, centre, sb_placed_radius(mover) + radius, hit);
  if (impact != SB_HITS) return impact == SB_UNDECIDED && cast_convex(mover, motion, target, hit);
  hit->point = sb_along(target->position, hit->normal, radius);
  return true;
}

/// For a ball, or a box that is turned as the target is.
static bool cast_at_box(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                        sb_hit *hit) {

  sb_rotation turn = target->rotation;
  if (mover->shape->form == SB_FORM_BOX &&
      (mover->rotation.cos != turn.cos || mover->rotation.sin != turn.sin))
    return cast_convex(mover, motion, target, hit);
  double radius = sb_placed_radius(mover);
  sb_vec offset = sb_sub(mover->position, target->position);
  path ray = path_of(mover, target, offset, sb_unrotate(turn, motion));
  offset = sb_unrotate(turn, offset);
  sb_bounds a = sb_scaled_bounds(mover);
  sb_bounds b = sb_scaled_bounds(target);
  sb_bounds blocked = {sb_sub(sb_sub(b.min, a.max), offset), sb_sub(sb_sub(b.max, a.min), offset)};
  sb_impact impact = path_at_box(&ray, blocked, radius, hit);
  if (impact != SB_HITS) return impact == SB_UNDECIDED && cast_convex(mover, motion, target, hit);
  // The middle of the part of the target's side that the mover's core is over.
  sb_vec stop = sb_along(offset, ray.motion, hit->t);
  a = sb_bounds_grow(a, -radius);
  sb_vec point = sb_between(sb_clamp_to_bounds(sb_add(stop, a.min), &b),
                            sb_clamp_to_bounds(sb_add(stop, a.max), &b), 0.5);
  if (hit->normal.y == 0) point.x = hit->normal.x < 0 ? b.min.x : b.max.x;
  if (hit->normal.x == 0) point.y = hit->normal.y < 0 ? b.min.y : b.max.y;
  hit->point = sb_add(target->position, sb_rotate(turn, point));
  hit->normal = sb_rotate(turn, hit->normal);
  return true;
}

static bool cast_compound(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                          sb_hit *hit) {
  sb_contact start;
  if (!sb_find_contact(mover, target, 0, &start) || start.depth <= 0)
    return sb_compound_cast(mover, motion, target, hit);
  *hit = sb_hit_from_inside(&start);
  return true;
}

/// By the sb_form of the mover, and then that of the target.
static bool (*const CASTS[SB_FORMS][SB_FORMS])(const sb_placed *, sb_vec, const sb_placed *,
                                               sb_hit *) = {
    {cast_balls, cast_at_box, cast_convex, cast_compound, cast_compound},
    {cast_convex, cast_at_box, cast_convex, cast_compound, cast_compound},
    {cast_convex, cast_convex, cast_convex, cast_compound, cast_compound},
    {cast_compound, cast_compound, cast_compound, cast_compound, cast_compound},
    {cast_compound, cast_compound, cast_compound, cast_compound, cast_compound},
};

bool sb_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target, sb_hit *hit) {
  sb_hit found = {.tile = SB_NO_TILE};
  if (!CASTS[mover->shape->form][target->shape->form](mover, motion, target, &found)) return false;
  *hit = found;
  return true;
}

// Two parts have the gap when they would touch, were one that much thicker.
double sb_time_parts_to_gap(const sb_part *a, sb_vec motion, const sb_part *b, double gap,
                            double max_t) {
  sb_part thicker = *a;
  thicker.radius += gap;
  sb_hit hit;
  return sb_time_of_impact(&thicker, motion, b, max_t, &hit) != SB_MISSES ? hit.t : SB_INFINITY;
}

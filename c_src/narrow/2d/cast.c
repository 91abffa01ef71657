// Casts of any shape, or of a point, against any other.
#include "narrow/2d/compound.h"
#include "narrow/geometry.h"

bool sb_sweep_shape(const sb_placed *mover, sb_vec motion, const sb_placed *target, double max_t,
                    sb_hit *hit) {
  if (!sb_is_compound(mover->shape) && !sb_is_compound(target->shape)) {
    sb_part a = sb_part_of(mover);
    sb_part b = sb_part_of(target);
    return sb_part_sweep(&a, motion, &b, max_t, hit);
  }
  sb_contact start;
  if (sb_find_contact(mover, target, 0, &start) && start.depth > 0) {
    *hit = (sb_hit){start.normal, start.point, 0, start.tile, true};
    return true;
  }
  return sb_exposed_sweep(mover, motion, target, max_t, hit);
}

bool sb_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target, sb_hit *hit) {
  return sb_sweep_shape(mover, motion, target, 1, hit);
}

// The slab test. It leaves undecided a ray that starts in or on the box, or that only just meets
// it.
static sb_approach ray_at_box(sb_vec from, sb_vec motion, const sb_placed *box, double max_t,
                              sb_hit *hit) {
  double tolerance = sb_slack(from, 0) + sb_placed_slack(box);
  sb_vec origin = sb_unrotate(box->rotation, sb_sub(from, box->position));
  sb_vec speed = sb_unrotate(box->rotation, motion);
  sb_vec low = sb_sub(sb_scale(box->shape->bounds.min, box->scale), origin);
  sb_vec high = sb_sub(sb_scale(box->shape->bounds.max, box->scale), origin);
  // When the ray is in the box, and how much the tolerance could add to that at either end.
  double enter = -SB_INFINITY;
  double leave = max_t;
  double doubt = 0;
  sb_vec normal = sb_xy(0, 0);
  SB_EACH_AXIS(axis) {
    double pace = speed.at[axis];
    if (pace == 0) {
      double aside = sb_max(low.at[axis], -high.at[axis]);
      if (aside > tolerance) return SB_APPROACH_MISSES;
      continue;
    }
    double near = (pace > 0 ? low : high).at[axis] / pace;
    leave = sb_min(leave, (pace > 0 ? high : low).at[axis] / pace);
    doubt += tolerance / __builtin_fabs(pace);
    if (near <= enter) continue;
    enter = near;
    normal = sb_xy(0, 0);
    normal.at[axis] = pace > 0 ? -1 : 1;
  }
  if (sb_max(enter, 0) > leave + 2 * doubt) return SB_APPROACH_MISSES;
  if (!(enter > 2 * doubt && enter <= leave)) return SB_APPROACH_UNDECIDED;
  sb_vec point = sb_along(origin, speed, enter);
  SB_EACH_AXIS(axis) {
    // Exactly on the side that is hit.
    if (normal.at[axis] == 0) continue;
    const sb_bounds *bounds = &box->shape->bounds;
    point.at[axis] = (normal.at[axis] < 0 ? bounds->min : bounds->max).at[axis] * box->scale;
  }
  point = sb_add(box->position, sb_rotate(box->rotation, point));
  *hit = (sb_hit){sb_rotate(box->rotation, normal), point, enter, SB_NO_TILE, false};
  return SB_APPROACH_HITS;
}

bool sb_sweep_point(sb_vec from, sb_vec motion, const sb_placed *target, double max_t,
                    sb_hit *hit) {
  static const struct {
    sb_shape head;
    sb_vec vertex, normal;
  } POINT = {.head = {.kind = SB_SHAPE_CIRCLE, .count = 1}, .normal.at = {0, -1}};
  if (target->shape->kind == SB_SHAPE_BOX) {
    sb_approach approach = ray_at_box(from, motion, target, max_t, hit);
    if (approach != SB_APPROACH_UNDECIDED) return approach == SB_APPROACH_HITS;
  }
  sb_placed point = {&POINT.head, from, {1, 0}, 1};
  return sb_sweep_shape(&point, motion, target, max_t, hit);
}

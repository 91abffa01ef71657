#include "mover/lift.h"

#include "mover/gather.h"
#include "mover/shift.h"
#include "mover/touch.h"

/// How far a point is behind the side that an obstacle faces. Minus infinity if it is off to a
/// side.
static double depth_behind(const sb_obstacle *obstacle, sb_vec point) {
  sb_passage line = sb_obstacle_passage(obstacle, point, obstacle->facing, 0);
  sb_passage deep = sb_obstacle_passage(obstacle, point, obstacle->facing, obstacle->slack);
  bool is_thin = line.leave - line.enter <= 4 * obstacle->slack;
  return line.enter > line.leave || (deep.enter > deep.leave && !is_thin) ? -SB_INFINITY
                                                                          : line.leave;
}

/// How far an obstacle that has shifted must lift the mover.
static double lift_owed(const sb_mover *mover, sb_obstacle *obstacle, const sb_shift *shift) {
  double sunk = depth_behind(obstacle, mover->at);
  if (sunk <= obstacle->slack) return 0;
  sb_vec before = sb_sub(sb_add(mover->origin, shift->offset), mover->placed.position);
  double was_sunk = depth_behind(obstacle, before);
  if (was_sunk == -SB_INFINITY)
    was_sunk = sunk - sb_dot(sb_sub(before, mover->at), obstacle->facing);
  // The mover has not turned with it, so a corner may seem to have been in it.
  double tolerance = SB_HIT_DEPTH * obstacle->slack + 2 * mover->size * __builtin_fabs(shift->turn);
  if (was_sunk > tolerance) return 0;
  if (sb_is_inside(obstacle, mover->at)) return sunk;
  // It has gone right through the mover, unless that was put beneath it.
  const sb_track *track = sb_mover_track(mover);
  bool was_there =
      track->is_mover ? sb_same_point(mover->left_at, mover->origin) : was_sunk >= -tolerance;
  return was_there && !shift->is_jump ? sunk : 0;
}

void sb_lift_mover(sb_mover *mover) {
  const sb_world *world = mover->blockers.world;
  double reach = 0;
  for (const sb_shift *shift = mover->shifts; shift < mover->shifts + mover->shift_count; shift++) {
    const sb_proxy *proxy = &world->proxies[shift->body];
    sb_vec passed = sb_sub(sb_add(mover->origin, shift->offset), sb_mover_position(mover));
    if (sb_may_lift(proxy->is_map, proxy->flags) && !shift->is_jump)
      reach = sb_max(reach, sb_max_norm(passed) + sb_max_norm(mover->at));
  }
  if (reach > mover->reach) sb_gather_obstacles(mover, sb_mover_position(mover), reach);
  sb_vec lift = {0};
  SB_EACH_OBSTACLE(obstacle, mover) {
    const sb_shift *shift = obstacle->one_way ? sb_shift_of(mover, obstacle->body) : NULL;
    if (!shift || sb_max_norm(obstacle->facing) == 0) continue;
    double more = lift_owed(mover, obstacle, shift) - sb_dot(lift, obstacle->facing);
    if (more > 0 && more + sb_dot(lift, obstacle->facing) > 0)
      lift = sb_along(lift, obstacle->facing, more);
  }
  double share;
  sb_travel(mover, lift, &share);
}

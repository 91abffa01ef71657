#include "mover/touch.h"

#include "mover/gather.h"

/// A hit that is this many times its obstacle's size away is worked out again from nearby, where
/// rounding is finer.
#define FAR 32.0
#define MOST_OF_THE_WAY 0.999

bool sb_is_inside(sb_obstacle *obstacle, sb_vec point) {
  return sb_obstacle_is_near(obstacle, (sb_bounds){point, point}, -obstacle->slack) &&
         sb_obstacle_nearness(obstacle, point)->gap < -obstacle->slack;
}

static double hit_depth(const sb_obstacle *obstacle) {
  return SB_HIT_DEPTH * obstacle->slack;
}

/// Whether an obstacle lies behind the plane through `point`, so that a slide along it is free.
static bool is_behind(const sb_obstacle *obstacle, sb_vec corner, sb_vec point, sb_vec normal) {
  return sb_dot(sb_sub(point, corner), normal) >= obstacle->radius - hit_depth(obstacle);
}

/// A mover that is on its way through one one-way obstacle must not catch on the next one's corner.
static bool is_passing_through(const sb_mover *mover, sb_vec point) {
  SB_EACH_OBSTACLE(obstacle, mover) {
    if (obstacle->one_way && sb_is_inside(obstacle, point)) return true;
  }
  return false;
}

/// Whether another part of the mover is already through a one-way surface, so that this part must
/// follow it.
static bool is_partly_through(const sb_mover *mover, const sb_obstacle *obstacle, sb_vec point,
                              sb_vec normal) {
  double level = sb_blocker_extent(obstacle, normal);
  SB_EACH_OBSTACLE(other, mover) {
    double near = SB_TOUCH_GAP * other->slack;
    if (!other->one_way || !sb_obstacle_is_near(other, (sb_bounds){point, point}, near) ||
        sb_obstacle_extent(other, normal) - sb_dot(point, normal) <= near ||
        __builtin_fabs(sb_blocker_extent(other, normal) - level) > near)
      continue;
    // Below a line of no thickness, that part may only touch it.
    const sb_nearness *nearness = sb_obstacle_nearness(other, point);
    if (nearness->gap < -near || (nearness->gap <= near && sb_dot(nearness->normal, normal) < -0.5))
      return true;
  }
  return false;
}

static bool is_top(const sb_mover *mover, const sb_obstacle *obstacle, sb_vec point, sb_vec normal,
                   bool is_blockers) {
  double rise = sb_dot(normal, obstacle->facing);
  bool faces_up = sb_same_point(obstacle->facing, mover->blockers.up);
  bool is_flat = rise >= (faces_up ? mover->floor_rise : SB_USUAL_FLOOR_RISE - SB_SLOPE_TOLERANCE);
  bool holds = is_blockers ? is_flat || rise > SB_LEAST_TOP_RISE
                           : is_flat && !is_passing_through(mover, point);
  return holds && !(sb_is_compound(mover->placed.shape) &&
                    is_partly_through(mover, obstacle, point, normal));
}

/// Fills in the sides of an obstacle's touch at a point. Returns whether it can block: a
/// one-way obstacle does so only with its top, which is then the touch's normal.
static bool describe_touch(const sb_mover *mover, sb_obstacle *obstacle, sb_vec point) {
  sb_touch *touch = &obstacle->touch;
  sb_vec nearest = sb_obstacle_nearness(obstacle, point)->normal;
  touch->sides[0] = touch->sides[1] = touch->normal = nearest;
  touch->is_round = true;
  touch->is_ghost = touch->is_hit = false;
  bool has_top = false;
  double least = SB_INFINITY;
  double most = -SB_INFINITY;
  for (uint32_t i = 0; i < obstacle->count; i++) {
    const sb_face *face = &obstacle->faces[i];
    if (!is_behind(obstacle, face->corner, point, face->normal)) continue;
    touch->is_round = false;
    double turn = sb_cross(nearest, face->normal);
    if (turn < least) touch->sides[0] = face->normal;
    if (turn > most) touch->sides[1] = face->normal;
    least = sb_min(least, turn);
    most = sb_max(most, turn);
    if (obstacle->one_way && is_top(mover, obstacle, point, face->normal, face->is_blockers)) {
      has_top = true;
      touch->normal = face->normal;
    }
  }
  touch->is_corner = sb_max_norm(sb_sub(touch->sides[0], touch->sides[1])) > SB_SEAM_ANGLE;
  return !obstacle->one_way ||
         (touch->is_round ? is_top(mover, obstacle, point, nearest, false) : has_top);
}

/// The same as stop_at, for a thin blocker that only grazes a part of the mover. It stops the mover
/// if that is along a seam, which leads inside.
static double stop_at_seam(const sb_mover *mover, sb_obstacle *obstacle, sb_vec motion) {
  sb_passage near = sb_obstacle_passage(obstacle, mover->at, motion, -SB_SKIN * obstacle->slack);
  if (near.enter > near.leave || near.enter > 1 || near.leave <= 0) return SB_INFINITY;
  double t = sb_max(near.enter, 0);
  sb_placed placed = mover->placed;
  placed.position = sb_along(mover->at, motion, t);
  sb_obstacle_nearness(obstacle, placed.position);
  sb_spot spot = {&(sb_source){.placed = &placed}, sb_obstacle_contact_point(obstacle),
                  obstacle->slack / SB_MOVER_SHARE};
  return sb_covered_sides(&spot, sb_negate(sb_unit(motion))) == SB_BOTH_SIDES ? t : SB_INFINITY;
}

/// The share of a motion after which an obstacle stops it; above 1 if it does not.
static double stop_at(const sb_mover *mover, sb_obstacle *obstacle, sb_vec motion) {
  sb_passage deep = sb_obstacle_passage(obstacle, mover->at, motion, hit_depth(obstacle));
  if (deep.enter > deep.leave && obstacle->fits_seams) return stop_at_seam(mover, obstacle, motion);
  if (deep.enter > deep.leave || deep.enter > 1 || deep.leave <= 0) return SB_INFINITY;
  const sb_nearness *nearness = sb_obstacle_nearness(obstacle, mover->at);
  if (deep.enter < 0 && (obstacle->one_way || sb_dot(motion, nearness->normal) >= 0)) {
    return SB_INFINITY;
  }
  double t = 0;
  if (nearness->gap > obstacle->slack) {
    t = sb_max(sb_min(sb_obstacle_passage(obstacle, mover->at, motion, 0).enter, deep.enter), 0);
  }
  if (!obstacle->one_way) return t;
  sb_vec point = sb_along(mover->at, motion, t);
  bool blocks =
      describe_touch(mover, obstacle, point) && sb_dot(motion, obstacle->touch.normal) < 0;
  return blocks ? t : SB_INFINITY;
}

/// The share of a motion that stays where the obstacles are known.
static double share_in_reach(const sb_mover *mover, sb_vec motion) {
  double share = 1;
  SB_EACH_AXIS(axis) {
    double length = __builtin_fabs(motion.at[axis]);
    double room = mover->reach - (motion.at[axis] < 0 ? -1 : 1) * mover->at.at[axis];
    if (length > room) share = sb_min(share, room / length);
  }
  return share;
}

bool sb_travel(sb_mover *mover, sb_vec motion, double *share) {
  *share = 0;
  bool is_stopped = false;
  for (bool is_stale = share_in_reach(mover, motion) < 1; !sb_has_failed(mover); is_stale = true) {
    sb_vec rest = sb_scale(motion, 1 - *share);
    double length = sb_max_norm(rest);
    if (length == 0) break;
    if (is_stale) {
      // The reach grows by steps: where it was cut short, the next stage is likely crowded too.
      double size = sb_placed_reach(&mover->placed);
      double growth = mover->obstacle_count == 0 ? 8 : 2;
      sb_gather_obstacles(mover, sb_mover_position(mover),
                          sb_min(length, growth * mover->reach + size));
    }
    double stage = share_in_reach(mover, rest);
    sb_vec step = sb_scale(rest, stage);
    sb_bounds path = sb_bounds_sweep((sb_bounds){mover->at, mover->at}, step);
    const sb_obstacle *first = NULL;
    double t = 1;
    SB_EACH_OBSTACLE(obstacle, mover) {
      if (!sb_obstacle_is_near(obstacle, path,
                               obstacle->fits_seams ? SB_SKIN * obstacle->slack : -obstacle->slack))
        continue;
      double stop = stop_at(mover, obstacle, step);
      if (stop > t) continue;
      t = stop;
      first = obstacle;
    }
    if (first) {
      sb_vec size = sb_sub(first->core_bounds.max, first->core_bounds.min);
      double travelled = sb_max_norm(mover->at) + t * sb_max_norm(step);
      if (travelled > FAR * (sb_max_norm(size) + first->radius)) {
        t *= MOST_OF_THE_WAY;
        first = NULL;
      }
    }
    mover->at = sb_along(mover->at, step, t);
    *share += (1 - *share) * stage * t;
    is_stopped = first;
    if (is_stopped || stage * t == 1) break;
  }
  if (!is_stopped) *share = 1;
  sb_add_bend(mover);
  return is_stopped;
}

bool sb_presses_on(sb_vec motion, const sb_obstacle *obstacle) {
  double rounding = sb_max_norm(motion) * SB_POSITION_SLACK;
  const sb_touch *touch = &obstacle->touch;
  // A motion passes a solid corner if it clears either of its faces.
  double rate = sb_max(sb_dot(motion, touch->sides[0]), sb_dot(motion, touch->sides[1]));
  if (obstacle->one_way) rate = sb_dot(motion, touch->normal);
  if (rate >= -(obstacle->slack + rounding)) return false;
  if (!touch->is_round) return true;
  // A curve falls away from a path that is all but its tangent, as at the mouth of an exact fit.
  sb_passage deep = sb_obstacle_passage(obstacle, obstacle->measured, motion, hit_depth(obstacle));
  return deep.enter <= deep.leave;
}

/// Whether the face on one side of a corner runs straight into another obstacle, as at a seam.
static bool is_seam(const sb_mover *mover, const sb_obstacle *obstacle, int side) {
  sb_vec along = sb_scale(sb_left(obstacle->touch.sides[side]), side ? 1 : -1);
  SB_EACH_TOUCH(other, mover) {
    const sb_vec *sides = other->touch.sides;
    uint32_t covered = sb_sides_behind(sides[0], along) & sb_sides_behind(sides[1], along);
    if (other != obstacle && covered == SB_BOTH_SIDES) return true;
  }
  return false;
}

/// Whether an obstacle that is touched at a round corner lies wholly behind another's surface. The
/// corner is then that of a seam, and must not deflect the mover.
static bool is_covered(const sb_mover *mover, const sb_obstacle *obstacle) {
  SB_EACH_TOUCH(other, mover) {
    if (other == obstacle || other->touch.is_ghost) continue;
    uint32_t i = 0;
    while (i < obstacle->count &&
           is_behind(obstacle, obstacle->faces[i].corner, mover->at, other->touch.normal)) {
      i++;
    }
    if (i == obstacle->count) return true;
  }
  return false;
}

/// At a corner, takes the face that best lets `wish` by. One whose faces are both seams is a
/// *ghost*: no real surface at all.
static void choose_normal(const sb_mover *mover, sb_obstacle *obstacle, sb_vec wish) {
  sb_touch *touch = &obstacle->touch;
  double best = -SB_INFINITY;
  sb_vec top = touch->normal;
  for (int side = 0; side < 2; side++) {
    sb_vec normal = touch->sides[side];
    if (obstacle->one_way && sb_max_norm(sb_sub(normal, top)) > SB_SEAM_ANGLE) continue;
    if (touch->is_corner && is_seam(mover, obstacle, side)) continue;
    if (sb_dot(wish, normal) <= best) continue;
    best = sb_dot(wish, normal);
    touch->normal = normal;
  }
  touch->is_ghost = best == -SB_INFINITY;
}

/// Whether a ghost is all that stops a motion.
static bool stops_alone(const sb_mover *mover, const sb_obstacle *ghost, sb_vec motion) {
  SB_EACH_TOUCH(other, mover) {
    if (!other->touch.is_ghost && sb_presses_on(motion, other)) return false;
  }
  return sb_presses_on(motion, ghost);
}

/// In a gap that the mover fits exactly, both faces of a real corner run into the walls. Such a
/// ghost is made real again, with the normal that most squarely opposes the way along the gap.
static void revive(const sb_mover *mover, sb_obstacle *ghost, sb_vec wish) {
  sb_vec way = wish;
  bool is_real = stops_alone(mover, ghost, way);
  SB_EACH_TOUCH(other, mover) {
    if (is_real || other->touch.is_ghost) continue;
    sb_vec tangent = sb_left(other->touch.normal);
    way = sb_scale(tangent, sb_dot(wish, tangent));
    is_real = stops_alone(mover, ghost, way);
  }
  if (!is_real) return;
  sb_touch *touch = &ghost->touch;
  touch->is_ghost = false;
  if (!ghost->one_way)
    touch->normal = touch->sides[sb_dot(way, touch->sides[1]) < sb_dot(way, touch->sides[0])];
}

void sb_find_touches(sb_mover *mover, sb_vec wish) {
  sb_obstacle **link = &mover->touching;
  SB_EACH_OBSTACLE(obstacle, mover) {
    double widest = SB_TOUCH_GAP * obstacle->slack;
    if (!sb_obstacle_is_near(obstacle, (sb_bounds){mover->at, mover->at}, widest)) continue;
    double gap = sb_obstacle_nearness(obstacle, mover->at)->gap;
    if (gap > widest) continue;
    if (obstacle->one_way && gap < -hit_depth(obstacle)) continue;
    if (!describe_touch(mover, obstacle, mover->at)) continue;
    *link = obstacle;
    link = &obstacle->touch.next;
  }
  *link = NULL;

  SB_EACH_TOUCH(obstacle, mover) choose_normal(mover, obstacle, wish);
  SB_EACH_TOUCH(obstacle, mover) {
    if (obstacle->touch.is_round) obstacle->touch.is_ghost = is_covered(mover, obstacle);
  }
  SB_EACH_TOUCH(obstacle, mover) {
    if (obstacle->touch.is_ghost && !obstacle->touch.is_round) revive(mover, obstacle, wish);
  }
  for (link = &mover->touching; *link;) {
    if ((*link)->touch.is_ghost) {
      *link = (*link)->touch.next;
    } else {
      link = &(*link)->touch.next;
    }
  }
}

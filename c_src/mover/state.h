// One move of one body: what its stages share.
//
// The mover is a point among obstacles. It applies the seam rule to the obstacles that it touches,
// so tiles, concave outlines and separate bodies all behave alike.
#pragma once

#include "collide/2d/compound/seam.h"
#include "mover/obstacle.h"
#include "sweepbox/mover.h"
#include "world/bodies.h"

typedef struct sb_mover {
  /// Its blockers, less the one-way ones, for the push-out. sb_visit_solids needs this to be first.
  sb_source solids;
  sb_world *world;
  uint32_t body;
  /// The layers that block it, but for bodies with any of these flags.
  uint32_t layers, ignored_flags;
  /// Of unit length, or zero.
  sb_vec up;
  /// The least that the normal of a floor rises along `up`.
  double floor_rise;
  bool drop_through;
  /// Memory ran out, or there were too many parts. Every stage then ends promptly.
  bool has_failed;

  /// The body as it was placed when the obstacles were gathered, which is their origin.
  sb_placed placed;
  /// Where it has got to since.
  sb_vec at;
  /// The obstacles are all that it can meet within this distance of their origin, on each axis.
  double reach;
  /// They lie end to end in the world's scratch.
  sb_obstacle *begin, *end;
  uint32_t obstacle_count;
  /// The body whose parts are being visited.
  uint32_t blocker;

  /// The chain of obstacles that sb_find_touches left.
  sb_obstacle *touching;
} sb_mover;

#define SB_EACH_OBSTACLE(obstacle, mover)                                                          \
  for (sb_obstacle * (obstacle) = (mover)->begin; (obstacle) != (mover)->end;                      \
       (obstacle) = (sb_obstacle *)&(obstacle)->faces[(obstacle)->count])

#define SB_EACH_TOUCH(obstacle, mover)                                                             \
  for (sb_obstacle * (obstacle) = (mover)->touching; obstacle; (obstacle) = (obstacle)->touch.next)

SB_INLINE sb_vec sb_mover_position(const sb_mover *mover) {
  return sb_add(mover->placed.position, mover->at);
}

SB_INLINE bool sb_is_floor(const sb_mover *mover, sb_vec normal) {
  return sb_dot(normal, mover->up) >= mover->floor_rise;
}
